// How a sheet lies in memory: its text once, and eight bytes a cell.
#pragma once

#include <map>

#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace cardlathe::sheet {

// The value behind a workbook's number that is shown otherwise. It follows the shown text.
struct StoredNumber {
  Span shown;
  std::uint32_t end = 0;
};

// Offsets count through the file's text and on into `made`, so that a plain cell is never copied.
struct Texts {
  Source file;                                  // Empty for a workbook.
  std::string made;                             // Cells that had to be unescaped, and all of a workbook's.
  std::vector<StoredNumber> numbers;            // In the order of `made`.
  std::map<std::uint32_t, std::string> tagged;  // Cells with bold or italic runs, by where they begin.

  std::string_view operator[](Span span) const {
    const std::size_t split = file.text().size();
    const char* begin =
        span.begin < split ? file.text().data() + span.begin : made.data() + (span.begin - split);
    return {begin, span.end - span.begin};
  }
  // Where the next byte appended to `made` will lie.
  std::uint32_t end() const { return static_cast<std::uint32_t>(file.text().size() + made.size()); }
  Span add(std::string_view text);
  void drop_from(std::uint32_t offset) { made.erase(offset - file.text().size()); }
  // The text from `begin` on shows `value`. Unless it is `formatted`, it spells it in full.
  Span finish_number(std::uint32_t begin, double value, bool formatted);
  // `shown` itself, where it spells the number in full.
  Span stored_number(Span shown) const;
};

constexpr std::uint32_t kAbsent = UINT32_MAX;

struct FoundColumn {
  std::string header;
  std::uint32_t position = kAbsent;  // Among the file's columns, from 0.
  bool makes_row = true;
  bool has_header = true;  // Else it is named by its letter.
  bool spare = false;
};

struct DateCell {
  std::uint32_t row = 0;
  bool lacks_year = false;
};

// A record is known by its origin: its offset in delimited text, or its row number in a workbook.
struct Contents {
  Texts texts;
  char separator = 0;  // 0 in a workbook.
  std::string_view extension = ".csv";
  std::string tab;
  std::vector<std::string> other_tabs;
  std::vector<std::string> rival_tabs;  // Those of the others that would have done as well.
  std::uint32_t header_origin = 0;
  int header_under_titles = 0;  // Its row, if a survey passed over filled rows above it.
  std::vector<FoundColumn> columns;
  std::vector<std::string> unasked_headers;
  std::vector<std::uint32_t> origins;
  std::vector<Span> cells;                             // Row by row.
  std::vector<bool> holds_number;                      // For each cell of a workbook.
  std::map<std::size_t, std::vector<DateCell>> dates;  // By column.

  // Puts the values of a workbook's numbers in place of what they show.
  void use_stored_numbers(std::size_t column);
  // Of the whole record if `position` is absent. A workbook's excerpt shows `text`.
  Place place(std::uint32_t origin, std::uint32_t position, std::string_view text) const;
};

// `D`, for position 3.
std::string column_letters(std::uint32_t position);
// `D2`, for row 2 and position 3.
std::string cell_address(std::uint32_t row, std::uint32_t position);

}  // namespace cardlathe::sheet
