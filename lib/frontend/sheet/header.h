// Finds the header among the first records, and the requested columns in it.
#pragma once

#include "frontend/sheet/contents.h"
#include "frontend/sheet/records.h"
#include "frontend/sheet/sheet.h"

namespace cardlathe::sheet {

// The header, or else the record that came nearest to being one.
struct Header {
  bool found = false;
  std::uint32_t origin = 0;
  std::size_t width = 0;  // Its cells, blank ones included.
  std::size_t score = 0;  // Higher is nearer.
  bool spaced = false;
  std::vector<FoundColumn> columns;
  std::vector<std::string> unasked;  // The headers that name none of the columns asked for.
  std::vector<Diagnostic> errors;    // Never empty unless it was found.
  std::vector<Diagnostic> warnings;
};

// Excel reads and some programs write a first line such as `sep=;`.
bool names_separator(const Record& record, const Contents& contents);
// Whether a space follows most separators of a record in delimited text.
bool is_spaced(const Record& record, const Contents& contents);

// If it is found, `records` stands at the record after it.
Header find_header(Records& records, const Contents& contents, const Request& request);

}  // namespace cardlathe::sheet
