// People close a sheet with a row of sums, which would become a card, and double the deck if it sums the
// copies.
#pragma once

#include "frontend/sheet/records.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

enum class LastRow { card, total };

// Warns if the last row, whose record is `last`, says "Total" or adds up the rows above. It is a total only
// if it does both.
LastRow check_total_row(const Sheet& sheet, const Record& last, Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
