#include "frontend/simulator/scenario/random_player.h"

#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/prompts.h"
#include "frontend/simulator/runtime/reads.h"

namespace cardlathe::simulator {
namespace {

// Each choice gives null if the table offers none of its kind.
class RandomPlayer {
 public:
  RandomPlayer(Table& table, Random& random) : table_(table), random_(random), seat_(one_of(table.seats)) {}

  Json step() {
    using Choice = Json (RandomPlayer::*)();
    // What scripts offer is chosen more often than what anybody can do with a card.
    static constexpr std::pair<Choice, int> kWeights[] = {
        {&RandomPlayer::answer, 40}, {&RandomPlayer::press, 12},    {&RandomPlayer::accept, 10},
        {&RandomPlayer::move, 10},   {&RandomPlayer::turn_card, 3}, {&RandomPlayer::mark, 2},
        {&RandomPlayer::click, 2},   {&RandomPlayer::pass, 3}};
    std::size_t total = 0;
    for (const auto& [choice, weight] : kWeights) total += weight;
    for (;;) {
      int roll = static_cast<int>(random_.pick(total));
      const auto* chosen =
          std::ranges::find_if(kWeights, [&](const auto& row) { return (roll -= row.second) < 0; });
      if (Json json = (this->*chosen->first)(); !json.is_null()) return json;
    }
  }

 private:
  template <class Range>
  auto one_of(Range& range) -> decltype(*range.begin()) {
    return *std::next(range.begin(), static_cast<std::ptrdiff_t>(random_.pick(range.size())));
  }
  bool one_in(std::size_t count) { return random_.pick(count) == 0; }
  Json by_seat(Fields fields) const {
    return &seat_ == &table_.seats.front() ? fields.take() : fields.add("by", seat_.name).take();
  }

  // From a zone chosen first, so that a large deck does not crowd out the hand.
  Card* some_card(Zone* zone) {
    if (seat_.zones.empty()) return nullptr;
    if (zone == nullptr || one_in(3)) zone = &one_of(seat_.zones);
    if (zone->cards.empty()) return nullptr;
    return zone->info->kind == untap::ZoneKind::deck ? zone->cards.front() : one_of(zone->cards);
  }

  Json choice_for(const Prompt& prompt) {
    constexpr std::array kNumbers = {0, 1, 2, 3, 10, -1};
    if (one_in(6)) return {};
    switch (prompt.kind) {
      case PromptKind::confirm: return true;
      case PromptKind::number: return one_of(kNumbers);
      case PromptKind::options: return Reader{table_, seat_}.text(one_of(prompt.options));
      case PromptKind::card: {
        const Cards& zone = one_of(prompt.zones)->cards;
        return one_in(4) && !zone.empty() ? one_of(zone)->id : one_of(prompt.cards)->id;
      }
      default: break;
    }
    Json::Array targets = *ids_of(prompt.cards).array();
    for (const Seat& player : table_.seats) {
      if (may_hit(prompt.aim, seat_, player)) targets.emplace_back(player.name);
    }
    return targets.empty() ? Json() : one_of(targets);
  }

  Json answer() {
    if (seat_.prompts.empty()) return {};
    const Prompt& prompt = seat_.prompts.front();
    return by_seat(Fields().add(prompt.kind == PromptKind::target ? "target" : "answer", choice_for(prompt)));
  }

  Json press() {
    const std::vector<const Button*> buttons = shown_buttons(table_, seat_);
    if (buttons.empty()) return {};
    const Button& button = *one_of(buttons);
    Fields fields = Fields().add("press", button.text);
    if (const std::optional<std::string> on = mount_name(button)) fields.add("on", *on);
    const bool foreign = button.on.card() != nullptr && &button.on.card()->seat() != &seat_;
    return foreign ? fields.add("by", seat_.name).take() : by_seat(std::move(fields));
  }

  Json accept() { return seat_.offers.empty() ? Json() : Fields().add("acceptOffer", seat_.name).take(); }

  Json move() {
    const Card* card = some_card(one_in(2) ? seat_.hand : nullptr);
    if (card == nullptr || has_tag(*card, "locked")) return {};
    Fields fields = Fields().add("move", card->id);
    if (!seat_.boxes.empty() && one_in(4)) return fields.add("box", one_of(seat_.boxes).first).take();
    const Zone* zone = card->zone == seat_.deck ? seat_.hand : seat_.play;
    if (zone == nullptr || zone == card->zone || one_in(3)) zone = &one_of(seat_.zones);
    return fields.add("to", zone->info->id).take();
  }

  Json turn_card() {
    const Card* card = some_card(seat_.play);
    if (card == nullptr) return {};
    if (one_in(8)) return Fields().add("rotate", card->id).add("to", one_in(2) ? 180 : 270).take();
    return Fields().add(card->rotation == 0 ? "tap" : "untap", card->id).take();
  }

  // Only tags that some handler listens for are worth trying.
  Json mark() {
    const Card* card = some_card(seat_.play);
    if (card == nullptr) return {};
    std::vector<std::string> tags = card->tags;
    if (!table_.scripts.empty()) {
      for (const untap::Handler& handler :
           (card->script != nullptr && one_in(2) ? *card->script : one_of(table_.scripts))
               .program->handlers) {
        if (handler.trigger != untap::Trigger::tag && handler.trigger != untap::Trigger::untag) continue;
        tags.push_back(handler.filter);
        if (tags.back().ends_with('*')) tags.back().back() = 'x';
      }
    }
    if (!tags.empty() && one_in(2)) {
      const std::string& tag = one_of(tags);
      return Fields().add(has_tag(*card, tag) ? "untag" : "tag", card->id).add("name", tag).take();
    }
    const std::size_t index = random_.pick(kAttrNames.size());
    return Fields()
        .add("attr", card->id)
        .add("name", kAttrNames[index])
        .add("to", card->attrs[index].value_or(0) + 1)
        .take();
  }

  Json click() {
    if (seat_.boxes.empty()) return {};
    const Piece& box = *one_of(seat_.boxes).second;
    if (box.counters.empty()) return {};
    const std::optional<Counter>& counter = one_of(box.counters);
    if (!counter || counter->locked || counter->label.empty()) return {};
    Fields fields = Fields().add("clickCounter", counter->label).add("box", box.title);
    if (one_in(3)) fields.add("delta", -1);
    return by_seat(std::move(fields));
  }

  Json pass() {
    return one_in(6) ? by_seat(Fields().add("refresh", true)) : Fields().add("nextTurn", 1).take();
  }

  Table& table_;
  Random& random_;
  Seat& seat_;
};

}  // namespace

Json random_step(Table& table, Random& random) { return RandomPlayer(table, random).step(); }

}  // namespace cardlathe::simulator
