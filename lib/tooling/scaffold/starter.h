// A working project from a sheet that no template has seen.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "tooling/scaffold/new_files.h"

namespace cardlathe::scaffold {

struct StarterOptions {
  std::string folder;
  std::string sheet;  // Empty for a sample.
  std::string tab;
  std::string encoding;
  std::string font;  // A file for all text, in place of the bundled fonts.
};

// Gives nothing once it has reported an error.
std::optional<NewProject> make_starter(const StarterOptions& options, Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::scaffold
