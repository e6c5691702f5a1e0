#include "frontend/simulator/cards.h"

#include <cmath>

namespace cardlathe::simulator {
namespace {

using untap::Trigger;

constexpr double kBoardWidth = 200;
constexpr double kLowestTop = 111;
constexpr double kNudge = 2;
// After this many nudges, a card is back where it began.
constexpr int kNudgeCycle = 56 * 201;

constexpr std::array<std::string_view, 4> kPivotTags = {"pivot-0", "pivot-90", "pivot-180", "pivot-270"};

void free_spot(Card& card) {
  if (!card.spot) return;
  Spots& spots = card.seat().spots;
  spots.taken.erase(spots.taken.find(*card.spot));
  spots.searched_from.reset();
  card.spot.reset();
}

void take_spot(Table& table, Card& card, Spot wanted) {
  Spots& spots = card.seat().spots;
  if (spots.searched_from != wanted) {
    spots.searched_from = spots.searched_to = wanted;
    spots.searched = 0;
  }
  Spot& spot = spots.searched_to;
  for (; spots.searched < kNudgeCycle && spots.taken.contains(spot); ++spots.searched) {
    spot = {std::fmod(spot.top + kNudge, kLowestTop + 1), std::fmod(spot.left + kNudge, kBoardWidth + 1)};
    table.spend(10);
  }
  spots.taken.insert(spot);
  card.spot = spot;
}

void land(Table& table, Card& card, const Destination& destination) {
  take_spot(table, card, destination.near.value_or(Spot()));
  card.placed = destination.near.has_value();
  card.beside = destination.beside != &card ? destination.beside : nullptr;
}

void set_box(Card& card, Piece* box) {
  if (card.box != nullptr) card.box->own_cards.erase(card.in_box);
  card.box = box;
  if (box != nullptr) card.in_box = box->own_cards.insert(box->own_cards.end(), &card);
}

void set_zone(Card& card, Zone& zone, bool bottom) {
  const bool on_top = zone.info->is_stack() && !bottom;
  zone.cards.splice(on_top ? zone.cards.begin() : zone.cards.end(), card.zone->cards, card.in_zone);
  card.zone = &zone;
}

void give_printed_stats(const Table& table, Card& card) {
  if (!card.zone->is_play() || !card.stats.empty() || !card.seat().auto_stats) return;
  for (const std::string& field : table.game.stats) {
    const double* printed = (*card.printing->meta.object())[field].as<double>();
    if (printed == nullptr) return card.stats.clear();
    card.stats.push_back(*printed);
  }
}

Value title_of(const Piece* box) { return box != nullptr ? Value(box->title) : Value(); }

void raise_move(Table& table, Card& card, Zone* old_zone, Piece* old_box) {
  if (table.scripts.empty()) return;
  Seat* seat = &card.seat();
  const auto raise_box = [&](Trigger trigger, const Piece* box) {
    if (box == nullptr || old_box == card.box) return;
    table.raise(
        {trigger, seat, box->title, &card, box_ref(*seat, *box), title_of(old_box), title_of(card.box)});
  };
  raise_box(Trigger::leave_box, old_box);
  if (old_zone != card.zone) {
    const Value from = old_zone->info->id;
    const Value to = card.is_gone() ? Value() : card.zone->info->id;
    table.raise({Trigger::leave_zone, seat, old_zone->info->id, &card, old_zone, from, to});
    if (!card.is_gone())
      table.raise({Trigger::enter_zone, seat, card.zone->info->id, &card, card.zone, from, to});
  }
  raise_box(Trigger::enter_box, card.box);
}

bool move_within(Table& table, Card& card, const Destination& to) {
  Zone& zone = *card.zone;
  if (zone.info->is_stack()) {
    if (&card == (to.bottom ? zone.cards.back() : zone.cards.front())) return false;
    set_zone(card, zone, to.bottom);
    return true;
  }
  if (!card.spot || !to.near) return false;
  const Spot before = *card.spot;
  free_spot(card);
  land(table, card, to);
  return card.spot != before;
}

}  // namespace

Destination Destination::of(Seat& seat, Piece& box) {
  return box.pile != nullptr ? Destination{box.pile} : Destination{seat.play, &box};
}

Spot spot_at(const Json& position) {
  const Json::Array& numbers = *position.array();
  const double board = numbers.size() > 2 ? *numbers[2].number() : kBoardWidth;
  const auto scaled = [&](const Json& number, double most) {
    return std::clamp(*number.number() * kBoardWidth / board, 0.0, most) + 0.0;
  };
  return {scaled(numbers[0], kLowestTop), scaled(numbers[1], kBoardWidth)};
}

Spot spot_of(const Piece& piece) {
  return piece.settings["pos"].is_null() ? Spot() : spot_at(piece.settings["pos"]);
}

std::optional<Spot> spot_of(const Card& card) { return card.box != nullptr ? spot_of(*card.box) : card.spot; }

Card& add_card(Table& table, const Card& card, const Destination& destination) {
  Card& added = table.cards.emplace_back(card);
  added.number = static_cast<int>(table.cards.size()) - 1;
  added.zone = destination.zone;
  added.in_zone = added.zone->cards.insert(added.zone->cards.end(), &added);
  set_box(added, destination.box);
  if (destination.takes_spot()) land(table, added, destination);
  give_printed_stats(table, added);
  return added;
}

bool move_card(Table& table, Card& card, const Destination& destination) {
  Zone* const old_zone = card.zone;
  Piece* const old_box = card.box;
  if (destination.zone == old_zone && destination.box == old_box)
    return move_within(table, card, destination);
  ++card.moves;
  free_spot(card);
  set_box(card, destination.box);
  if (destination.zone != old_zone) {
    set_zone(card, *destination.zone, destination.bottom);
    card.played_turn = table.stamp();
    card.attached_to = nullptr;
    drop_reveals(card);
    give_printed_stats(table, card);
  }
  if (destination.takes_spot()) land(table, card, destination);
  raise_move(table, card, old_zone, old_box);
  return true;
}

void reseat_card(Table& table, Card& card, Seat& seat) {
  const std::optional<Spot> spot = spot_of(card);
  card.placed = card.placed || card.box != nullptr;
  free_spot(card);
  set_box(card, nullptr);
  if (&seat != &card.seat()) set_zone(card, *seat.find_zone(card.zone->info->id), false);
  if (spot) take_spot(table, card, *spot);
}

bool rotate_card(Table& table, Card& card, int degrees) {
  const int before = std::exchange(card.rotation, degrees);
  if (before == degrees) return false;
  table.raise({Trigger::pivot,
               &card.seat(),
               std::to_string(before) + "->" + std::to_string(degrees),
               &card,
               {},
               before,
               degrees});
  return true;
}

bool tag_card(Table& table, Card& card, const std::string& tag, bool on) {
  if (const std::optional<int> degrees = pivot_of(tag)) {
    return (on || card.rotation == *degrees) && rotate_card(table, card, on ? *degrees : 0);
  }
  if (on ? !add_mark(card, tag) : std::erase(card.tags, tag) == 0) return false;
  table.raise({on ? Trigger::tag : Trigger::untag, &card.seat(), tag, &card});
  return true;
}

bool set_attr(Table& table, Card& card, std::size_t index, std::optional<double> value) {
  const std::optional<double> before = std::exchange(card.attrs[index], value);
  if (before == value) return false;
  table.raise({Trigger::attr, &card.seat(), std::string(kAttrNames[index]), &card, {}, before, value});
  return true;
}

bool add_mark(Card& card, const std::string& tag) {
  const auto place = std::ranges::lower_bound(card.tags, tag);
  if (place != card.tags.end() && *place == tag) return false;
  card.tags.insert(place, tag);
  return true;
}

bool drop_reveals(Card& card) {
  return std::erase_if(card.tags, [](const std::string& tag) { return tag.starts_with(kRevealedTag); }) > 0;
}

bool close_panel(Seat& seat) {
  bool changed = false;
  for (Zone& zone : seat.zones) {
    if (!std::exchange(zone.in_panel, false)) continue;
    for (Card* card : zone.cards) changed = drop_reveals(*card) || changed;
  }
  return changed;
}

void shuffle_cards(Table& table, std::vector<Card*> cards) {
  std::vector<Cards::iterator> places(cards.size());
  std::ranges::transform(cards, places.begin(), &Card::in_zone);
  table.random.shuffle(cards);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    *places[i] = cards[i];
    cards[i]->in_zone = places[i];
  }
}

