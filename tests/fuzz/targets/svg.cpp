// An SVG picture: its text and links are embedded, then it becomes scene items, or librsvg draws what the
// filter lets through.
#include "drawing/svg/svg.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

constexpr int kPixelsAcross = 16;

void run(std::string_view input) {
  const auto standalone = svg::make_standalone(input, {});
  const Result<assets::PictureInfo> picture = svg::inspect(standalone && *standalone ? **standalone : input);
  if (picture) static_cast<void>(svg::rasterize(*picture, {0, 0, 1, 1}, kPixelsAcross, kPixelsAcross, {}));
}

Inputs seeds() {
  return texts_under("tests/render", ".svg") + texts_under("tests/drawing/svg", ".svg") +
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
