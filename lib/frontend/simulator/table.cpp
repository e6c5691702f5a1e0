#include "frontend/simulator/table.h"

namespace cardlathe::simulator {
namespace {

Fields complaint(const Blame& blame, std::string_view code, std::string message) {
  Fields fields;
  fields.add("player", blame.seat->name)
      .add("script", blame.script != nullptr ? Json(blame.script->name) : Json());
  fields.add("code", code).add("message", std::move(message));
  if (blame.line > 0) fields.add("file", blame.script->program->source).add("line", blame.line);
  return fields;
}

// Of all that the state's pointers may lead to.
std::vector<const void*> addresses_in(const TableState& state) {
  std::vector<const void*> addresses;
  addresses.reserve(state.cards.size() + state.scripts.size() + 2 * state.seats.size());
  for (const Card& card : state.cards) addresses.push_back(&card);
  for (const Script& script : state.scripts) addresses.push_back(&script);
  for (const Seat& seat : state.seats) {
    addresses.insert(addresses.end(), {&seat, seat.zones.data()});
    for (const Piece& piece : seat.pieces) addresses.push_back(&piece);
  }
  return addresses;
}

void relink(Cards& cards, Cards::iterator Card::* place) {
  for (auto it = cards.begin(); it != cards.end(); ++it) (*it)->*place = it;
}

}  // namespace

std::optional<Value> Script::state_named(std::string_view wanted) const {
  for (std::size_t i = 0; i < state.size(); ++i) {
    if (program->states[i].name == wanted) return state[i];
  }
  return std::nullopt;
}

Zone* Seat::find_zone(std::string_view id) {
  const auto found = std::ranges::find_if(zones, [&](const Zone& zone) { return zone.info->id == id; });
  return found == zones.end() ? nullptr : &*found;
}

Piece* Seat::find_box(std::string_view title) const {
  const auto found = boxes.find(title);
  return found == boxes.end() ? nullptr : found->second;
}

const Value& Effect::option(std::string_view key) const {
  static const Members kNone;
  const Members* options = count > 0 ? arguments[count - 1].object() : nullptr;
  return (options != nullptr ? *options : kNone)[key];
}

Seat* Table::find_seat(std::string_view name) {
  const auto found = std::ranges::find(seats, name, &Seat::name);
  return found == seats.end() ? nullptr : &*found;
}

Card* Table::find_card(std::string_view id) {
  for (; cards_indexed_ < cards.size(); ++cards_indexed_)
    cards_by_id_[cards[cards_indexed_].id] = &cards[cards_indexed_];
  const auto found = cards_by_id_.find(id);
  return found == cards_by_id_.end() || found->second->is_gone() ? nullptr : found->second;
}

Checkpoint Table::checkpoint() const { return {static_cast<const TableState&>(*this), addresses_in(*this)}; }

// A container that is assigned to reuses its elements, so the copied pointers are right again.
bool Table::rewind(const Checkpoint& checkpoint) {
  cards_by_id_.clear();
  cards_indexed_ = 0;
  static_cast<TableState&>(*this) = checkpoint.state;
  if (addresses_in(*this) != checkpoint.addresses) return false;
  for (Seat& seat : seats) {
    for (Zone& zone : seat.zones) relink(zone.cards, &Card::in_zone);
    relink(seat.gone.cards, &Card::in_zone);
    for (Piece& piece : seat.pieces) relink(piece.own_cards, &Card::in_box);
  }
  return true;
}

void Table::raise(Event event) {
  if (!spend(kBookkeepingWork + event.subject.size()) || scripts.empty()) return;
  event.cause = {cause.depth, event.trigger == untap::Trigger::emit ? cause.press : 0};
  events.push_back(std::move(event));
}

void Table::record(RecordType type, Fields fields) {
  spend(kBookkeepingWork);
  observer({type, now, fields.take()});
}

void Table::say(RecordType type, const Seat& seat, std::string text, Fields more) {
  spend(text.size());
  record(type, more.add("player", seat.name).add("text", std::move(text)));
}

void Table::refuse(const Blame& blame, Refusal code, std::string message) {
  record(RecordType::refused, complaint(blame, word_of(code), std::move(message)));
}

void Table::note(const Blame& blame, Note code, std::string message) {
  record(RecordType::note, complaint(blame, word_of(code), std::move(message)));
}

}  // namespace cardlathe::simulator
