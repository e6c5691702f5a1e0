// Merged cells as a reader of the sheet takes them.
#pragma once

#include "frontend/sheet/workbook/book.h"

namespace cardlathe::sheet {

// A range's value stands in its first column, in each of its rows that has a cell of its own. Whatever else
// lies in the range goes, as some programs keep the values that merging has hidden.
Checked apply_merges(TabCells& tab);

}  // namespace cardlathe::sheet
