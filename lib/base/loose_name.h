// A Mac or Windows finds a file by a name that Linux would not. Projects made there must work here too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace cardlathe::inline base {

// Without outer spaces, and with slashes for backslashes.
std::string tidy_path(std::string_view written);
// Equal for paths that differ only in that, in letter case or in Unicode form.
std::string loose_name(std::string_view written);
// For a name that loosely fits all of `paths`.
Failure fits_several(const std::vector<std::string>& paths);

}  // namespace cardlathe::inline base
