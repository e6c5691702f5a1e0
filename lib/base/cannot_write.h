// The diagnostic for a file that could not be written.
#pragma once

#include "base/diagnostic.h"
#include "base/files.h"

namespace cardlathe::inline base {

inline Diagnostic cannot_write(const Path& path, const Failure& cause) {
  return fatal(code::kCannotWrite, fmt::format("cannot write `{}`: {}", path.native(), cause.message));
}

}  // namespace cardlathe::inline base
