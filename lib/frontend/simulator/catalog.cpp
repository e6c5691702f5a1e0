#include "frontend/simulator/catalog.h"

#include <map>

#include "base/fold.h"
#include "base/strings.h"

namespace cardlathe::simulator {

void Catalog::add(Printing printing) {
  by_title_[fold(*printing.title)].push_back(printings_.size());
  printings_.push_back(std::move(printing));
}

const Printing* Catalog::find(std::string_view name, std::string_view set) const {
  name = trim(name);
  auto found = by_title_.find(fold(name));
  const std::size_t open = name.rfind('(');
  if (found == by_title_.end() && name.ends_with(')') && open != std::string_view::npos) {
    if (set.empty()) set = trim(name.substr(open + 1, name.size() - open - 2));
    found = by_title_.find(fold(trim(name.substr(0, open))));
  }
  if (found == by_title_.end()) return nullptr;
  for (const std::size_t index : found->second) {
    if (set.empty() || fold(printings_[index].set) == fold(set)) return &printings_[index];
  }
  return nullptr;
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
