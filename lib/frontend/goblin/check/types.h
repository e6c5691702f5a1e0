// Goblin's types, and its values as the evaluator holds them.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "frontend/goblin/syntax/syntax.h"
#include "ir/paint.h"

namespace cardlathe::goblin {

struct Sheet;

// Whether a Card needs a declaration, directly or through others.
struct Usage {
  bool used = false;
  std::vector<Usage*> needs;
};

struct Enum {
  Name name;
  std::vector<std::string_view> cases;
  Usage usage;

  std::optional<int> find(std::string_view word) const;
};

struct Type {
  // What has failed is `unknown`, which fits everywhere.
  enum class Kind { unknown, number, text, boolean, color, paint, font, enumeration, set, list, row, rows };

  Kind kind = Kind::unknown;
  Enum* enumeration = nullptr;   // Itself, or a collection's element.
  const Sheet* sheet = nullptr;  // Of a row, or of rows.

  bool operator==(const Type&) const = default;
  bool is_unknown() const { return kind == Kind::unknown; }
  bool is_enum() const { return kind == Kind::enumeration; }
  bool is_collection() const { return kind == Kind::set || kind == Kind::list; }
  bool is_row() const { return kind == Kind::row; }
  bool is_rows() const { return kind == Kind::rows; }
  Type element() const { return {is_rows() ? Kind::row : Kind::enumeration, enumeration, sheet}; }
  bool fits(Type wanted) const;
  std::string name() const;
};

constexpr Type kNumber{Type::Kind::number};
constexpr Type kText{Type::Kind::text};
constexpr Type kBool{Type::Kind::boolean};
constexpr Type kColor{Type::Kind::color};
constexpr Type kPaint{Type::Kind::paint};
constexpr Type kFont{Type::Kind::font};
constexpr Type kRows{Type::Kind::rows};  // Of any Sheet, in the table of functions.
constexpr Type kPlainTypes[] = {kText, kNumber, kBool, kColor, kPaint, kFont};

// The checker knows which members count. The empty Value is harmless as any type, so evaluation simply runs
// on after a fault.
struct Value {
  double number = 0;      // Also a Bool, and the index of a case, a word or a row.
  std::string_view text;  // Also the name of a case, a font or a word, and a collection's cell.
  Color color;
  const ir::Paint* paint = nullptr;  // Null: `color` is the paint.
  const int* first_row = nullptr;    // Of `number` rows.

  static Value of(bool truth) { return {truth ? 1.0 : 0.0}; }
  static Value of_case(const Enum& enumeration, int index) {
    return {static_cast<double>(index), enumeration.cases[index]};
  }
  static Value of_rows(std::span<const int> rows) {
    return {.number = static_cast<double>(rows.size()), .first_row = rows.data()};
  }
  std::span<const int> rows() const { return {first_row, static_cast<std::size_t>(number)}; }
  bool truth() const { return number != 0; }
};

// Owns what computed Values point to.
class Arena {
 public:
  std::string_view keep(std::string text);
  const ir::Paint* keep(ir::Paint paint) { return &paints_.emplace_back(std::move(paint)); }
  std::size_t text_bytes() const { return text_bytes_; }
  void clear();

 private:
  std::deque<std::string> texts_;
  std::deque<ir::Paint> paints_;
  std::size_t text_bytes_ = 0;
};

}  // namespace cardlathe::goblin
