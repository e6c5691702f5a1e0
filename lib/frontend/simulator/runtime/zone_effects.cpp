// Effects that draw from, look into, reveal or shuffle a zone.
#include <fmt/format.h>

#include <unordered_set>

#include "base/strings.h"
#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/action.h"
#include "frontend/simulator/scenario/search.h"

namespace cardlathe::simulator {
namespace {

using untap::FunctionId;

std::string titles_of(Action& action, const std::vector<Card*>& cards) {
  std::string titles;
  for (Card* card : cards) titles.append(titles.empty() ? "" : ", ").append(action.reader.text(card));
  return titles;
}

void show(Action& action, const Zone& zone, const std::vector<Card*>& cards) {
  action.table.record(RecordType::view, Fields()
                                            .add("player", action.seat.name)
                                            .add("kind", action.effect.function->name)
                                            .add("zone", zone.info->id)
                                            .add("cards", ids_of(cards)));
}

std::size_t asked_for(double count) { return static_cast<std::size_t>(std::min(count, 1e9)); }

// The first argument, which may be a whole zone.
std::vector<Card*> zone_or_cards(Action& action) {
  if (action[0].value.zone() == nullptr) return action.cards(action[0]);
  const Zone* zone = action.zone(action[0]);
  action.table.spend(zone->cards.size() * 10);
  return {zone->cards.begin(), zone->cards.end()};
}

void shuffle_places(Table& table, Zone& zone, const std::unordered_set<const Card*>& chosen) {
  std::vector<Card*> cards;
  table.spend(zone.cards.size() * 4);
  std::ranges::copy_if(zone.cards, std::back_inserter(cards),
                       [&](Card* card) { return chosen.contains(card); });
  shuffle_cards(table, std::move(cards));
}

}  // namespace

void apply_draw(Action& action) {
  const Seat& seat = action.seat;
  const double count = action.count(action[0]);
  if (seat.deck == nullptr || seat.hand == nullptr)
    action.fail(Refusal::bad_argument, "this game lacks a deck or a hand");
  if (action.failed()) return;
  const std::vector<Card*> drawn = end_cards(*seat.deck, count, action.option("fromBottom").value.truthy());
  for (Card* card : drawn) move_card(action.table, *card, {seat.hand});
  action.send(asked_for(count), drawn.size(), drawn);
}

void apply_look(Action& action) {
  Zone* zone = action.zone(action[0]);
  const double count = action.count(action[1]);
  const std::optional<std::string> then = action.optional_name(action.option("emit"));
  if (action.failed()) return;
  const bool secret = action.is(FunctionId::peek);
  const std::vector<Card*> cards = end_cards(*zone, count);
  const std::string tag = std::string(kRevealedTag) + (secret ? ":" + action.seat.name : "");
  for (Card* card : cards) add_mark(*card, tag);
  zone->in_panel = true;
  action.table.spend(cards.size() * kBookkeepingWork);
  action.send(asked_for(count), cards.size());
  show(action, *zone, cards);
  if (!cards.empty()) {
    action.table.say(RecordType::log, action.seat,
                     secret ? fmt::format("you looked at the top {} of {}", cards.size(), zone->info->title)
                            : "you revealed " + titles_of(action, cards));
  }
  if (then) action.table.raise(action.emit(*then));
}

void apply_find(Action& action) {
  const Zone* zone = action.zone(action[0]);
  const std::string text = action.prose(action.option("text")).value_or("");
  const Value type = action.prose(action.option("type"));
  if (action.failed() || !action.table.spend(zone->cards.size() * (kBookkeepingWork + text.size() * 10)))
    return;
  action.send();
  show(action, *zone, search_zone(*zone, type, text));
}

void apply_flip_top(Action& action) {
  const Zone* zone = action.zone(action[0]);
  if (!action.failed())
    action.send(!zone->cards.empty() && add_mark(*zone->cards.front(), std::string(kRevealedTag)));
}

void apply_reveal(Action& action) {
  Zone* zone = action.zone(action[0]);
  // A name that turned out null must not open the zone to everybody.
  const bool everybody = action.effect.count < 2 || action[1].value.as<TheGame>() != nullptr;
  const Seat* player = everybody ? nullptr : action.player(action[1]);
  if (action.failed()) return;
  const std::string name = player != nullptr ? player->name : "*";
  std::vector<std::string>& names = zone->revealed_to;
  const std::size_t before = names.size();
  if (action.is(FunctionId::conceal_zone)) {
    std::erase_if(names, [&](const std::string& other) { return everybody || other == name; });
  } else if (std::ranges::count(names, name) == 0) {
    names.push_back(name);
  }
  action.send(names.size() != before);
}

void apply_shuffle(Action& action) {
  const std::vector<Card*> asked = zone_or_cards(action);
  if (action.failed()) return;
  const std::vector<Card*> cards = action.only_mine(asked);
  const bool closed = action[0].value.zone() == nullptr && close_panel(action.seat);
  bool changed = closed || cards.size() > 1;
  std::set<Zone*> zones;  // They lie in one vector, so this is the game's order.
  for (Card* card : cards) {
    changed = drop_reveals(*card) || changed;
    zones.insert(card->zone);
  }
  const std::unordered_set<const Card*> chosen(cards.begin(), cards.end());
  for (Zone* zone : zones) shuffle_places(action.table, *zone, chosen);
  action.send(asked.size(), changed ? cards.size() : 0);
}

void apply_random_card(Action& action) {
  const std::vector<Card*> asked = zone_or_cards(action);
  if (action.failed()) return;
  const std::vector<Card*> among = action.only_mine(asked);
  action.send(asked.size(), among.size());
  if (among.empty()) return;
  Table& table = action.table;
  Card* card = among[table.random.pick(among.size())];
  table.record(RecordType::random,
               Fields().add("player", action.seat.name).add("card", card->id).add("among", ids_of(among)));
  table.say(
      RecordType::log, action.seat,
      fmt::format("you picked {} at random from {}", action.reader.text(card), titles_of(action, among)));
}

}  // namespace cardlathe::simulator
