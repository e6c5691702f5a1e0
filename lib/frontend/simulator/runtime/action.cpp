#include "frontend/simulator/runtime/action.h"

#include <cmath>
#include <unordered_set>

#include "frontend/untap/values.h"

namespace cardlathe::simulator {
namespace {

// A heavier argument is left out of the record's `detail`.
constexpr std::size_t kMaxShownWeight = 16;

Json truncated(Json json) {
  if (json.number() != nullptr) return std::trunc(*json.number()) + 0.0;
  if (Json::Array* items = json.array()) {
    for (Json& item : *items) item = truncated(std::move(item));
  } else if (Json::Object* members = json.object()) {
    for (Json::Member& member : *members) member.value = truncated(std::move(member.value));
  }
  return json;
}

// When a window of `span` ms has room for one more than the latest `times`.
std::int64_t window_opens(const std::vector<std::int64_t>& times, std::size_t most, std::int64_t span) {
  return times.size() < most ? 0 : times.front() + span;
}

void remember(std::vector<std::int64_t>& times, std::size_t most, std::int64_t now) {
  if (times.size() == most) times.erase(times.begin());
  times.push_back(now);
}

}  // namespace

void Action::fail(Refusal code, std::string_view message) {
  if (!std::exchange(failed_, true))
    table.refuse(blame(), code, fmt::format("{}: {}", effect.function->name, message));
}

void Action::unusable(const Argument& argument, std::string_view wanted) {
  fail(Refusal::bad_argument, fmt::format("`{}` must be {}, not {}", argument.name, wanted,
                                          abbreviate(reader.nested_text(argument.value))));
}

bool Action::has_room(std::size_t count, std::size_t most, std::string_view what) {
  if (count >= most) fail(Refusal::table_limit, fmt::format("there may be {} {}", most, what));
  return count < most;
}

double Action::number(const Argument& argument) {
  const std::optional<double> number = argument.value.numeric();
  if (!number) unusable(argument, "a number");
  return std::trunc(number.value_or(0)) + 0.0;
}

double Action::count(const Argument& argument) {
  const double found = number(argument);
  if (found < 0) unusable(argument, "0 or more");
  return std::max(found, 0.0);
}

std::string Action::name(const Argument& argument) {
  const std::string* text = argument.value.text();
  if (text != nullptr && !text->empty() && text->size() <= kMaxNameBytes) return *text;
  if (argument.value.as<double>() != nullptr) return reader.text(argument.value);
  unusable(argument, fmt::format("a text of 1 to {} bytes", kMaxNameBytes));
  return {};
}

std::optional<std::string> Action::optional_name(const Argument& argument) {
  return argument.given() ? std::optional(name(argument)) : std::nullopt;
}

std::optional<std::string> Action::prose(const Argument& argument) {
  if (!argument.given()) return std::nullopt;
  std::string text = reader.text(argument.value);
  if (text.size() > kMaxTextBytes)
    fail(Refusal::text_limit, fmt::format("a text may have {} bytes", kMaxTextBytes));
  return text;
}

std::optional<std::string> Action::color(const Argument& argument) {
  if (!argument.given()) return std::nullopt;
  const std::string* text = argument.value.text();
  const std::optional<Color> color = text != nullptr ? untap::parse_color(*text) : std::nullopt;
  if (!color) unusable(argument, "a colour");
  return color.value_or(kBlack).hex();
}

std::optional<std::vector<std::string>> Action::zone_filters(const Argument& argument) {
  if (!argument.given()) return std::nullopt;
  const Value list = argument.value.list() != nullptr ? argument.value : make_list({argument.value});
  std::vector<std::string> ids;
  for (const Value& item : list.list()->values) {
    const std::string filter = item.zone() != nullptr ? item.zone()->info->id : name({item, argument.name});
    bool known = false;
    for (const untap::Zone& zone : table.game.zones) {
      if (!untap::matches_filter(filter, zone.id)) continue;
      known = true;
      if (std::ranges::count(ids, zone.id) == 0) ids.push_back(zone.id);
    }
    if (!known) unusable({item, argument.name}, "the id of a zone");
    if (!table.spend(table.game.zones.size())) break;
  }
  return ids;
}

Card* Action::card(const Argument& argument) {
  if (argument.value.card() == nullptr) unusable(argument, "a card");
  return argument.value.card();
}

std::vector<Card*> Action::cards(const Argument& argument) {
  if (Card* one = argument.value.card()) return {one};
  std::vector<Card*> found;
  if (!argument.given()) return found;
  const Items* items = argument.value.list();
  const auto usable = [](const Value& item) { return item.is_null() || item.card() != nullptr; };
  if (items == nullptr || !std::ranges::all_of(items->values, usable)) {
    unusable(argument, "a card or a list of cards");
    return found;
  }
  table.spend(items->values.size() * 10);
  std::unordered_set<const Card*> seen(items->values.size());
  for (const Value& item : items->values) {
    if (!item.is_null() && seen.insert(item.card()).second) found.push_back(item.card());
  }
  return found;
}

std::vector<Card*> Action::only_mine(std::vector<Card*> cards) {
  std::erase_if(cards, [](const Card* card) { return card->is_gone(); });
  const std::size_t others = std::erase_if(cards, [&](const Card* card) { return &card->seat() != &seat; });
  if (others > 0) {
    table.refuse(
        blame(), Refusal::not_mine,
        fmt::format("{}: left out {} of another player", effect.function->name, counted(others, "card")));
  }
  return cards;
}

Zone* Action::zone(const Argument& argument) {
  Zone* zone = argument.value.zone();
  if (zone == nullptr) unusable(argument, "a zone, as in `zone(\"…\")`");
  if (zone != nullptr && zone->seat != &seat) fail(Refusal::not_mine, "that zone is another player's");
  return zone;
}

Seat* Action::player(const Argument& argument) {
  if (const auto* player = argument.value.as<PlayerRef>()) return player->seat;
  if (const std::string* name = argument.value.text()) {
    if (Seat* exact = table.find_seat(*name)) return exact;
    for (Seat& other : table.seats) {
      if (equal(argument.value, other.name)) return &other;
    }
  }
  unusable(argument, "the name of a player at this table");
  return nullptr;
}

const untap::Routine* Action::routine(const Argument& argument) {
  const auto* routine = argument.value.as<RoutineRef>();
  return routine != nullptr && routine->program == script.program ? &script.program->routines[routine->index]
                                                                  : nullptr;
}

Piece* Action::box(const Argument& argument) {
  const BoxRef* ref = argument.value.as<BoxRef>();
  if (ref == nullptr) unusable(argument, "a box, as in `box(\"…\")`");
  if (ref != nullptr && ref->seat != &seat) fail(Refusal::not_mine, "that box is another player's");
  if (failed_) return nullptr;
  if (Piece* found = seat.find_box(*ref->title)) return found;
  Held held{&script, effect, cause};
  if (is(untap::FunctionId::move_card)) {
    for (Card* card : cards((*this)[0])) held.cards.emplace_back(card, card->moves);
  }
  const std::string title = name({ref->title, "title"});
  if (!std::exchange(failed_, true)) table.held[{seat.index, title}].push_back(std::move(held));
  return nullptr;
}

Json Action::plain(const Value& value) const {
  table.spend(value.weight() * 10);
  return truncated(reader.json(value));
}

Json Action::judged(const Argument& argument, const untap::Parameter& row) {
  Json json = row.type == untap::Type::number || row.type == untap::Type::degrees ? number(argument)
                                                                                  : plain(argument.value);
  if (const Checked checked = untap::judge(row, json, table.game); !checked)
    fail(Refusal::bad_argument, checked.error().message);
  return json;
}

void Action::throttle() {
  const std::int64_t has_token = script.rested_at - (kBurst - 1) * kSecond;
  const std::int64_t script_opens = window_opens(script.sent_at, kMaxPerMinute, kMinute);
  const std::int64_t seat_opens = window_opens(seat.sent_at, kMaxPerSecond, kSecond);
  const std::int64_t due = std::max({has_token, script_opens, seat_opens});
  if (due > table.now) {
    const char* limit = due == has_token      ? "a script sends 5 effects at once, then 1 a second"
                        : due == script_opens ? "a script sends 60 effects a minute"
                                              : "a seat sends 20 effects a second";
    table.now = due;
    table.note(blame(), Note::throttled, limit);
  }
  script.rested_at = std::max(script.rested_at, table.now) + kSecond;
  remember(script.sent_at, kMaxPerMinute, table.now);
  remember(seat.sent_at, kMaxPerSecond, table.now);
}

void Action::send(std::size_t asked, std::size_t sent, const std::vector<Card*>& changed) {
  if (sent > 0 && !effect.function->is(untap::Trait::unmetered)) throttle();
  table.trace(RecordType::effect, [&] {
    Fields fields;
    fields.add("player", seat.name).add("script", script.name).add("name", effect.function->name);
    fields.add("asked", asked).add("sent", sent);
    if (!changed.empty()) fields.add("cards", ids_of(changed));
    if (std::string shown = detail(); !shown.empty()) fields.add("detail", std::move(shown));
    return fields;
  });
}

std::string Action::detail() const {
  if (is(untap::FunctionId::add_button)) return abbreviate(reader.nested_text(effect.option("text")));
  const BoxRef* box = effect.receiver.as<BoxRef>();
  std::string detail = box != nullptr ? *box->title : "";
  for (int i = 0; i < effect.count; ++i) {
    const Value& argument = effect.arguments[i];
    const untap::Parameter& row = effect.function->parameters.rows[i];
    if (row.name.starts_with("card") && argument.zone() == nullptr) continue;
    if (row.type == untap::Type::prose || row.type == untap::Type::options) continue;
    if (argument.weight() > kMaxShownWeight || argument.is_null() || argument.as<TheGame>() != nullptr)
      continue;
    detail.append(detail.empty() ? "" : ", ").append(reader.nested_text(argument));
  }
  return detail;
}

void Action::for_cards(const std::function<bool(Card&)>& change) {
  std::vector<Card*> asked = cards((*this)[0]);
  if (failed_) return;
  const std::size_t count = asked.size();
  std::vector<Card*> changed = only_mine(std::move(asked));
  std::erase_if(changed, [&](Card* card) {
    return !table.spend(kBookkeepingWork + card->tags.size()) || !change(*card);
  });
  send(count, changed.size(), changed);
}

Event Action::emit(std::string name) const {
  return {.seat = &seat,
          .subject = std::move(name),
          .card = script.card,
          .address = script.card,
          .source = script.card};
}

}  // namespace cardlathe::simulator
