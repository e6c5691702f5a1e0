// Where the parts of a JSON text lie, found without parsing them. It lets a huge card file be read one record
// at a time, and a message point at a key.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace cardlathe::design {

// The value that starts at or after `begin`, up to its closing bracket or quote. Empty at the end of `text`.
Span next_json_value(std::string_view text, std::uint32_t begin);

struct JsonChild {
  std::string_view key;  // As written; empty in an array.
  Span value;
};

// Nothing if `container` is not a list of values between commas.
std::optional<std::vector<JsonChild>> json_children(std::string_view text, Span container);

// The value that `path` (`layers[2].png`) names, or the nearest one that encloses it.
Span locate_json(std::string_view text, Span root, std::string_view path);

}  // namespace cardlathe::design
