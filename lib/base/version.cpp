#include "base/version.h"

namespace cardlathe::inline base {

std::string_view version() { return CARDLATHE_VERSION; }

}  // namespace cardlathe::inline base
