// Reads a sheet of which nothing is known, not even one column by which to find its header.
#pragma once

#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// Reads every column that has a header, repeated ones too. The header is the first record that
// does not look like a title. The request's `columns` play no part.
std::optional<Sheet> survey_sheet(std::string file, std::string bytes, const Request& request,
                                  Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
