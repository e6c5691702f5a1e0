#include "base/strings.h"
#include "cli/cardrender/cardrender.h"
#include "cli/cardrender/flags.h"
#include "cli/source.h"
#include "drawing/icons/catalogue_deck.h"
#include "drawing/icons/icon_font.h"
#include "render/pipeline.h"

namespace cardlathe::cli {
namespace {

struct IconsOptions {
  RenderFlags output;
  std::vector<std::string> styles;
  std::string icon_font;
};

int run_icons(IconsOptions options, Context& context) {
  std::vector<ir::IconStyle> styles(std::max<std::size_t>(options.styles.size(), 1),
                                    ir::IconStyle::flat_dark);
  std::ranges::transform(options.styles, styles.begin(),
                         [](const std::string& word) { return *from_word<ir::IconStyle>(word); });
  // Each card is a whole page already.
  if (options.output.paper.empty() && ascii_lower(options.output.output).ends_with(".pdf"))
    options.output.paper = "card";
  const Result<render::Plan, Diagnostic> plan = make_plan(options.output);
  if (!succeeded(plan, context.reporter)) return kExitUsage;
  render::render(*plan, context, [&](ir::Sink& sink) {
    icons::with_icon_fonts(options.icon_font, context.files, sink,
                           [&](ir::Sink& pages) { icons::write_icon_pages(styles, pages); });
  });
  return kExitDone;
}

}  // namespace

Command cardrender_icons_command() {
  const auto options = std::make_shared<IconsOptions>();
  std::vector<Option> rows = options->output.rows();
  rows.push_back({"--style", "STYLE", "The style to list the icons in (flat_dark); may be repeated",
                  &options->styles, choices_of<ir::IconStyle>()});
  rows.push_back(icon_font_option(options->icon_font));
  return {"icons",
          "Prints the catalogue of built-in icons with their codes",
          {"cardrender icons -o icons.pdf", "cardrender icons --style round_heavy -o icons.pdf"},
          std::move(rows),
          [options](Context& context) { return run_icons(*options, context); }};
}

}  // namespace cardlathe::cli
