// From a file's bytes to its records, in whichever format they are.
#pragma once

#include <functional>

#include "frontend/sheet/workbook/workbook.h"

namespace cardlathe::sheet {

// `choose_separator` is called for delimited text, once `contents` holds it. Null after an error.
std::unique_ptr<Records> open_records(std::string bytes, const Request& request, Contents& contents,
                                      Diagnostics& diagnostics, const std::function<char()>& choose_separator,
                                      const TabTest& fits);

}  // namespace cardlathe::sheet
