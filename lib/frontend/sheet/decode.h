// Bytes to UTF-8: by their byte order mark, else by the named encoding, else as they are. Nothing is guessed.
#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.h"

namespace cardlathe::sheet {

std::optional<Source> decode(const std::string& file, std::string bytes, const std::string& encoding,
                             Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