std::optional<int> pivot_of(std::string_view tag) {
  const auto* found = std::ranges::find(kPivotTags, tag);
  return found == kPivotTags.end() ? std::nullopt
                                   : std::optional(static_cast<int>(found - kPivotTags.begin()) * 90);
}

bool has_tag(const Card& card, std::string_view filter) {
  if (card.rotation != 0 && untap::matches_filter(filter, kPivotTags[card.rotation / 90])) return true;
  const auto first = std::ranges::lower_bound(
      card.tags, filter.substr(0, filter.size() - (filter.ends_with('*') ? 1 : 0)), std::less<>());
  return first != card.tags.end() && untap::matches_filter(filter, *first);
}

std::vector<std::string> all_tags(const Card& card) {
  std::vector<std::string> tags = card.tags;
  if (card.rotation != 0) tags.emplace_back(kPivotTags[card.rotation / 90]);
  return tags;
}

bool is_visible(const Card& card, const Seat& reader) {
  using enum untap::ZoneKind;
  const Zone& zone = *card.zone;
  const untap::ZoneKind kind = zone.info->kind;
  if (kind != deck && !zone.info->hidden && (zone.seat == &reader || (kind != hand && kind != side)))
    return true;
  return std::ranges::any_of(zone.revealed_to,
                             [&](const std::string& name) { return name == "*" || name == reader.name; }) ||
         (!card.tags.empty() &&
          (has_tag(card, kRevealedTag) || std::ranges::binary_search(card.tags, "revealed:" + reader.name)));
}

}  // namespace cardlathe::simulator
