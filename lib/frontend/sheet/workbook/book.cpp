#include "frontend/sheet/workbook/book.h"

#include "base/strings.h"

namespace cardlathe::sheet {

Diagnostic other_format(std::string_view what) {
  return {.code = kBadWorkbook,
          .message = fmt::format("this is {}, which cannot be read", what),
          .hint = "save it as XLSX or ODS with no password, or as CSV"};
}

Diagnostic outside_tab(std::string_view written) {
  return {.code = kOverLimit,
          .message = fmt::format("a cell{} lies outside the limits of a tab, A1 to {}",
                                 written.empty() ? "" : " at `" + abbreviate(written) + "`",
                                 cell_address(kMaxWorkbookRows, kMaxColumns - 1))};
}

Diagnostic too_many_cells() {
  return {.code = kOverLimit, .message = fmt::format("the sheet is over the limit of {} cells", kMaxCells)};
}

Diagnostic too_much_text() {
  return {.code = kOverLimit,
          .message =
              fmt::format("the workbook shows more than the limit of {} MiB of text", kMaxShownBytes >> 20)};
}

}  // namespace cardlathe::sheet
