// Effects that change, move or make cards.
#include <fmt/format.h>

#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/action.h"
#include "frontend/simulator/runtime/scripts.h"

namespace cardlathe::simulator {
namespace {

using untap::FunctionId;

double clamp_stat(double number) { return std::clamp(number, -kMaxStat, kMaxStat); }

std::vector<double> stat_list(Action& action, const Action::Argument& argument) {
  const Items* items = argument.value.list();
  std::vector<double> numbers;
  const std::size_t length = action.table.game.stats.size();
  if (items == nullptr || items->values.size() != length) {
    action.unusable(argument, "a list of " + counted(length, "number"));
    return numbers;
  }
  for (const Value& item : items->values) numbers.push_back(action.number({item, argument.name}));
  return numbers;
}

// None for null, and for the `[]` that a card without a size reads as.
std::vector<double> whole_size(Action& action, const Action::Argument& argument) {
  if (!argument.given() || (argument.value.list() != nullptr && argument.value.list()->values.empty()))
    return {};
  std::vector<double> size = stat_list(action, argument);
  std::ranges::transform(size, size.begin(), clamp_stat);
  return size;
}

std::optional<Spot> landing_spot(Action& action, const Action::Argument& argument,
                                 const Destination& destination) {
  if (!argument.given() || action.failed()) return std::nullopt;
  std::optional<Spot> spot;
  if (const Card* card = argument.value.card()) {
    spot = spot_of(*card);
  } else if (const Json position = action.judged(argument, {argument.name, untap::Type::spot});
             !action.failed()) {
    spot = spot_at(position);
  }
  if (action.failed() || (spot && destination.takes_spot())) return spot;
  action.table.note(action.blame(), Note::position, std::string(kSpotDropped));
  return std::nullopt;
}

bool has_play_zone(Action& action) {
  if (action.seat.play == nullptr) action.fail(Refusal::bad_argument, "this game has no play zone");
  return action.seat.play != nullptr;
}

const Printing* token_printing(Action& action) {
  const bool described = action[0].value.object() != nullptr;
  if (described && action.option("from").given()) {
    const Card* original = action.card(action.option("from"));
    if (original != nullptr && !is_visible(*original, action.seat))
      action.unusable(action.option("from"), "a card that you can see");
    return original != nullptr ? original->printing : nullptr;
  }
  const std::string title = action.name(described ? action.option("title") : action[0]);
  const std::string set = action.optional_name(action.option("set")).value_or("");
  const auto [printing, note] = action.table.catalog.find(title, set);
  if (!note.empty()) action.table.note(action.blame(), Note::printing, note);
  if (printing == nullptr) {
    action.fail(Refusal::no_card, fmt::format("the database has no card \"{}\"", abbreviate(title)));
  }
  return printing;
}

}  // namespace

void apply_tag(Action& action) {
  const std::string tag = action.name(action[1]);
  const bool on = action.is(FunctionId::tag);
  action.for_cards([&](Card& card) {
    return (!on || action.has_room(card.tags.size(), kMaxOfAKind, "tags on a card")) &&
           tag_card(action.table, card, tag, on);
  });
}

void apply_rotation(Action& action) {
  double degrees = action.is(FunctionId::tap) ? 90 : 0;
  if (action.is(FunctionId::rotate))
    degrees = *action.judged(action[1], action.effect.function->parameters.rows[1]).number();
  action.for_cards([&](Card& card) { return rotate_card(action.table, card, static_cast<int>(degrees)); });
}

void apply_attr(Action& action) {
  const std::size_t index = std::ranges::find(kAttrNames, action.name(action[1])) - kAttrNames.begin();
  if (index == kAttrNames.size()) action.unusable(action[1], "\"counter1\", \"counter2\" or \"counter3\"");
  const double value = action.number(action[2]);
  action.for_cards([&](Card& card) { return set_attr(action.table, card, index, value); });
}

void apply_note(Action& action) {
  const std::string& text = *action[1].value.text();
  action.for_cards(
      [&](Card& card) { return action.table.spend(text.size()) && std::exchange(card.notes, text) != text; });
}

void apply_add_stats(Action& action) {
  const std::vector<double> change = stat_list(action, action[1]);
  std::size_t sizeless = 0;
  action.for_cards([&](Card& card) {
    if (card.stats.empty()) ++sizeless;
    const std::vector<double> before = card.stats;
    for (std::size_t i = 0; i < std::min(card.stats.size(), change.size()); ++i)
      card.stats[i] = clamp_stat(card.stats[i] + change[i]);
    return card.stats != before;
  });
  if (sizeless > 0) {
    action.fail(Refusal::no_stats, fmt::format("left out {} with no stat counter; `setStats` gives one",
                                               counted(sizeless, "card")));
  }
}

void apply_set_stats(Action& action) {
  const std::vector<double> size = whole_size(action, action[1]);
  action.for_cards([&](Card& card) { return std::exchange(card.stats, size) != size; });
}

void apply_move(Action& action) {
  Destination destination;
  if (action[1].value.as<BoxRef>() != nullptr) {
    Piece* box = action.box(action[1]);
    if (box == nullptr || (box->pile == nullptr && !has_play_zone(action))) return;
    destination = Destination::of(action.seat, *box);
  } else if (action[1].value.zone() != nullptr) {
    destination.zone = action.zone(action[1]);
  } else {
    action.unusable(action[1], "`zone(\"…\")` or `box(\"…\")`");
  }
  destination.bottom = action.option("bottom").value.truthy();
  destination.near = landing_spot(action, action.option("near"), destination);
  destination.beside = action.option("near").value.card();
  action.for_cards([&](Card& card) { return move_card(action.table, card, destination); });
}

void apply_attach(Action& action) {
  Card* target = action.is(FunctionId::attach) ? action.card(action[1]) : nullptr;
  if (target != nullptr && target == action[0].value.card()) action.unusable(action[1], "another card");
  action.for_cards(
      [&](Card& card) { return &card != target && std::exchange(card.attached_to, target) != target; });
}

void apply_fx(Action& action) {
  const std::vector<Card*> cards = action.cards(action[0]);
  action.name(action[1]);
  if (!action.failed()) action.send(cards.size(), cards.size(), cards);
}

void apply_create_card(Action& action) {
  Table& table = action.table;
  const Card model{.printing = token_printing(action),
                   .tags = {"token"},
                   .stats = whole_size(action, action.option("stats")),
                   .notes = action.prose(action.option("notes")).value_or(""),
                   .played_turn = table.stamp()};
  const double asked = action.option("count").given() ? action.count(action.option("count")) : 1;
  if (!has_play_zone(action)) return;
  Destination destination{action.seat.play};
  destination.near = landing_spot(action, action.option("at"), destination);
  destination.beside = action.option("at").given() ? action.option("at").value.card() : action.script.card;
  if (action.failed()) return;
  if (asked > kMaxTokensAtOnce)
    table.note(action.blame(), Note::token_count,
               fmt::format("one call makes at most {} tokens", kMaxTokensAtOnce));
  const auto count = static_cast<std::size_t>(std::min(asked, kMaxTokensAtOnce));
  std::vector<Card*> tokens;
  while (tokens.size() < count && action.has_room(table.cards.size(), kMaxCards, "cards on the table")) {
    table.spend(kBookkeepingWork + model.notes.size());
    tokens.push_back(&add_token(table, model, destination));
  }
  action.send(count, tokens.size(), tokens);
}

}  // namespace cardlathe::simulator
