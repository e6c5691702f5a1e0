// The messages for cells that cannot be read.
#pragma once

#include "base/diagnostic.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/records.h"

namespace cardlathe::sheet {

// Whether the cells after it are in doubt too, so that it matters even in a column that nobody reads.
constexpr bool spoils_record(Fault fault) {
  return fault == Fault::unclosed_quote || fault == Fault::text_after_quote ||
         fault == Fault::too_many_columns;
}

// `#DIV/0!` and its like, which a CSV file holds as text.
bool is_formula_error(std::string_view text);

Diagnostic describe_fault(const Contents& contents, const Record& record, const Field& field);

}  // namespace cardlathe::sheet
