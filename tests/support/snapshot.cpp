#include <doctest/doctest.h>

#include <cstdlib>

#include "base/staged_file.h"
#include "support/support.h"

namespace cardlathe::test {

void check_snapshot(const Path& input, std::string_view suffix, const std::string& actual) {
  const Path file = project_path(input).concat(suffix);
  if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) {
    std::filesystem::remove(file);
    if (!actual.empty()) REQUIRE(write_file(file, actual));
    return;
  }
  INFO(file.string());
  CHECK_EQ(actual, std::filesystem::exists(file) ? read_text(file) : "");
}

}  // namespace cardlathe::test
