#include "frontend/sheet/contents.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "frontend/sheet/delimited.h"
#include "frontend/sheet/format/figures.h"

namespace cardlathe::sheet {

Span Texts::add(std::string_view text) {
  const std::uint32_t begin = end();
  made += text;
  return {begin, end()};
}

Span Texts::finish_number(std::uint32_t begin, double value, bool formatted) {
  if (!formatted) return {begin, end()};
  // A number that is shown as nothing must not lie where an absent cell does.
  if (end() == 0) begin = add(" ").end;
  const Span shown{begin, end()};
  append_general(made, value);
  if (const std::string_view stored = (*this)[{shown.end, end()}]; stored == (*this)[shown]) {
    drop_from(shown.end);
  } else {
    numbers.push_back({shown, end()});
  }
  return shown;
}

Span Texts::stored_number(Span shown) const {
  const auto found = std::ranges::lower_bound(numbers, shown.begin, {},
                                              [](const StoredNumber& one) { return one.shown.begin; });
  if (found == numbers.end() || found->shown.begin != shown.begin || found->shown.end != shown.end)
    return shown;
  return {shown.end, found->end};
}

void Contents::use_stored_numbers(std::size_t column) {
  if (texts.numbers.empty()) return;
  for (std::size_t cell = column; cell < cells.size(); cell += columns.size()) {
    if (holds_number[cell]) cells[cell] = texts.stored_number(cells[cell]);
  }
}

std::string column_letters(std::uint32_t position) {
  std::string letters;
  for (std::uint32_t n = position + 1; n > 0; n = (n - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (n - 1) % 26));
  }
  return letters;
}

std::string cell_address(std::uint32_t row, std::uint32_t position) {
  return column_letters(position) + std::to_string(row);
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
