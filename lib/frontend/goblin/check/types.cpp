#include "frontend/goblin/check/types.h"

#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

std::optional<int> Enum::find(std::string_view word) const {
  const auto found = std::ranges::find(cases, word);
  return found == cases.end() ? std::nullopt : std::optional(static_cast<int>(found - cases.begin()));
}

bool Type::fits(Type wanted) const {
  return *this == wanted || is_unknown() || wanted.is_unknown() || (*this == kColor && wanted == kPaint);
}

std::string Type::name() const {
  switch (kind) {
    case Kind::unknown: return "unknown";
    case Kind::number: return "Number";
    case Kind::text: return "Text";
    case Kind::boolean: return "Bool";
    case Kind::color: return "Color";
    case Kind::paint: return "Paint";
    case Kind::font: return "Font";
    case Kind::enumeration: return std::string(enumeration->name.text);
    case Kind::set: return fmt::format("Set<{}>", enumeration->name.text);
    case Kind::list: return fmt::format("List<{}>", enumeration->name.text);
    case Kind::row: return fmt::format("a row of {}", sheet->name.text);
    case Kind::rows: return sheet != nullptr ? fmt::format("rows of {}", sheet->name.text) : "rows";
  }
  return {};
}

std::string_view Arena::keep(std::string text) {
  text_bytes_ += text.size();
  return texts_.emplace_back(std::move(text));
}

void Arena::clear() {
  texts_.clear();
  paints_.clear();
  text_bytes_ = 0;
}

}  // namespace cardlathe::goblin
