#include "base/loose_name.h"

#include <fmt/format.h>

#include "base/fold.h"
#include "base/strings.h"

namespace cardlathe::inline base {

std::string tidy_path(std::string_view written) { return replace_all(trim(written), "\\", "/"); }

std::string loose_name(std::string_view written) { return fold(tidy_path(written)); }

Failure fits_several(const std::vector<std::string>& paths) {
  return {fmt::format("it could be {}; rename one, or write the name exactly", quoted_list(paths, "or"))};
}

}  // namespace cardlathe::inline base
