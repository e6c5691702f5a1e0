#include "frontend/sheet/contents.h"

#include <fmt/core.h>

#include "base/strings.h"
#include "frontend/sheet/delimited.h"

namespace cardlathe::sheet {

std::string cell_address(std::uint32_t row, std::uint32_t position) {
  std::string letters;
  for (std::uint32_t n = position + 1; n > 0; n = (n - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (n - 1) % 26));
  }
  return letters + std::to_string(row);
}

Place Contents::place(std::uint32_t origin, std::uint32_t position, std::string_view text) const {
  if (separator != 0) return texts.file.place(written_span(texts.file.text(), separator, origin, position));
  Place place{.file = texts.file.name(), .line = static_cast<int>(origin)};
  if (position == kAbsent) return place;
  place.column = static_cast<int>(position) + 1;
  place.excerpt = fmt::format("{}!{}: {}", tab, cell_address(origin, position), abbreviate(text));
  place.excerpt_column = place.column + 1;  // The column counts cells, so no caret is drawn.
  return place;
}

}  // namespace cardlathe::sheet
