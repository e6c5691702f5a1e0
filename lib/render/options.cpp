#include "render/options.h"

#include "base/strings.h"
#include "output/png/image_file.h"
#include "output/print/page_grid.h"
#include "output/print/products.h"
#include "render/presets.h"

namespace cardlathe::render {
namespace {

template <class Enum>
std::vector<std::string> choices() {
  constexpr auto kWords = words_of(Enum{});
  return {kWords.begin(), kWords.end()};
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  for (const Preset& preset : kPresets) names.emplace_back(preset.name);
  return names;
}

std::optional<std::string> text_of(const auto& value) { return fmt::format("{}", value); }
std::optional<std::string> text_of(bool flag) { return flag ? std::optional("") : std::nullopt; }
std::optional<std::string> text_of(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}
std::optional<std::string> text_of(const std::vector<std::string>& texts) {
  return text_of(join(texts, ","));
}
template <class T>
std::optional<std::string> text_of(const std::optional<T>& value) {
  return value ? text_of(*value) : std::nullopt;
}

}  // namespace

std::vector<cli::Option> RenderOptions::rows() {
  std::vector<cli::Option> all = {
      {"-o,--output", "PATH",
       "DIR/ for a picture of each face, FILE.pdf for print, FILE.png or - for one card's front", &output},
      {"--for", "PRESET", "Sets the options that a shop, a virtual table or a purpose needs", &preset,
       preset_names()},
      {"--as", "FORM", "What to make of the pictures", &as, choices<Form>()},
      {"--base-url", "URL", "With --as tts: where the files will be served from", &base_url},
      {"-j,--jobs", "N", "Threads to use (one for each core)", &jobs},
      {"--deck", "NAME", "Only this deck; may be repeated", &decks},
      {"--rows", "RANGES", "Only these rows, such as 1-9,12 or 20-", &row_ranges},
      {"--changed-since", "DIR", "Only the cards that differ from those rendered into DIR", &changed_since},
      {"--shard", "I/N", "Only the Ith of N equal shares of the cards", &shard},
      {"--omit-errors", "", "Leaves out cards with errors, rather than drawing placeholders", &omit_errors},
      {"--default-backs", "", "Writes the default back too, for cards without one of their own",
       &default_backs},
  };
  for (const auto& group : {face_rows(), image_rows(), pdf_rows(), check_rows()})
    all.insert(all.end(), group.begin(), group.end());
  return all;
}

std::vector<cli::Option> RenderOptions::face_rows() {
  return {
      {"--dpi", "N", "Pixels to the inch (300; with --cmyk, 600)", &given_dpi},
      {"--size", "SIZE", "poker stretches 63 x 88 mm cards to 63.5 x 88.9", &size, {"standard", "poker"}},
      {"--no-art", "",
       "Draws a pack's cards on transparency without their art, whose place goes in the manifest", &no_art},
      {"--round-corners", "", "Rounds the corners of a pack's cards, for screens", &round_corners},
      {"--opaque", "", "Square corners and a white ground, whatever the deck says", &opaque},
      {"--turn",
       "TO",
       "Turns sideways cards to stand upright, or as their deck does",
       &turn,
       {"portrait", "deck", "never"}},
      {"--bleed", "MM", "Art past the trim: what the deck drew there, then its edge mirrored", &bleed},
      {"--guides", "", "Draws the trim line and the safe zone, for proofs", &guides},
      {"--safe", "MM", "The safe zone's inset for --guides (the deck's, else 3.175)", &safe},
      {"--min-dpi", "N", "Warns of pictures that have fewer pixels to the inch", &min_dpi},
  };
}

std::vector<cli::Option> RenderOptions::image_rows() {
  return {
      {"--format", "FORMAT", "Of pictures", &format, choices<png::ImageFormat>()},
      {"--quality", "N", "Of JPEG and WebP, from 1 to 100 (90); WebP is lossless at 100", &quality},
      {"--png", "EFFORT", "How hard to compress PNGs", &png, {"fast", "small"}},
      {"--products", "SHOP", "Gives each face the size and bleed of this shop's product", &products,
       choices<print::Shop>()},
      {"--max-side", "PIXELS", "Lowers the resolution of a face or a sheet to fit (for sheets, 4096)",
       &max_side},
  };
}

std::vector<cli::Option> RenderOptions::printer_rows() {
  return {
      {"--orientation", "WAY", "Of the paper", &orientation, choices<print::Orientation>()},
      {"--back-offset", "X,Y", "Moves back pages right and down, in mm; see `cardrender calibrate`",
       &back_offset},
      {"--back-skew", "DEGREES", "Turns back pages clockwise", &back_skew},
  };
}

std::vector<cli::Option> RenderOptions::sheet_rows() {
  std::vector<cli::Option> all = {
      {"--margin", "MM", "The least room between the cards and the paper's edge (5)", &margin},
      {"--gap", "MM", "Between cards (0)", &gap},
      {"--marks", "KIND", "Where to cut", &marks, choices<print::Marks>()},
      {"--marks-on", "SIDE", "Which pages have marks", &marks_on, choices<print::Sides>()},
      {"--labels", "", "Numbers each sheet in its margin", &labels},
  };
  std::ranges::move(printer_rows(), std::back_inserter(all));
  return all;
}

std::vector<cli::Option> RenderOptions::pdf_rows() {
  std::vector<cli::Option> all = {
      {"--paper", "PAPER", "For a PDF: a4 (the default), letter, a3, WxH in mm, or card for a face a page",
       &paper},
      {"--backs", "HOW", "Where backs are printed", &backs, choices<print::Backs>()},
      {"--order", "ORDER", "Of the two sides", &order, {"front-back", "back-front"}},
      {"--outline-text", "", "Draws text as shapes, so that the PDF has no fonts", &outline_text},
      {"--cmyk", "PROFILE.icc", "Converts to this press's inks, with black text in K alone", &cmyk},
      {"--ink-limit", "PERCENT", "With --cmyk: warns of faces whose inks add up to more", &ink_limit},
  };
  std::ranges::move(sheet_rows(), std::back_inserter(all));
  return all;
}

std::vector<cli::Option> RenderOptions::check_rows() {
  return {
      {"--check", "DIR", "Compare the faces with the goldens in DIR, and write nothing", &check},
      {"--update", "", "With --check: make the goldens match", &update},
      {"--tolerance", "PERCENT", "With --check: the share of a face's pixels that may differ (0)",
       &tolerance},
      {"--report", "DIR", "With --check: write index.html with the differences, and junit.xml", &report},
  };
}

std::optional<std::string> given_value(const cli::Option& row) {
  return std::visit([](const auto* value) { return text_of(*value); }, row.target);
}

}  // namespace cardlathe::render
