// A working project from a sheet that no template has seen.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "tooling/scaffold/new_files.h"

namespace cardlathe::scaffold {

constexpr int kLastHeaderRow = 1000;

struct StarterOptions {
  std::string folder;
  std::optional<std::string> sheet;  // Else a sample.
  std::optional<int> header_row;
  bool no_header = false;
  bool fetch = false;  // Whether `sheet` may be a URL.
  std::string tab;
  std::string encoding;
  std::string font;  // A file for all text, in place of the bundled fonts.
};

// Gives nothing once it has reported an error.
std::optional<NewProject> make_starter(const StarterOptions& options, Files& files, Diagnostics& diagnostics);

}  // namespace cardlathe::scaffold
