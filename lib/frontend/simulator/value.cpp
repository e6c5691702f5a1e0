#include "frontend/simulator/value.h"

#include "base/fold.h"
#include "base/number.h"
#include "base/strings.h"
#include "frontend/simulator/table.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kBytesPerWeight = 16;

unsigned char folded(char c) { return static_cast<unsigned char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

// Most texts are ASCII, which needs no folded copy.
int compare_ignoring_case(std::string_view a, std::string_view b) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  if (!std::ranges::all_of(a, is_ascii) || !std::ranges::all_of(b, is_ascii)) return fold(a).compare(fold(b));
  const auto [left, right] = std::ranges::mismatch(a, b, {}, folded, folded);
  return (left == a.end() ? -1 : folded(*left)) - (right == b.end() ? -1 : folded(*right));
}

// A zone stands for its id, and a box for its title.
const std::string* name_in(const Value& value) {
  if (const Zone* zone = value.zone()) return &zone->info->id;
  const BoxRef* box = value.as<BoxRef>();
  return box != nullptr ? box->title.get() : value.text();
}

const Items* items_in(const Value& value) { return value.list() != nullptr ? value.list() : value.object(); }

void measure(Items& items) {
  for (const Value& value : items.values) {
    items.weight += value.weight();
    items.nesting = std::max(items.nesting, value.nesting() + 1);
  }
}

// Equality without membership, whose cost within objects would be the product of their sizes.
bool alike(const Value& a, const Value& b) {
  if (!a.same_kind(b)) return false;
  if (items_in(a) == nullptr) return equal(a, b);
  const auto same_key = [](const Text& x, const Text& y) { return *x == *y; };
  return (a.object() == nullptr || std::ranges::equal(a.object()->keys, b.object()->keys, same_key)) &&
         std::ranges::equal(items_in(a)->values, items_in(b)->values, alike);
}

}  // namespace

bool Value::truthy() const {
  if (const bool* flag = as<bool>()) return *flag;
  if (const double* number = as<double>()) return *number != 0;
  return text() != nullptr ? !text()->empty() : !is_null();
}

std::optional<double> Value::numeric() const {
  if (const double* number = as<double>()) return *number;
  return text() != nullptr ? parse_number(trim(*text())) : std::nullopt;
}

double Value::to_number() const {
  if (const bool* flag = as<bool>()) return *flag ? 1 : 0;
  return numeric().value_or(0);
}

std::size_t Value::weight() const {
  if (const Items* items = items_in(*this)) return items->weight;
  const std::string* name = name_in(*this);
  return 1 + (name != nullptr ? name->size() / kBytesPerWeight : 0);
}

int Value::nesting() const { return items_in(*this) != nullptr ? items_in(*this)->nesting : 0; }

const Value& Members::operator[](std::string_view key) const {
  static const Value kNull;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (*keys[i] == key) return values[i];
  }
  return kNull;
}

Value make_list(std::vector<Value> values) {
  Items items{std::move(values)};
  measure(items);
  return std::make_shared<const Items>(std::move(items));
}

Value make_object(std::vector<Text> keys, std::vector<Value> values) {
  Members members{{std::move(values)}, std::move(keys)};
  measure(members);
  for (const Text& key : members.keys) members.weight += key->size() / kBytesPerWeight;
  return std::make_shared<const Members>(std::move(members));
}

bool equal(const Value& a, const Value& b) {
  if (a.list() != nullptr && b.list() != nullptr)
    return std::ranges::equal(a.list()->values, b.list()->values, equal);
  if (b.list() != nullptr) return equal(b, a);
  if (a.list() != nullptr)
    return std::ranges::any_of(a.list()->values, [&](const Value& item) { return equal(item, b); });
  if (name_in(a) != nullptr && name_in(b) != nullptr)
    return compare_ignoring_case(*name_in(a), *name_in(b)) == 0;
  if (!a.same_kind(b)) return false;
  if (a.as<double>() != nullptr) return *a.as<double>() == *b.as<double>();
  if (a.as<bool>() != nullptr) return *a.as<bool>() == *b.as<bool>();
  if (a.as<PlayerRef>() != nullptr) return a.as<PlayerRef>()->seat == b.as<PlayerRef>()->seat;
  if (a.counter() != nullptr) return a.counter()->id == b.counter()->id;
  if (a.object() != nullptr) return alike(a, b);
  return a.card() == b.card();
}

std::optional<int> compare(const Value& a, const Value& b) {
  if (a.as<double>() != nullptr && b.as<double>() != nullptr) {
    return *a.as<double>() < *b.as<double>() ? -1 : *a.as<double>() > *b.as<double>() ? 1 : 0;
  }
  if (a.text() == nullptr || b.text() == nullptr) return std::nullopt;
  return compare_ignoring_case(*a.text(), *b.text());
}

Value from_json(const Json& json) {
  if (json.boolean() != nullptr) return *json.boolean();
  if (json.number() != nullptr) return *json.number();
  if (json.string() != nullptr) return *json.string();
  std::vector<Value> values;
  if (json.array() != nullptr) {
    for (const Json& item : *json.array()) values.push_back(from_json(item));
    return make_list(std::move(values));
  }
  if (json.object() == nullptr) return {};
  std::vector<Text> keys;
  for (const auto& [key, value] : *json.object()) {
    keys.push_back(std::make_shared<const std::string>(key));
    values.push_back(from_json(value));
  }
  return make_object(std::move(keys), std::move(values));
}

}  // namespace cardlathe::simulator
