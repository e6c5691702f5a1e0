// Passes once over a JSON file of cards that may be gigabytes long. Records are found and skimmed, never
// parsed, which is many times faster.
#pragma once

#include <functional>

#include "frontend/designer/input/input.h"

namespace cardlathe::designer {

constexpr std::size_t kMaxRecordBytes = std::size_t{16} << 20;

// What tells one record from another. Values are as written: a string has its quotes and escapes. They last
// until the next record.
struct SkimmedRecord {
  std::string_view text;
  int line = 1;
  int column = 1;  // In bytes.
  std::string_view name, layout, type_line, oversized, lang, set, number;
  std::vector<std::string_view> face_names;
  std::vector<std::string_view> printed_names;  // Of the card, or of each face.
};

// The text of a skimmed string or number.
std::string skimmed_text(std::string_view value);

// The wanted objects of a list, of an object's `data`, or of a sequence such as JSON Lines. The file may be
// gzipped. Null once it has reported an error.
std::unique_ptr<Input> keep_records(const InputOptions& options,
                                    const std::function<bool(const SkimmedRecord&)>& is_wanted,
                                    Diagnostics& diagnostics);

}  // namespace cardlathe::designer
