// The cells of one tab of an XLSX workbook, as they are shown.
#pragma once

#include "frontend/sheet/workbook/book.h"
#include "frontend/sheet/workbook/styles.h"

namespace cardlathe::sheet {

// What the tabs of a workbook refer to.
struct SharedParts {
  std::vector<Span> strings;
  std::map<std::uint32_t, std::vector<Run>> runs;  // Of the strings that have any.
  Styles styles;
  Epoch epoch = Epoch::from_1900;
};

// Their text is appended to `texts`, where the shared strings lie already. It stops after `rows` filled rows.
Unpacked<TabCells> read_worksheet(const Package& package, const std::string& part, const SharedParts& shared,
                                  std::size_t rows, Texts& texts);

}  // namespace cardlathe::sheet
