// Writes a number by one section of its format: with decimals, an exponent or a fraction.
#pragma once

#include "frontend/sheet/format/section.h"

namespace cardlathe::sheet {

// With the 15 significant digits that spreadsheets keep.
void append_general(std::string& text, double value);
// Without a sign. Tells whether what it wrote is more than zero.
bool append_figure(std::string& text, const Section& section, double magnitude);

}  // namespace cardlathe::sheet
