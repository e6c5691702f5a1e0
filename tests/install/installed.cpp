#include "installed.h"

#include <doctest/doctest.h>

#include "cli/cardrender/cardrender.h"
#include "cli/tmplc/tmplc.h"
#include "cli/untapc/untapc.h"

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

std::vector<cli::Program> programs() {
  return {cli::cardrender_program(), cli::tmplc_program(), cli::untapc_program()};
}

}  // namespace cardlathe::test
