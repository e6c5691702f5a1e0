// The value of an Untap expression. Lists and objects never change, so values are copied freely.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "frontend/untap/program.h"

namespace cardlathe::simulator {

struct Card;
struct Seat;
struct Zone;
struct Items;
struct Members;

using untap::Text;
using List = std::shared_ptr<const Items>;
using Object = std::shared_ptr<const Members>;

struct Counter {
  int id = 0;  // Stays the same when it is renamed.
  std::string label;
  double value = 0;
  std::optional<std::string> color;
  bool locked = false;
  bool reserved = false;

  bool empty() const { return reserved && label.empty(); }
  bool operator==(const Counter&) const = default;
};
// As it was when it was read.
using CounterRef = std::shared_ptr<const Counter>;

// By title, since the box may not exist yet.
struct BoxRef {
  Seat* seat;
  Text title;
};

struct PlayerRef {
  Seat* seat;
  bool as_me;  // `me` has other members than an entry of `game.players`.
};

struct RoutineRef {
  const untap::Program* program;
  int index;
};

struct TheGame {};
struct TheTurn {};

class Value {
 public:
  Value() = default;
  Value(bool value) : data_(value) {}
  Value(double value) : data_(value) {}
  Value(int value) : data_(static_cast<double>(value)) {}
  Value(const char* value) = delete;
  Value(std::string value) : data_(std::make_shared<const std::string>(std::move(value))) {}
  Value(Text value) : data_(std::move(value)) {}
  Value(List value) : data_(std::move(value)) {}
  Value(Object value) : data_(std::move(value)) {}
  Value(CounterRef value) : data_(std::move(value)) {}
  Value(BoxRef value) : data_(std::move(value)) {}
  Value(PlayerRef value) : data_(value) {}
  Value(RoutineRef value) : data_(value) {}
  Value(TheGame value) : data_(value) {}
  Value(TheTurn value) : data_(value) {}
  // A null pointer gives null.
  Value(Card* card) : data_(card == nullptr ? Data() : Data(card)) {}
  Value(Zone* zone) : data_(zone == nullptr ? Data() : Data(zone)) {}
  Value(std::optional<double> value) : Value(value ? Value(*value) : Value()) {}
  Value(const std::optional<std::string>& value) : Value(value ? Value(*value) : Value()) {}

  template <class T>
  const T* as() const {
    return std::get_if<T>(&data_);
  }
  bool is_null() const { return data_.index() == 0; }
  bool same_kind(const Value& other) const { return data_.index() == other.data_.index(); }
  // Each gives null for a value of another kind.
  const std::string* text() const { return pointer<Text>(); }
  const Items* list() const { return pointer<List>(); }
  const Members* object() const { return pointer<Object>(); }
  const Counter* counter() const { return pointer<CounterRef>(); }
  Card* card() const { return as<Card*>() != nullptr ? *as<Card*>() : nullptr; }
  Zone* zone() const { return as<Zone*>() != nullptr ? *as<Zone*>() : nullptr; }

  // Null, false, 0 and "" are false.
  bool truthy() const;
  // A number, or text that spells one.
  std::optional<double> numeric() const;
  // What arithmetic takes it for.
  double to_number() const;
  // Bounds the cost of printing or comparing it: 1 for each value within, and for each 16 bytes of text.
  std::size_t weight() const;
  int nesting() const;

 private:
  using Data = std::variant<std::monostate, bool, double, Text, List, Object, Card*, Zone*, BoxRef, PlayerRef,
                            CounterRef, RoutineRef, TheGame, TheTurn>;

  template <class Shared>
  const typename Shared::element_type* pointer() const {
    return as<Shared>() != nullptr ? as<Shared>()->get() : nullptr;
  }

  Data data_;
};

struct Items {
  std::vector<Value> values;
  std::size_t weight = 1;
  int nesting = 1;
};

struct Members : Items {
  std::vector<Text> keys;

  // The null value if there is none.
  const Value& operator[](std::string_view key) const;
};

Value make_list(std::vector<Value> values);
template <class Range>
Value list_of(const Range& range) {
  return make_list({std::begin(range), std::end(range)});
}
Value make_object(std::vector<Text> keys, std::vector<Value> values);

// The language's `==`.
bool equal(const Value& a, const Value& b);
// Negative, zero or positive for two numbers or two texts.
std::optional<int> compare(const Value& a, const Value& b);

Value from_json(const Json& json);

}  // namespace cardlathe::simulator
