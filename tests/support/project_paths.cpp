// The only test code that is compiled with the checkout's paths, so that the rest can be cached.
#include "support/support.h"

namespace cardlathe::test {

Path project_path(const Path& relative) { return Path(PROJECT_DIR) / relative; }

std::string tool(const std::string& name) { return Path(BIN_DIR) / name; }

}  // namespace cardlathe::test
