// The language as tables. The checker, the interpreter, the reference page and editors all read these rows.
#pragma once

#include <array>
#include <initializer_list>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/words.h"

namespace cardlathe::untap {

// A set of the enumerators of one enum, of which there are at most 64.
template <class Enum>
class Set {
 public:
  constexpr Set() = default;
  constexpr Set(std::initializer_list<Enum> members) {
    for (const Enum member : members) bits_ |= 1ULL << static_cast<int>(member);
  }
  constexpr bool has(Enum member) const { return (bits_ >> static_cast<int>(member) & 1U) != 0; }

 private:
  unsigned long long bits_ = 0;
};

// The `name` of each row, for lists and "did you mean".
template <class Rows>
std::vector<std::string_view> names_of(const Rows& rows) {
  std::vector<std::string_view> names;
  names.reserve(std::size(rows));
  for (const auto& row : rows) names.emplace_back(row.name);
  return names;
}

// A filter's trailing `*` matches any ending.
constexpr bool matches_filter(std::string_view filter, std::string_view text) {
  return filter.ends_with('*') ? text.starts_with(filter.substr(0, filter.size() - 1)) : text == filter;
}

// A change of rotation is written `0->90`. A filter for one may also begin with `*->`.
constexpr bool matches_pivot(std::string_view filter, std::string_view change) {
  return filter.starts_with("*->") ? matches_filter(filter.substr(1), change.substr(change.find('-')))
                                   : matches_filter(filter, change);
}

// ---- Reads

// What has members and methods.
enum class Owner { none, card, zone, box, resource, me, deck, player, turn, game, event, list, text };
constexpr auto words_of(Owner) {
  return words("", "card", "zone", "box", "resource", "me", "me.deck", "player", "turn", "game", "event",
               "list", "text");
}

// clang-format off
enum class Member {
  title, zone, box, tags, attr1, attr2, attr3, notes, mine, guid, meta, stats, played_turn,
  cards, id, exists, resources, label, value, color, locked, reserved, empty,
  name, life, other_counter, deck, seat, order, count, player, players, opponents, code, format, style,
  from, to, tag, source, data, ok, choice, length,
};
constexpr auto words_of(Member) {
  return words(
      "title", "zone", "box", "tags", "attr1", "attr2", "attr3", "notes", "mine", "guid", "meta", "stats", "playedTurn",
      "cards", "id", "exists", "resources", "label", "value", "color", "locked", "reserved", "empty",
      "name", "life", "otherCounter", "deck", "seat", "order", "count", "player", "players", "opponents", "code", "format", "style",
      "from", "to", "tag", "source", "data", "ok", "choice", "length");
}
// clang-format on

struct Read {
  Owner owner;
  Member member;
  std::string_view doc;
};
std::span<const Read> read_rows();

enum class Builtin { me, game, self, card, zone, box, event, turn, resource, it, amount };
constexpr auto words_of(Builtin) {
  return words("me", "game", "self", "card", "zone", "box", "event", "turn", "resource", "it", "amount");
}

struct BuiltinRow {
  Builtin builtin;
  Owner owner;
  std::string_view doc;
};
// In the order of the enumerators.
std::span<const BuiltinRow> builtin_rows();

// ---- Parameters, options and settings

enum class Type {
  any,    // Only the running effect can judge it.
  prose,  // Any value, turned into text where the call stands.
  label,  // A counter's label, its index or the counter.
  text,   // From here on, a literal is checked.
  flag,
  number,  // From `min` to `max`.
  word,    // One of `choices`.
  degrees,
  color,
  position,
  zone_id,
  zone_filter,
  zone_filters,
  pile_id,
  box_title,
  box_filter,
  word_filter,  // A filter that matches one of `choices`.
  pivot_filter,
  channel,
  mount,
  spot,  // A card or a position.
  amount,
  counters,
  options,    // An object literal with the function's `keys`.
  item_test,  // Evaluated for each item, as `it`.
  condition,  // Evaluated later, as are the next two.
  body,
  offer,
};

struct Parameter {
  std::string_view name;
  Type type = Type::any;
  bool required = false;
  std::string_view doc;
  std::string_view choices;  // With spaces between them.
  double min = std::numeric_limits<double>::lowest();
  double max = std::numeric_limits<double>::max();
  bool open =
      false;  // The site may know values beyond the choices or the range, so those only get a warning.
};
using Keys = std::span<const Parameter>;

const Parameter* find_key(Keys keys, std::string_view name);

// Unused places have no name.
struct Parameters {
  std::array<Parameter, 3> rows;

