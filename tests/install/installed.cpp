#include "installed.h"

#include <doctest/doctest.h>

#include "driver/cardrender.h"
#include "driver/tmplc.h"
#include "driver/untapc.h"

namespace cardlathe::test {

const Path& installed() {
  static const Scratch kScratch;
  static const Path kPrefix = [] {
    // By component, which leaves alone the install_manifest.txt of a real install.
    for (const char* component : {"tools", "library"})
      must_run(fmt::format("cmake --install '{}' --prefix '{}' --component {}", tool(".."),
                           kScratch / "first", component));
    std::filesystem::rename(kScratch / "first", kScratch / "moved here");
    return kScratch / "moved here";
  }();
  return kPrefix;
}

std::string must_run(const std::string& command) {
  const Outcome outcome = shell(command);
  INFO(command, "\n", outcome.out, outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

std::vector<driver::Program> programs() {
  return {driver::cardrender_program(), driver::tmplc_program(), driver::untapc_program()};
}

}  // namespace cardlathe::test
