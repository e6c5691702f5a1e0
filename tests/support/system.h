// Where tests must ask Linux and macOS in different ways.
#pragma once

#include <string>

#include "support/support.h"

namespace cardlathe::test {

#ifdef __APPLE__
constexpr bool kOnMac = true;
#else
constexpr bool kOnMac = false;
#endif

// The libraries that one of the tools loads when it starts.
inline std::string linked_libraries(const std::string& name) {
  return shell((kOnMac ? "otool -L '" : "ldd '") + tool(name) + "'").out;
}

}  // namespace cardlathe::test