  std::size_t most() const;
  std::size_t least() const;
};

// "tag(cards, tag)", with `?` after what is optional.
std::string signature(std::string_view name, const Parameters& parameters);

// ---- Functions, methods and effects

// clang-format off
enum class FunctionId {
  zone, box, has_tag, cut, where, hand, top, resource,
  tag, untag, tap, untap, rotate, attr, note, add_stats, set_stats, move_card, attach, detach, fx, create_card,
  create_box, add_resource, remove_resource, set_resource, create_resource, empty_resource,
  log, tip, emit, ask, ask_card, add_button,
  chat, draw, life, other_counter, peek, walk, find, flip_top, reveal_zone, conceal_zone, shuffle, roll, random_card, target,
};
// clang-format on

enum class Trait {
  effect,
  button_only,
  unmetered,  // It sends nothing to the table, so the rate limits pass it by.
  not_in_offer,
  furnishes,     // Its keys are settings of a box.
  turns_cards,   // It turns deck cards over.
  sets_counter,  // It changes the number on the counter that its `label` names.
};

struct Function {
  FunctionId id;
  std::string_view name;
  Parameters parameters;
  Set<Trait> traits;
  std::string_view doc;
  Keys keys;
  Owner on = Owner::none;  // What it is a method of.
  Keys object_form;        // The keys it takes if its one argument is an object.

  bool is(Trait trait) const { return traits.has(trait); }
};

// In the order of the enumerators.
std::span<const Function> function_rows();
inline const Function& function_row(FunctionId id) { return function_rows()[static_cast<std::size_t>(id)]; }
const Function* find_function(std::string_view name);
const Function* find_method(std::string_view name);

// ---- Handlers

// clang-format off
enum class Trigger {
  ready, game_start, turn_start, turn_end, enter_zone, leave_zone, enter_box, leave_box, pivot, tag, untag, attr, resource, emit,
};
// clang-format on
constexpr std::size_t kTriggerCount = static_cast<std::size_t>(Trigger::emit) + 1;

// Whose cards, turns or emits a handler hears.
enum class Scope { mine, any, self, game };
constexpr auto words_of(Scope) { return words("mine", "any", "self", "game"); }

struct HandlerRow {
  Trigger trigger;
  std::string_view name;
  Parameters parameters;  // The filter, which is required, and the scope, which is not; either may be absent.
  Set<Builtin> names;     // Besides `me`, `game` and `self`.
  Set<Member> event;
  Scope board_scope;
  Scope card_scope;
  std::string_view doc;
};

// In the order of the enumerators.
std::span<const HandlerRow> handler_rows();
inline const HandlerRow& handler_row(Trigger trigger) {
  return handler_rows()[static_cast<std::size_t>(trigger)];
}
const HandlerRow* find_handler(std::string_view name);

// ---- Pieces

struct PieceRow {
  std::string_view name;
  Keys keys;
  std::string_view doc;
};

std::span<const PieceRow> piece_rows();
const PieceRow* find_piece(std::string_view name);
inline const PieceRow& box_row() { return piece_rows()[0]; }
// Of one entry in a box's `counters`.
Keys counter_keys();
// The keys of `createBox`: the settings of a box, and `title`.
Keys create_box_keys();

// ---- Operators

struct Operator {
  std::string_view name;
  int precedence;  // Higher binds tighter.
};

const Operator* find_operator(std::string_view name);

template <class Row>
const Row* find_named(std::span<const Row> rows, std::string_view name) {
  for (const Row& row : rows) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

}  // namespace cardlathe::untap
