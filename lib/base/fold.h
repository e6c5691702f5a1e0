// Unicode case folding, for comparing names.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::inline base {

// Equal for texts that differ only in letter case or in how their characters are composed.
std::string fold(std::string_view text);

}  // namespace cardlathe::inline base
