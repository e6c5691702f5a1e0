// The options that every command takes.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

struct CommonOptions {
  std::string diagnostics = "text";
  bool strict = false;

  std::vector<Option> rows() {
    constexpr auto kFormats = words_of(DiagnosticFormat{});
    return {{"--diagnostics",
             "FORMAT",
             "How to print errors and warnings",
             &diagnostics,
             {kFormats.begin(), kFormats.end()}},
            {"--strict", "", "Fail on warnings too", &strict}};
  }
};

}  // namespace cardlathe::cli
