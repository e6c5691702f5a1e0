#include "base/on_demand.h"

#include <utility>

namespace cardlathe::inline base {

void* load_library(std::string_view name) {
  constexpr std::pair<std::string_view, const char*> kFiles[] = {CARDLATHE_LIBRARY_FILES};
  for (const auto& [library, file] : kFiles) {
    if (library == name) return dlopen(file, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
  }
  return nullptr;
}

}  // namespace cardlathe::inline base
