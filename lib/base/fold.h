// Unicode case folding, for comparing names.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::inline base {

// Equal for texts that differ only in letter case or in how their characters are composed.
std::string fold(std::string_view text);
// Equal for names that macOS takes for one file. Unlike fold(), it keeps `²` apart from `2`.
std::string fold_file_name(std::string_view name);

}  // namespace cardlathe::inline base
