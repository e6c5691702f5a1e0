// Goblin's types, and its values as the evaluator holds them.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "frontend/goblin/syntax/syntax.h"
#include "ir/paint.h"

namespace cardlathe::goblin {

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
  enum class Kind { unknown, number, text, boolean, color, paint, font, enumeration, set, list };

  Kind kind = Kind::unknown;
  Enum* enumeration = nullptr;  // Itself, or a collection's element.

  bool operator==(const Type&) const = default;
  bool is_unknown() const { return kind == Kind::unknown; }
  bool is_enum() const { return kind == Kind::enumeration; }
  bool is_collection() const { return kind == Kind::set || kind == Kind::list; }
  Type element() const { return {Kind::enumeration, enumeration}; }
  bool fits(Type wanted) const;
  std::string name() const;
};

constexpr Type kNumber{Type::Kind::number};
constexpr Type kText{Type::Kind::text};
constexpr Type kBool{Type::Kind::boolean};
constexpr Type kColor{Type::Kind::color};
constexpr Type kPaint{Type::Kind::paint};
constexpr Type kFont{Type::Kind::font};
constexpr Type kPlainTypes[] = {kText, kNumber, kBool, kColor, kPaint, kFont};

// The checker knows which members count. The empty Value is harmless as any type, so evaluation simply runs
// on after a fault.
struct Value {
  double number = 0;      // Also a Bool, and the index of a case or a word.
  std::string_view text;  // Also the name of a case, a font or a word, and a collection's cell.
  Color color;
  const ir::Paint* paint = nullptr;  // Null: `color` is the paint.

  static Value of(bool truth) { return {truth ? 1.0 : 0.0}; }
  static Value of_case(const Enum& enumeration, int index) {
    return {static_cast<double>(index), enumeration.cases[index]};
  }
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
