// Cells that may not say what their author meant. The checks give false once they have reported an error.
#pragma once

#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// `1.000` or `12,500`.
bool may_be_thousands(std::string_view text);
bool is_date(const Sheet& sheet, std::size_t row, std::size_t column);

// Finds stats such as `2/2` that the spreadsheet turned into dates.
bool check_dates(const Sheet& sheet, Diagnostics& diagnostics);
// For a column of nothing but numbers: none may be a date, or have a doubtful thousands separator.
bool check_numbers(const Sheet& sheet, std::size_t column, Diagnostics& diagnostics);
// For a column that may hold words too. A `$1.50` beside plain numbers is always an error.
bool check_figures(const Sheet& sheet, std::size_t column, Severity if_all_dressed, Diagnostics& diagnostics);

// The first row in which two readings for one request differ.
std::optional<std::size_t> first_difference(const Sheet& one, const Sheet& other);

}  // namespace cardlathe::sheet
