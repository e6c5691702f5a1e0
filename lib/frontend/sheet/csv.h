// Writes rows as CSV, and splits CSV that this program wrote. Sheets that people saved go through
// sheet/sheet.h.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace cardlathe::sheet {

struct CsvStyle {
  std::string_view quoted;  // A cell that holds any of these is quoted.
  bool quotes_indent;       // Whether a cell that starts with a space is quoted too.
  std::string_view line_end;
};
constexpr CsvStyle kRfc4180{"\",\r\n", false, "\r\n"};
// Whatever read_sheet() could take for a separator is quoted, so it gives the record back cell for cell.
constexpr CsvStyle kSheetStyle{"\",;\t\r\n", true, "\n"};

std::string csv_record(std::span<const std::string> cells, const CsvStyle& style = kSheetStyle);

struct CsvRecord {
  std::string written;  // With its quotes and its line end.
  std::vector<std::string> cells;
};

// Splits at commas. A last record with no line end was cut short, and is left out.
std::vector<CsvRecord> split_csv(std::string_view text);

}  // namespace cardlathe::sheet
