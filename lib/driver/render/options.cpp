#include "driver/render/options.h"

#include "base/ordered_jobs.h"
#include "driver/render/presets.h"

namespace cardlathe::driver {
namespace {

constexpr double kMaxDpi = 2400;
constexpr int kMaxJobs = 256;

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  for (const Preset& preset : kPresets) names.emplace_back(preset.name);
  return names;
}

}  // namespace

std::vector<Option> RenderOptions::rows() {
  return {
      {"-o,--output", "PATH",
       "DIR/ for a PNG of each face, FILE.pdf for print sheets, FILE.png or - for one card's front", &output},
      {"--dpi", "N", "Pixels to the inch (300)", &dpi},
      {"-j,--jobs", "N", "Threads to use (one for each core)", &jobs},
      {"--deck", "NAME", "Only this deck; may be repeated", &decks},
      {"--rows", "RANGES", "Only these rows, such as 1-9,12 or 20-", &row_ranges},
      {"--paper", "PAPER", "For a PDF: a4 (the default), letter, a3, WxH in mm, or card for a face a page",
       &paper},
      {"--for", "PRESET", "What the output is for: screen rounds the corners of a pack's cards", &preset,
       preset_names()},
      {"--size", "SIZE", "poker stretches 63 x 88 mm cards to 63.5 x 88.9", &size, {"standard", "poker"}},
      {"--no-art", "",
       "Draws a pack's cards on transparency without their art, whose place goes in the manifest", &no_art},
      {"--check", "DIR", "Compare the faces with the goldens in DIR, and write nothing", &check},
      {"--update", "", "With --check: make the goldens match", &update},
      {"--tolerance", "PERCENT", "With --check: the share of a face's pixels that may differ (0)",
       &tolerance},
  };
}

std::optional<Diagnostic> RenderOptions::validate() const {
  const auto usage = [](std::string message, std::string hint = {}) {
    return fatal(code::kUsage, std::move(message), std::move(hint));
  };
  if (output.empty() && check.empty())
    return usage("nothing says where to write",
                 "add `-o out/` for PNG faces or `-o deck.pdf` for print sheets");
  if (!output.empty() && !check.empty()) return usage("--check writes no output, so it cannot go with -o");
  if (check.empty() && (update || tolerance))
    return usage(fmt::format("{} needs --check DIR", update ? "--update" : "--tolerance"));
  if (tolerance && !(*tolerance >= 0 && *tolerance <= 100)) return usage("--tolerance must be from 0 to 100");
  if (!(dpi >= 1 && dpi <= kMaxDpi))
    return usage(fmt::format("--dpi must be from 1 to the limit of {}", kMaxDpi));
  if (jobs && (*jobs < 1 || *jobs > kMaxJobs))
    return usage(fmt::format("--jobs must be from 1 to the limit of {}", kMaxJobs));
  return std::nullopt;
}

int RenderOptions::threads() const { return jobs.value_or(std::min(available_cores(), kMaxJobs)); }

}  // namespace cardlathe::driver
