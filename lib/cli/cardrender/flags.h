// The flags of `cardrender` as they were typed. One that was not given is empty, so a preset can fill it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/words.h"
#include "cli/command.h"
#include "render/plan.h"

namespace cardlathe::cli {

enum class PngEffort { fast, small };
constexpr auto words_of(PngEffort) { return words("fast", "small"); }

enum class SideOrder { front_back, back_front };
constexpr auto words_of(SideOrder) { return words("front-back", "back-front"); }

struct RenderFlags {
  std::string output;
  std::string preset;
  std::string as;
  std::string base_url;
  bool cells = false;
  bool force = false;
  std::optional<int> jobs;

  std::vector<std::string> decks;
  std::optional<std::string> row_ranges;
  std::string changed_since;
  std::string shard;
  bool omit_errors = false;
  bool keep_errors = false;
  bool default_backs = false;
  bool designed_backs = false;

  std::optional<double> dpi;
  std::string size;
  bool no_art = false;
  bool round_corners = false;
  bool opaque = false;
  std::string turn;
  std::optional<double> bleed;
  bool guides = false;
  std::string show;
  std::optional<double> safe;
  std::optional<double> min_dpi;

  std::string format;
  std::optional<int> quality;
  std::string png;
  std::string products;
  std::optional<int> max_side;

  std::string paper;
  std::string orientation;
  std::string backs;
  std::string order;
  std::string back_offset;
  std::optional<double> back_skew;
  std::optional<double> margin;
  std::optional<double> gap;
  std::string marks;
  std::string marks_on;
  bool labels = false;
  bool outline_text = false;
  std::string cmyk;
  std::optional<double> ink_limit;
  std::optional<double> max_dpi;

  bool tile = false;
  std::optional<double> overlap;
  std::string cutter;
  std::string cut_file;

  std::string check;
  bool update = false;
  bool exact = false;
  std::optional<double> tolerance;
  std::string report;

  // All of them, then the groups that they are listed and checked in.
  std::vector<Option> rows();
  std::vector<Option> output_rows();
  std::vector<Option> selection_rows();
  std::vector<Option> face_rows();
  std::vector<Option> image_rows();
  std::vector<Option> printer_rows();
  std::vector<Option> sheet_rows();
  std::vector<Option> pdf_rows();
  std::vector<Option> cutter_rows();
  std::vector<Option> check_rows();
};

// Applies the preset and checks the flags together. The failure is the first thing that is wrong with them.
Result<render::Plan, Diagnostic> make_plan(RenderFlags flags);

}  // namespace cardlathe::cli
