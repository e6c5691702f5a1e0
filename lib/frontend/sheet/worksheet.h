// The cells of one tab of a workbook, in reading order.
#pragma once

#include "frontend/sheet/contents.h"
#include "frontend/sheet/package.h"
#include "frontend/sheet/records.h"

namespace cardlathe::sheet {

struct PlacedField {
  std::uint32_t row = 0;  // From 1.
  Field field;
};

// Their text is appended to `texts`, where the shared strings lie already.
Unpacked<std::vector<PlacedField>> read_worksheet(const Package& package, const std::string& part,
                                                  const std::vector<Span>& shared_strings, Texts& texts);

}  // namespace cardlathe::sheet
