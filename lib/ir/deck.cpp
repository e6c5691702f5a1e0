#include "ir/deck.h"

#include "base/files.h"

namespace cardlathe::ir {

std::string source_label(const std::string& path) {
  return real_path(Path(path).parent_path()).filename() / Path(path).filename();
}

}  // namespace cardlathe::ir
