// Cells that may not say what their author meant. The checks give false once they have reported an error.
#pragma once

#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// `1.000` or `12,500`.
bool may_be_thousands(std::string_view text);
// A number with a currency sign, a percent sign or thousands separators.
bool is_dressed_figure(std::string_view text);
bool is_date(const Sheet& sheet, std::size_t row, std::size_t column);

// Finds stats such as `2/2` that the spreadsheet turned into dates. Reading a sheet does this.
bool check_dates(const Sheet& sheet, Diagnostics& diagnostics);
// For a column whose cells are taken as numbers.
bool check_thousands(const Sheet& sheet, std::size_t column, Diagnostics& diagnostics);
// That, and that no date has got in among them.
bool check_numbers(const Sheet& sheet, std::size_t column, Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
