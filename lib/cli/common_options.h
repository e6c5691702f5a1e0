// The options that every command takes.
#pragma once

#include "cli/command.h"

namespace cardlathe::cli {

struct CommonOptions {
  std::string diagnostics = "text";
  bool strict = false;

  std::vector<Option> rows() {
    return {{"--diagnostics", "FORMAT", "How to print errors and warnings", &diagnostics,
             choices_of<DiagnosticFormat>()},
            {"--strict", "", "Fails on warnings too", &strict}};
  }
};

}  // namespace cardlathe::cli
