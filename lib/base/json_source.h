// JSON inside a Source: where its parts lie, found without parsing them, and parsing with a place for errors.
// It lets a huge file be read one record at a time, and a message point at a key.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/json.h"

namespace cardlathe::inline base {

// Without the white space around it.
Span whole_json(const Source& source);
// The value that starts at or after `begin`, up to its closing bracket or quote. Empty at the end of `text`.
Span next_json_value(std::string_view text, std::uint32_t begin);

struct JsonChild {
  std::string_view key;  // As written; empty in an array.
  Span quoted_key;
  Span value;
};

// Nothing if `container` is not a list of values between commas.
std::optional<std::vector<JsonChild>> json_children(std::string_view text, Span container);

// Of a list or an object, only the opening bracket.
Place place_of_json(const Source& source, Span value);
// A failure is a diagnostic under `code`.
Result<Json, Diagnostic> parse_json_at(const Source& source, Span span, std::string code);

}  // namespace cardlathe::inline base
