// Reads a sheet of which nothing is known, not even one column by which to find its header.
#pragma once

#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

constexpr int kNoHeaderRow = 0;

// Reads every column that has a header or a cell, repeated ones too; formula errors read as blank, with a
// warning. `header_row` counts from 1, as a spreadsheet does. Without it the header is told from the cells,
// and it is an error if they leave doubt. The request's `columns` play no part.
std::optional<Sheet> survey_sheet(std::string file, std::string bytes, const Request& request,
                                  std::optional<int> header_row, Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
