// The version number of this build.
#pragma once

#include <string_view>

namespace cardlathe::inline base {

std::string_view version();

}  // namespace cardlathe::inline base
