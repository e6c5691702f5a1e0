// Everything that a game in progress consists of. A run reads the table in place, and its effects wait until
// it has ended.
#pragma once

#include <array>
#include <deque>
#include <list>
#include <map>
#include <set>
#include <unordered_map>

#include "frontend/simulator/catalog.h"
#include "frontend/simulator/limits.h"
#include "frontend/simulator/random.h"
#include "frontend/simulator/trace.h"

namespace cardlathe::simulator {

struct Piece;
struct Script;

// A list, so that a card leaves a deck of any size at the same cost.
using Cards = std::list<Card*>;

struct Spot {
  double top = 50;
  double left = 100;

  auto operator<=>(const Spot&) const = default;
};

struct Card {
  std::string id;
  int number = 0;  // In order of creation.
  const Printing* printing = nullptr;
  Zone* zone = nullptr;
  Cards::iterator in_zone;
  Piece* box = nullptr;
  Cards::iterator in_box;
  std::optional<Spot> spot;
  bool placed = false;           // Somebody chose its spot.
  const Card* beside = nullptr;  // The card that it was put near, or that made it.
  int rotation = 0;
  std::vector<std::string> tags;  // Sorted, and without the rotation's.
  std::array<std::optional<double>, 3> attrs;
  std::vector<double> stats;
  std::string notes;
  int played_turn = 0;
  Card* attached_to = nullptr;
  int moves = 0;
  Script* script = nullptr;

  Seat& seat() const;
  bool is_gone() const;
  // What it is attached to, unless that has left the game.
  const Card* host() const {
    return attached_to != nullptr && !attached_to->is_gone() ? attached_to : nullptr;
  }
  const std::string& title() const { return *printing->title; }
};

struct Zone {
  const untap::Zone* info = nullptr;
  Seat* seat = nullptr;
  Cards cards;
  std::vector<std::string> revealed_to;  // Names, or `*`.
  bool in_panel = false;                 // A `peek` or a `walk` has it open.

  bool is_play() const { return info->kind == untap::ZoneKind::play; }
};

inline Seat& Card::seat() const { return *zone->seat; }

// An empty entry is a gap.
using Counters = std::vector<std::optional<Counter>>;

struct Piece {
  const untap::PieceRow* kind = nullptr;
  std::string title;
  Json settings = Json::Object();  // Those that were set, but for `counters`.
  // Only a box uses the members below.
  Counters counters;
  Cards own_cards;
  Zone* pile = nullptr;
  bool made = false;  // By `createBox`, so that a reload loses it.

  bool is_box() const { return kind == &untap::box_row(); }
  const Cards& cards() const { return pile != nullptr ? pile->cards : own_cards; }
};

enum class Mount { hand, board, box, card };
constexpr auto words_of(Mount) { return words("hand", "board", "box", "card"); }

struct Button {
  Script* script = nullptr;
  std::string text;
  Mount mount = Mount::hand;
  Value on;  // The box or the card.
  std::optional<std::string> color;
  std::optional<std::string> tip;
  std::optional<double> left;
  std::optional<std::vector<std::string>> zones;
  const untap::Routine* when = nullptr;
  const untap::Routine* body = nullptr;
  std::string emit;
};

// Why a run happens.
struct Cause {
  int depth = 1;
  int press = 0;  // The press that it stems from, or 0.
};

// Which marks of each program were reached.
using Coverage = std::map<const untap::Program*, std::vector<bool>>;

// A helper, a card's script, or an offer on its way to being pressed.
struct Script {
  std::string name;
  int order = 0;
  Seat* seat = nullptr;
  Card* card = nullptr;
  const untap::Program* program = nullptr;
  bool loaded = false;  // Its furniture and state are on the table.
  bool armed = false;
  std::vector<Value> state;
  std::vector<Button> buttons;
  std::vector<bool>* reached = nullptr;
  // The time at which its allowance of effects is whole again, and the times of the latest ones.
  std::int64_t rested_at = 0;
  std::vector<std::int64_t> sent_at;

  std::optional<Value> state_named(std::string_view wanted) const;
};

struct ByOrder {
  bool operator()(const Script* a, const Script* b) const { return a->order < b->order; }
};
using Scripts = std::set<Script*, ByOrder>;

enum class PromptKind { confirm, options, number, card, target };
constexpr auto words_of(PromptKind) { return words("confirm", "options", "number", "card", "target"); }

// What an arrow may point at.
struct Aim {
  Card* source = nullptr;
  Value type;
  std::optional<std::vector<std::string>> zones;
  std::string who = "any";
  Value except;
  std::string reason;
};

struct Prompt {
  Script* script = nullptr;
  PromptKind kind = PromptKind::confirm;
  std::string text;
  std::optional<std::string> emit;
  Value data;
  bool logged = false;
  std::vector<Value> options;
  std::optional<double> value;
  std::vector<Card*> cards;
  std::vector<Zone*> zones;  // From which a card may be picked.
  Aim aim;
  int press = 0;  // That started the arrow.
};

struct Offer {
  Script* script = nullptr;  // Stands in for its author's, at the seat that may press it.
  const Seat* from = nullptr;
  const untap::Routine* body = nullptr;
  double amount = 0;
  std::string label;
};

// The spots that cards lie on.
struct Spots {
  std::multiset<Spot> taken;
  // The last search, which the next one from the same start resumes until a spot is freed.
  std::optional<Spot> searched_from;
  Spot searched_to;
  int searched = 0;
};

struct Seat {
  std::string name;
  int index = 0;
  std::string color;
  double life = 0;
  double other_counter = 0;
  bool card_scripts = true;
  bool auto_stats = true;

