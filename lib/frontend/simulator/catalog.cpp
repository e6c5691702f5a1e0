#include "frontend/simulator/catalog.h"

#include <map>

#include "base/fold.h"
#include "base/strings.h"
#include "base/suggest.h"

namespace cardlathe::simulator {

void Catalog::add(Printing printing) {
  by_title_[fold(*printing.title)].push_back(printings_.size());
  printings_.push_back(std::move(printing));
}

Catalog::Match Catalog::find(std::string_view name, std::string_view set) const {
  auto found = by_title_.find(fold(trim(name)));
  if (found == by_title_.end()) {
    const untap::CardName parts = untap::split_card_name(name);
    if (set.empty()) set = parts.set;
    found = by_title_.find(fold(parts.title));
  }
  if (found == by_title_.end()) return {};
  for (const std::size_t index : found->second) {
    if (set.empty() || fold(printings_[index].set) == fold(set)) return {&printings_[index]};
  }
  const Printing& first = printings_[found->second.front()];
  return {&first, fmt::format("\"{}\" has no printing in the set {}, so {} stands in", *first.title,
                              abbreviate(set), first.set.empty() ? "its first" : "that of " + first.set)};
}

std::string Catalog::title_hint(std::string_view name) const {
  std::vector<std::string_view> titles;
  titles.reserve(printings_.size());
  for (const Printing& printing : printings_) titles.emplace_back(*printing.title);
  return did_you_mean(untap::split_card_name(name).title, titles);
}

Value Catalog::meta(std::span<const Json::Member> over, const Value& under) const {
  // Fields that the game does not declare come last, by name.
  std::map<std::pair<std::ptrdiff_t, std::string_view>, Value> fields;
  const auto field = [&](const std::string& key) -> Value& {
    return fields[{std::ranges::find(game_.meta, key) - game_.meta.begin(), key}];
  };
  if (const Members* members = under.object()) {
    for (std::size_t i = 0; i < members->keys.size(); ++i) field(*members->keys[i]) = members->values[i];
  }
  for (const auto& [key, value] : over) field(key) = from_json(value);
  std::vector<Text> keys;
  std::vector<Value> values;
  for (auto& [key, value] : fields) {
    if (value.is_null()) continue;
    keys.push_back(std::make_shared<const std::string>(key.second));
    values.push_back(std::move(value));
  }
  return make_object(std::move(keys), std::move(values));
}

}  // namespace cardlathe::simulator
