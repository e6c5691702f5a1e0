// Reading a file that a command cannot do without.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "base/files.h"

namespace cardlathe::inline base {

// `named` is where the file was named, if that was in another file.
inline Diagnostic cannot_read(std::string_view file, std::string_view why, Place named = {}) {
  Diagnostic diagnostic = fatal(code::kCannotRead, fmt::format("cannot read `{}`: {}", file, why));
  diagnostic.place = std::move(named);
  return diagnostic;
}

inline std::optional<std::string> read_input(const Path& path, Files& files, Diagnostics& diagnostics,
                                             Place named = {}) {
  Result<std::string> bytes = files.read(path);
  if (bytes) return std::move(*bytes);
  diagnostics.add(cannot_read(path.native(), bytes.error().message, std::move(named)));
  return std::nullopt;
}

}  // namespace cardlathe::inline base
