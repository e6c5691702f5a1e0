#pragma once

#include "base/diagnostic.h"

namespace cardlathe::inline base {

// `place` is where the file was named, if that was in another file.
inline Diagnostic cannot_read(std::string_view file, std::string_view why, Place place = {}) {
  Diagnostic diagnostic = fatal(code::kCannotRead, fmt::format("cannot read `{}`: {}", file, why));
  diagnostic.place = std::move(place);
  return diagnostic;
}

}  // namespace cardlathe::inline base
