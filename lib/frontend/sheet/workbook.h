// Opens an XLSX workbook and gives the records of the requested tab.
#pragma once

#include <memory>

#include "frontend/sheet/contents.h"
#include "frontend/sheet/records.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// Whether `bytes` are a workbook, even of a kind that open_workbook() can only name in its error.
bool is_workbook(std::string_view bytes);
// Fills in the tab's name and text. Null once it has reported an error.
std::unique_ptr<Records> open_workbook(std::string_view bytes, const Request& request, Contents& contents,
                                       Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
