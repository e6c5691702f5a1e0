// Checked code. Every name is resolved to a slot, a column or a constant, so evaluation looks nothing up.
#pragma once

#include <array>
#include <unordered_map>

#include "frontend/goblin/check/types.h"
#include "frontend/goblin/limits.h"
#include "ir/deck.h"

namespace cardlathe::goblin {

struct Function;
struct Property;
struct Shape;

// What `full` measures.
enum class Axis { x, y, none };

enum class BuiltIn { row, card, deck_card, project_card, copy, deck, lang, deck_size, bleed, safe };

struct Term {
  enum class Op {
    constant,
    // `index` says which.
    local,
    global,
    column,
    loop,
    built_in,
    lookup,
    cell,       // In the row that its operand gives.
    scanned,    // The row that a scan has reached; `index` is how many scans lie around that one.
    all_rows,   // Of `sheet`.
    deck_size,  // Of any deck.
    // Scans. The operands are the rows, what to work out for each, and then all that this reads from outside.
    select,
    sort,
    sum,
    box,     // `value.number` times the enclosing box along an Axis.
    length,  // `value.number` millimetres along an Axis.
    // On the operands.
    blank,   // Whether it stands for a blank cell or blank text.
    escape,  // For XML.
    size,    // Of rows or a collection.
    row_number,
    negate,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    not_equal,
    invert,
    both,
    either,
    choose,
    join,  // As text; each operand is padded to its `padding`.
    member,
    call
  };

  Op op = Op::constant;
  Type type;
  Site site;
  Value value;
  int index = 0;
  int padding = 0;
  const Function* function = nullptr;
  const Sheet* sheet = nullptr;
  std::vector<Term> operands;
};

struct Assignment {
  const Property* property = nullptr;
  Term term;
  bool literal = false;  // One string with no interpolation, which the checker has read.
  bool reads_box = false;
  Site written;  // Of its value, unless that is implied.
};

struct Step;

struct Let {
  int slot = 0;
  Term term;
};

struct Block {
  std::vector<Let> lets;
  std::vector<Step> steps;
};

// A Template, as checked for one Card. Its first slots are its parameters.
struct Routine {
  std::string_view name;
  int slots = 0;
  Block body;
};

// How a shape depends on its container along one axis.
struct AxisUse {
  std::optional<Site> box;   // Where it says `full`, `half` or `middle`.
  bool implied = false;      // It does not say so: `full` is its default.
  std::optional<Site> fill;  // Where it says `fill`.
  bool hugs = false;         // It is a container whose own side is `auto`.
};

struct Step {
  enum class Kind { shape, call, repeat, for_each, branch };

  Kind kind = Kind::shape;
  Site site;
  const Shape* shape = nullptr;
  ir::Origin origin;
  Span extent;                          // All of a shape's lines.
  std::vector<Assignment> assignments;  // In the order of the property table.
  std::array<AxisUse, 2> axes;
  const Routine* callee = nullptr;
  std::vector<Term> arguments;  // One for each parameter; or a count, a collection or a condition.
  int slot = 0;                 // Of the first loop variable.
  Block body;
  Block other;  // The `Else:`, or a container's `Mask:`.
};

struct Column {
  Name name;
  std::string header;
  Type type;
  const Expr* written = nullptr;  // Its default, or what a virtual column computes.
  std::optional<Term> fallback;
};

struct Sheet {
  Name name;
  std::vector<Column> columns;
  std::vector<Column> virtual_columns;
  const Expr* file = nullptr;  // A plain string.
  std::string tab;
  std::optional<int> key;
  Usage usage;

  std::optional<int> find(std::string_view column) const {
    const auto found = std::ranges::find(columns, column, [](const Column& c) { return c.name.text; });
    return found == columns.end() ? std::nullopt : std::optional(static_cast<int>(found - columns.begin()));
  }
  std::vector<std::string_view> column_names() const {
    std::vector<std::string_view> names;
    names.reserve(columns.size());
    for (const Column& column : columns) names.push_back(column.name.text);
    return names;
  }
};

struct Loop {
  Name variable;
  Type type;
};

// A Card block.
struct Deck {
  Name name;
  const Sheet* sheet = nullptr;
  ir::Stock stock;
  bool filtered = false;  // By `--where`, which is then the last of the conditions.
  bool made = true;       // Otherwise it is imported only for other decks to draw and count.
  int max_repeats = kMaxIterations;
  std::vector<Loop> loops;
  std::vector<Term> conditions;  // `where:` and `--where`.
  std::optional<Term> count;
  std::optional<Term> card_name;
  std::optional<Term> title;
  std::optional<Term> description;
  Step front;
  std::optional<Step> back;
  std::vector<Term> virtual_columns;
  std::vector<Term> globals;
  std::unordered_map<std::string_view, Term> aliases;  // The globals that are valid Text.
  std::deque<Routine> routines;
};

// Its parts point at each other, so it stays where it is made.
struct Program {
  std::deque<Syntax> scripts;
  std::deque<Enum> enums;
  std::deque<Sheet> sheets;
  std::deque<Deck> decks;
  Arena constants;
};

}  // namespace cardlathe::goblin
