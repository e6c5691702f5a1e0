// Changes to cards, whether a person or a script makes them. Each raises its events, and says whether it
// changed anything.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

constexpr std::string_view kRevealedTag = "revealed";
constexpr std::string_view kSpotDropped = "the position was dropped: only the open table has positions";
constexpr std::array<std::string_view, 3> kAttrNames = {"counter1", "counter2", "counter3"};

struct Destination {
  Zone* zone = nullptr;
  Piece* box = nullptr;
  bool bottom = false;
  std::optional<Spot> near;
  const Card* beside = nullptr;

  // The pile that the box maps, or else the box itself. The zone is null if the game has no play zone.
  static Destination of(Seat& seat, Piece& box);
  bool takes_spot() const { return zone->is_play() && box == nullptr; }
};

// `position` is `[top, left]` or `[top, left, board]`.
Spot spot_at(const Json& position);
Spot spot_of(const Piece& piece);
// The card's position, or its box's; none outside play.
std::optional<Spot> spot_of(const Card& card);

// Raises nothing. The card goes to the end of its zone.
Card& add_card(Table& table, const Card& card, const Destination& destination);
bool move_card(Table& table, Card& card, const Destination& destination);
// Raises nothing. The card keeps its kind of place, or lands on the open table if it was in a box.
void reseat_card(Table& table, Card& card, Seat& seat);

bool rotate_card(Table& table, Card& card, int degrees);
// A `pivot-N` tag is a rotation.
bool tag_card(Table& table, Card& card, const std::string& tag, bool on);
bool set_attr(Table& table, Card& card, std::size_t index, std::optional<double> value);

// The changes below raise no event.
bool add_mark(Card& card, const std::string& tag);
bool drop_reveals(Card& card);
// Turns back the cards that a `peek` or a `walk` shows.
bool close_panel(Seat& seat);
// Permutes cards of one zone, given in its order, among their places.
void shuffle_cards(Table& table, std::vector<Card*> cards);

// The rotation that a tag stands for.
std::optional<int> pivot_of(std::string_view tag);
bool has_tag(const Card& card, std::string_view filter);
std::vector<std::string> all_tags(const Card& card);
// Whether `reader` may read its title and meta.
bool is_visible(const Card& card, const Seat& reader);

}  // namespace cardlathe::simulator
