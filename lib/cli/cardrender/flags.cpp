#include "cli/cardrender/flags.h"

#include "cli/cardrender/presets.h"
#include "cli/jobs_option.h"
#include "output/print/bleed.h"
#include "render/targets/kinds.h"

namespace cardlathe::cli {
namespace {

constexpr double kMaxDpi = 2400;
constexpr int kMaxSide = 15'000;

std::vector<std::string> form_names() {
  std::vector<std::string> names;
  for (const render::OutputKind& kind : render::output_kinds()) {
    if (std::ranges::count(names, kind.form) == 0) names.emplace_back(kind.form);
  }
  return names;
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  for (const Preset& preset : kPresets) names.emplace_back(preset.name);
  return names;
}

}  // namespace

std::vector<Option> RenderFlags::rows() {
  return joined({grouped("What to make", output_rows()), grouped("Which cards", selection_rows()),
                 grouped("How faces look", face_rows()), grouped("Picture files", image_rows()),
                 grouped("Print PDFs", pdf_rows()), grouped("Sheets of paper", sheet_rows()),
                 grouped("Cutting machines", cutter_rows()), grouped("Goldens", check_rows())});
}

std::vector<Option> RenderFlags::output_rows() {
  return {
      {"-o,--output", "PATH",
       "DIR/ for a picture of each face, FILE.pdf for print, FILE.png or - for one card's front", &output},
      {"--for", "PRESET", "Sets the options that a shop, a virtual table or a purpose needs", &preset,
       preset_names()},
      {"--as", "FORM", "What to make of the pictures", &as, form_names()},
      {"--base-url", "URL", "With --for tts: where the files will be served from", &base_url},
      {"--cells", "",
       "With --for gallery: lets it hold and search every cell, not only the words on the cards", &cells},
      force_option(force),
      jobs_option(jobs),
  };
}

std::vector<Option> RenderFlags::selection_rows() {
  return {
      {"--deck", "NAME", "Only this deck; may be repeated", &decks},
      {"--rows", "RANGES", "Only these rows, such as 1-9,12 or 20-", &row_ranges},
      {"--changed-since", "DIR", "Only the cards that differ from those rendered into DIR", &changed_since},
      {"--shard", "I/N", "Only the Ith of N equal shares of the cards", &shard},
      {"--omit-errors", "", "Leaves out cards with any error, as PDFs, shops and virtual tables do",
       &omit_errors},
      {"--keep-errors", "", "Keeps cards with errors in those too, for proofs", &keep_errors},
      {"--default-backs", "", "Writes the default back too, for cards without one of their own",
       &default_backs},
      {"--designed-backs", "", "Writes the default back too, unless it is blank", &designed_backs},
  };
}

std::vector<Option> RenderFlags::face_rows() {
  return {
      within(1, kMaxDpi, {"--dpi", "N", "Pixels to the inch (300; with --cmyk, 600)", &dpi}),
      {"--no-art", "",
       "Draws a pack's cards on transparency without their art, whose place goes in the manifest", &no_art},
      {"--round-corners", "", "Rounds the corners of a pack's cards, for screens", &round_corners},
      {"--opaque", "", "Square corners and a white ground, whatever the deck says", &opaque},
      {"--turn", "TO", "Turns sideways cards to stand upright, or as their deck does", &turn,
       choices_of<render::Turn>()},
      within(
          0, print::kMaxBleed,
          {"--bleed", "MM", "Art past the trim: what the deck drew there, then its ground mirrored", &bleed}),
      {"--guides", "", "Draws the trim line and the safe zone, for proofs", &guides},
      {"--show", "LIST",
       "Draws boxes (each shape's outline, name and line), grid (the card's units) or boxes,grid", &show},
      within(0, 100, {"--safe", "MM", "Warns of text and icons nearer the trim; --guides draws it", &safe}),
      within(0, kMaxDpi,
             {"--min-dpi", "N", "Warns of pictures that have fewer pixels to the inch", &min_dpi}),
  };
}

std::vector<Option> RenderFlags::image_rows() {
  return {
      {"--format", "FORMAT", "Of pictures", &format, choices_of<png::ImageFormat>()},
      within(1, 100,
             {"--quality", "N", "Of JPEG and WebP, from 1 to 100 (90); WebP is lossless at 100", &quality}),
      {"--png", "EFFORT", "How hard to compress PNGs", &png, choices_of<PngEffort>()},
      {"--products", "SHOP", "Gives each face the size and bleed of this shop's product", &products,
       choices_of<print::Shop>()},
      within(16, kMaxSide,
             {"--max-side", "PIXELS", "Lowers the resolution of a face or a sheet to fit (for sheets, 4096)",
              &max_side}),
  };
}

std::vector<Option> RenderFlags::printer_rows() {
  return {
      {"--orientation", "WAY", "Of the paper", &orientation, choices_of<print::Orientation>()},
      {"--back-offset", "X,Y", "Moves back pages right and down, in mm; see `cardrender calibrate`",
       &back_offset},
      {"--back-skew", "DEGREES", "Turns back pages clockwise", &back_skew},
  };
}

std::vector<Option> RenderFlags::sheet_rows() {
  const std::vector<Option> all = {
      within(0, 1000,
             {"--margin", "MM", "The least room between the cards and the paper's edge (5)", &margin}),
      within(0, 1000, {"--gap", "MM", "Between cards (0)", &gap}),
      {"--marks", "KIND", "Where to cut", &marks, choices_of<print::Marks>()},
      {"--marks-on", "SIDE", "Which pages have marks", &marks_on, choices_of<print::Sides>()},
      {"--labels", "", "Numbers each sheet in its margin", &labels},
      {"--tile", "", "Spreads what is larger than the paper over several sheets", &tile},
      within(0, 100, {"--overlap", "MM", "With --tile: how much neighbouring sheets share (10)", &overlap}),
  };
  return joined({all, printer_rows()});
}

std::vector<Option> RenderFlags::pdf_rows() {
  return {
      {"--paper", "PAPER",
       "For a PDF: a4 (the default), letter, a3, legal, tabloid, WxH in mm, or card for a face a page",
       &paper},
      {"--backs", "HOW", "Where backs are printed", &backs, choices_of<print::Backs>()},
      {"--order", "ORDER", "Of the two sides", &order, choices_of<SideOrder>()},
      {"--outline-text", "", "Draws text as shapes, so that the PDF has no fonts", &outline_text},
      {"--cmyk", "PROFILE.icc", "Converts to this press's inks, with black text in K alone", &cmyk},
      within(100, 400,
             {"--ink-limit", "PERCENT", "With --cmyk: takes ink away where it adds up to more", &ink_limit}),
      within(1, kMaxDpi, {"--max-dpi", "N", "Lowers finer pictures to this (all but JPEGs: 600)", &max_dpi}),
  };
}

std::vector<Option> RenderFlags::cutter_rows() {
  return {
      {"--cutter", "MACHINE",
       "Adds a Silhouette's marks to a PDF, or fills a folder with sheets for a Cricut", &cutter,
       choices_of<print::Cutter>()},
      {"--cut-file", "FILE", "Also writes the cuts and folds at true size, as .svg or .dxf", &cut_file},
  };
}

std::vector<Option> RenderFlags::check_rows() {
  return {
      {"--check", "DIR", "Compare the faces with the goldens in DIR, and write nothing", &check},
      {"--update", "", "With --check: make the goldens match", &update},
      {"--exact", "", "With --check: forgive nothing, not even anti-aliasing", &exact},
      within(0, 100,
             {"--tolerance", "PERCENT", "With --check: the share of a face's pixels that may differ (0)",
              &tolerance}),
      {"--report", "DIR", "With --check: write index.html with the differences, and junit.xml", &report},
  };
}

}  // namespace cardlathe::cli
