// The text of Magic Set Editor's files: blocks of `key: value` that tabs indent, and values with tags.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/source.h"

namespace cardlathe::designer {

// A line that is not indented, and those under it. Keys are in lower case, with spaces for underscores.
struct MseBlock {
  std::string key;
  std::string value;
  Span span;
  std::map<std::string, std::string> fields;  // Each with all that is indented beneath it.

  // As written; empty if there is none.
  std::string_view operator[](const std::string& field) const;
};

std::vector<MseBlock> read_mse_blocks(const Source& source);

enum class Emphasis { dropped, kept };
// Without its tags, and with symbols in braces. Emphasis that is kept is `<i>` and `<b>`.
std::string mse_text(std::string_view tagged, Emphasis emphasis = Emphasis::dropped);
// `2W/UH/G` gives `{2}{W/U}{G/P}`.
std::string mse_symbols(std::string_view written);

}  // namespace cardlathe::designer
