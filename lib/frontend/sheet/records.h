// What delimited text and workbooks have in common: a sequence of records, before any is known to be the
// header.
#pragma once

#include <vector>

#include "base/source.h"
#include "frontend/sheet/format/number_format.h"

namespace cardlathe::sheet {

enum class Fault : std::uint8_t {
  none,
  unclosed_quote,
  text_after_quote,
  too_many_columns,
  uncalculated_formula,
  error_value,
};

struct Field {
  Span text;                   // In Texts.
  std::uint32_t position = 0;  // Its column in the file, from 0.
  Fault fault = Fault::none;
  Look look = Look::figure;
  bool is_number = false;   // A workbook holds it as one.
  bool from_above = false;  // A cell that is merged downwards gives it.
};

struct Record {
  std::uint32_t origin = 0;
  bool hidden = false;        // By hand.
  std::vector<Field> fields;  // From left to right. A workbook leaves out its empty cells.
};

class Records {
 public:
  virtual ~Records() = default;
  // False at the end.
  virtual bool next(Record& record) = 0;
};

}  // namespace cardlathe::sheet