  std::vector<Zone> zones;
  Zone gone;  // Holds the cards that have left the game, which values may still name.
  // The first of each kind; a game need not have them.
  Zone* play = nullptr;
  Zone* hand = nullptr;
  Zone* deck = nullptr;
  Spots spots;
  std::list<Piece> pieces;
  std::map<std::string, Piece*, std::less<>> boxes;
  // During a reload, the made boxes that no script has made again yet.
  std::map<std::string, Piece*, std::less<>> lost_boxes;

  Scripts scripts;  // Those that are loaded.
  // The scripts that hear of more than their own card, so that an event costs the others nothing.
  std::array<Scripts, untap::kTriggerCount> listeners;
  Scripts with_buttons;
  std::size_t state_bytes = 0;
  std::deque<Prompt> prompts;
  std::deque<Offer> offers;
  std::vector<std::int64_t> sent_at;

  Zone* find_zone(std::string_view id);
  Piece* find_box(std::string_view title) const;
};

inline bool Card::is_gone() const { return zone == &seat().gone; }

struct Event {
  untap::Trigger trigger = untap::Trigger::emit;
  Seat* seat = nullptr;  // Whose card, turn, box or emit it is.
  std::string subject;   // What a filter is matched against.
  Card* card = nullptr;
  Value place;  // The zone or the box.
  Value from;
  Value to;
  Value resource;
  Script* only = nullptr;
  // Only an `emit` uses the members below.
  Card* address = nullptr;  // Null for `game`.
  Value source;
  Value data;
  Value ok;
  Value choice;
  Value button;  // The text of the one whose press this is.
  Cause cause;
};

// A call that has yet to take effect.
struct Effect {
  const untap::Function* function = nullptr;
  Value receiver;
  std::array<Value, 3> arguments;
  int count = 0;
  int line = 0;

  // The null value if the call does not give it.
  const Value& option(std::string_view key) const;
};

// The effects of one run, on their way to the server.
struct Sent {
  Script* script;
  std::vector<Effect> effects;
  Cause cause;
};

// An effect that waits for its box.
struct Held {
  Script* script;
  Effect effect;
  Cause cause;
  std::vector<std::pair<Card*, int>> cards;  // With their `moves` at the time.
};

// What a refusal or a note is about.
struct Blame {
  const Seat* seat;
  const Script* script = nullptr;
  int line = 0;

  Blame(const Seat& at) : seat(&at) {}
  Blame(const Script& in, int on_line = 0) : seat(in.seat), script(&in), line(on_line) {}
};

// All that playing changes, but for the dice.
struct TableState {
  std::list<Seat> seats;
  std::list<Seat> departed;
  std::deque<Card> cards;
  std::deque<Script> scripts;
  int turn_count = 1;
  Seat* turn_seat = nullptr;
  bool setting_up = false;
  std::int64_t now = 0;

  std::list<Event> events;
  // An `emit` call never leaves the player's computer, so it is heard before anything in `sent` lands.
  std::list<Event> announcements;
  std::vector<Sent> sent;
  Cause cause;  // Of the events raised now.
  std::int64_t work = kMaxWork;
  std::map<std::pair<int, std::string>, std::vector<Held>> held;  // By seat and title.
  std::set<std::string> cut_labels;
  int presses = 0;
  std::set<int> chatted_in;  // Presses.
  int tokens = 0;
  int counters_made = 0;
  int helpers_loaded = 0;
};

// A copy of a table's state. Its pointers lead into that table, so it is good for nothing but rewinding it.
struct Checkpoint {
  TableState state;
  std::vector<const void*> addresses;
};

struct Table : TableState {
  Table(const Catalog& cards_known, std::uint64_t seed, Observer watcher)
      : catalog(cards_known), game(cards_known.game()), random(seed), observer(std::move(watcher)) {}
  Table(const Table&) = delete;

  const Catalog& catalog;
  const untap::Game& game;
  Random random;
  Observer observer;
  Coverage* coverage = nullptr;
  bool traced = true;       // If not, the records of runs, effects and steps are left out.
  bool all_seeing = false;  // No card is hidden from a read.

  Seat* find_seat(std::string_view name);
  // Null too if it has left the game.
  Card* find_card(std::string_view id);
  // What `playedTurn` becomes now.
  int stamp() const { return setting_up ? 0 : turn_count; }

  Checkpoint checkpoint() const;
  // Far cheaper than setting a table again, as nearly nothing is allocated. False if a seat or a piece of
  // that time has been removed since; the table is then fit only to be destroyed.
  bool rewind(const Checkpoint& checkpoint);

  // False once the work allowed to one step is used up.
  bool spend(std::size_t units) { return (work -= static_cast<std::int64_t>(units)) > 0; }
  // An event that is no emit never counts as pressed.
  void raise(Event event);

  void record(RecordType type, Fields fields);
  // As record(), but `fields` is called only if the table is traced.
  void trace(RecordType type, const auto& fields) {
    traced ? record(type, fields()) : static_cast<void>(spend(kBookkeepingWork));
  }
  // A log, a chat line or a tip.
  void say(RecordType type, const Seat& seat, std::string text, Fields more = {});
  void refuse(const Blame& blame, Refusal code, std::string message);
  void note(const Blame& blame, Note code, std::string message);

 private:
  // Made when a card is first asked for, which many a simulated game never does.
  std::unordered_map<std::string_view, Card*> cards_by_id_;
  std::size_t cards_indexed_ = 0;
};

inline BoxRef box_ref(Seat& seat, const Piece& box) {
  return {&seat, std::make_shared<const std::string>(box.title)};
}

template <class Range>
Json ids_of(const Range& cards) {
  Json::Array ids;
  ids.reserve(cards.size());
  for (const Card* card : cards) ids.emplace_back(card->id);
  return ids;
}

}  // namespace cardlathe::simulator
