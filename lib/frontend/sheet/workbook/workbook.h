// Opens a workbook, XLSX or ODS, and gives the records of the tab that is meant.
#pragma once

#include <functional>
#include <memory>

#include "frontend/sheet/contents.h"
#include "frontend/sheet/records.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// Whether a tab that starts with these records could be the one that is meant.
using TabTest = std::function<bool(Records&)>;

// Whether `bytes` are a workbook, even of a kind that open_workbook() can only name in its error.
bool is_workbook(std::string_view bytes);
// Fills in what `contents` says of tabs, and the text. Null once it has reported an error.
std::unique_ptr<Records> open_workbook(std::string_view bytes, const Request& request, const TabTest& fits,
                                       Contents& contents, Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
