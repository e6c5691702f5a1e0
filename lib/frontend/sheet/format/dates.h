// A spreadsheet keeps a date as a count of days, and the time as a part of a day.
#pragma once

#include "frontend/sheet/format/section.h"

namespace cardlathe::sheet {

// The year in which a workbook starts its count.
enum class Epoch { from_1900, from_1904 };

// Writes nothing and gives false for a day outside the years 1 to 9999.
bool append_date(std::string& text, const Section& section, double days, Epoch epoch);
// Reads ISO 8601: a date with an optional time, or a duration such as `PT01H30M00S`.
std::optional<double> parse_days(std::string_view text, Epoch epoch);

}  // namespace cardlathe::sheet
