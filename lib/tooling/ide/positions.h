// Editors count lines and UTF-16 units from 0; the compilers count bytes, and their messages code points.
#pragma once

#include "base/json.h"
#include "tooling/ide/workspace.h"

namespace cardlathe::ide {

std::size_t utf16_length(std::string_view text);
Span span_of(const Place& place, const Source& source);

class Positions {
 public:
  Positions(const Source& source, const Workspace& workspace);

  // Beyond the end of a line or of the text, that end. Nothing for what is no position.
  std::optional<std::uint32_t> offset(const Json& position) const;
  Json range(Span span);
  // Offsets that ascend along one line cost no more than the line.
  int character(std::uint32_t offset);

 private:
  Json position(std::uint32_t offset);

  const Source& source_;
  bool marked_ = false;
  std::uint32_t last_offset_ = UINT32_MAX;
  int last_character_ = 0;
};

// One of the `contentChanges` of `didChange`.
Status apply_change(const Json& change, const Path& path, Workspace& workspace);

}  // namespace cardlathe::ide
