#include "frontend/simulator/scenario/search.h"

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::simulator {
namespace {

struct FieldFilter {
  std::string key;
  std::string part;
};

// `subtype`, `sub-type` and `Subtypes` are one key.
std::string plain_key(std::string_view key) {
  std::string plain = replace_all(to_lower(key), "-", "");
  if (plain.ends_with('s')) plain.pop_back();
  return plain;
}

bool holds(const Value& value, const std::string& part) {
  if (const Items* items = value.list()) {
    return std::ranges::any_of(items->values, [&](const Value& item) { return holds(item, part); });
  }
  const std::string text = value.text() != nullptr         ? to_lower(*value.text())
                           : value.as<double>() != nullptr ? number_text(*value.as<double>())
                           : value.truthy()                ? "true"
                                                           : "false";
  return text.find(part) != std::string::npos;
}

bool fits(const Members& meta, const FieldFilter& filter) {
  for (std::size_t i = 0; i < meta.keys.size(); ++i) {
    if (plain_key(*meta.keys[i]) == filter.key && holds(meta.values[i], filter.part)) return true;
  }
  return false;
}

}  // namespace

std::vector<Card*> search_zone(const Zone& zone, const Value& type, std::string_view text) {
  std::vector<FieldFilter> filters;
  std::vector<std::string_view> words;
  for (const std::string_view word : split(text, " ")) {
    const std::size_t equals = word.find('=');
    if (word.starts_with(':') && equals != std::string_view::npos) {
      filters.push_back({plain_key(word.substr(1, equals - 1)), to_lower(word.substr(equals + 1))});
    } else if (!word.empty()) {
      words.push_back(word);
    }
  }
  const std::string title = to_lower(join(words, " "));
  const auto has_type = [&](const Card* card) {
    return equal((*card->printing->meta.object())["type"], type);
  };
  const bool typed = !type.is_null() && std::ranges::any_of(zone.cards, has_type);
  std::vector<Card*> found;
  for (Card* card : zone.cards) {
    const auto fits_card = [&](const FieldFilter& filter) {
      return fits(*card->printing->meta.object(), filter);
    };
    if ((!typed || has_type(card)) && holds(card->printing->title, title) &&
        std::ranges::all_of(filters, fits_card)) {
      found.push_back(card);
    }
  }
  return found;
}

}  // namespace cardlathe::simulator
