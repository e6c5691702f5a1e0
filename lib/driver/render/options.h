// The options that say what to render and where.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/command.h"

namespace cardlathe::driver {

struct RenderOptions {
  std::string output;
  double dpi = 300;
  std::optional<int> jobs;
  std::vector<std::string> decks;
  std::optional<std::string> row_ranges;
  std::string paper;
  std::string preset;
  std::string size;
  bool no_art = false;
  std::string check;
  bool update = false;
  std::optional<double> tolerance;

  std::vector<Option> rows();
  // The first thing that is wrong with them, taken together.
  std::optional<Diagnostic> validate() const;
  int threads() const;
};

}  // namespace cardlathe::driver
