// The options that say what to render and where. One that was not given is empty, so a preset can fill it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/hash.h"
#include "base/words.h"
#include "cli/command.h"

namespace cardlathe::render {

// What the faces are made into.
enum class Form { faces, tts, sheets, gallery, contact };
constexpr auto words_of(Form) { return words("faces", "tts", "sheets", "gallery", "contact"); }

// What the command line names as the place to write.
enum class Destination { folder, image, pdf, page, goldens };

struct RenderOptions {
  std::string output;
  std::string preset;
  std::string as;
  std::string base_url;
  std::optional<int> jobs;

  std::vector<std::string> decks;
  std::optional<std::string> row_ranges;
  std::string changed_since;
  std::string shard;
  bool omit_errors = false;
  bool default_backs = false;

  std::optional<double> given_dpi;
  std::string size;
  bool no_art = false;
  bool round_corners = false;
  bool opaque = false;
  std::string turn;
  std::optional<double> bleed;
  bool guides = false;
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

  std::string check;
  bool update = false;
  std::optional<double> tolerance;
  std::string report;

  // settle() works these out.
  Destination destination = Destination::folder;
  Form form = Form::faces;
  double dpi = 300;
  Hash look;  // Of every option that changes a face's file.

  // All of them, then the groups that they are checked in.
  std::vector<cli::Option> rows();
  std::vector<cli::Option> face_rows();
  std::vector<cli::Option> image_rows();
  std::vector<cli::Option> printer_rows();
  std::vector<cli::Option> sheet_rows();
  std::vector<cli::Option> pdf_rows();
  std::vector<cli::Option> check_rows();

  int threads() const;
};

// Its value as text; nothing if it was not given.
std::optional<std::string> given_value(const cli::Option& row);

// With the preset applied, or the first thing that is wrong with them, taken together.
Result<RenderOptions, Diagnostic> settle(RenderOptions options);

}  // namespace cardlathe::render
