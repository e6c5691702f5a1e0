// How a sheet lies in memory: its text once, and eight bytes a cell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace cardlathe::sheet {

// Offsets count through the file's text and on into `made`, so that a plain cell is never copied.
struct Texts {
  Source file;       // Empty for a workbook.
  std::string made;  // Cells that had to be unescaped, and all of a workbook's.

  std::string_view operator[](Span span) const {
    const std::size_t split = file.text().size();
    const char* begin =
        span.begin < split ? file.text().data() + span.begin : made.data() + (span.begin - split);
    return {begin, span.end - span.begin};
  }
  // Where the next byte appended to `made` will lie.
  std::uint32_t end() const { return static_cast<std::uint32_t>(file.text().size() + made.size()); }
};

constexpr std::uint32_t kAbsent = UINT32_MAX;

struct FoundColumn {
  std::string header;
  std::uint32_t position = kAbsent;  // Among the file's columns, from 0.
  bool makes_row = true;
};

// A record is known by its origin: its offset in delimited text, or its row number in a workbook.
struct Contents {
  Texts texts;
  char separator = 0;  // 0 in a workbook.
  std::string tab;
  std::uint32_t header_origin = 0;
  std::vector<FoundColumn> columns;
  std::vector<std::uint32_t> origins;
  std::vector<Span> cells;  // Row by row.

  // Of the whole record if `position` is absent. A workbook's excerpt shows `text`.
  Place place(std::uint32_t origin, std::uint32_t position, std::string_view text) const;
};

// `D2`, for row 2 and position 3.
std::string cell_address(std::uint32_t row, std::uint32_t position);

}  // namespace cardlathe::sheet
