// An SVG picture: its text and links are settled, then comes the filter, and then librsvg on what it lets
// through.
#include "assets/svg_guard.h"
#include "assets/svg_renderer.h"
#include "fuzz/harness/target.h"
#include "svg/settle.h"

namespace cardlathe::fuzz {
namespace {

constexpr int kPixelsAcross = 16;

void run(std::string_view input) {
  const auto settled = svg::settle(input, {});
  const Result<assets::PictureInfo> picture = assets::inspect_svg(settled && *settled ? **settled : input);
  if (picture)
    static_cast<void>(assets::rasterize_svg(*picture, {0, 0, 1, 1}, kPixelsAcross, kPixelsAcross, {}));
}

Inputs seeds() {
  return texts_under("tests/render", ".svg") + texts_under("tests/safety", ".svg") +
         texts_under("examples/lanternfall", ".svg");
}

const Registration kTarget({"svg",
                            run,
                            seeds,
                            {},
                            {"url(#a)", "href=\"#a\"", "id=\"a\"", "<g>", "</g>", "&#x75;", "&a;", "\\75 ",
                             "/**/", "@import", "%", "em"}});

}  // namespace
}  // namespace cardlathe::fuzz
