// Splits delimited text into records, with the quotes of RFC 4180.
#pragma once

#include "frontend/sheet/contents.h"
#include "frontend/sheet/records.h"

namespace cardlathe::sheet {

class DelimitedRecords final : public Records {
 public:
  DelimitedRecords(Texts& texts, char separator) : texts_(texts), separator_(separator) {}
  bool next(Record& record) override;
  // Where the next record starts.
  std::uint32_t offset() const { return offset_; }

 private:
  Span unescape(Span quoted);

  Texts& texts_;
  char separator_;
  std::uint32_t offset_ = 0;
};

// A cell with its quotes, in the record that starts at `origin`; the whole record if it has no such cell.
Span written_span(std::string_view text, char separator, std::uint32_t origin, std::uint32_t position);

}  // namespace cardlathe::sheet
