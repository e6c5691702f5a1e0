// What is said about an SVG that cannot be drawn as it asks, and how a part of one is drawn.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

struct Picture : Project {
  Picture() { write("deck.goblin", goblin_deck(kPictureFace)); }

  Outcome render(const std::string& body, const std::string& src = "a.svg") const {
    write("a.svg", body.starts_with("<svg") ? body : svg_of(body));
    write("S.csv", "a\n" + src + "\n");
    return run("cardrender deck.goblin --dpi 254 -o -");
  }
};

constexpr Color kRed = Color::rgb(0xFF0000);
constexpr Color kBlue = Color::rgb(0x0000FF);

}  // namespace

TEST_CASE_FIXTURE(Picture, "what a browser would draw otherwise is named in a warning") {
  const std::pair<std::string, std::string> cases[] = {
      {"<rect width='5' height='5' fill='oklch(0.6 0.2 29)'/>", "oklch"},
      {"<style>rect{stroke-width:calc(1px + 1px)}</style><rect width='5' height='5'/>", "calc"},
      {"<svg viewBox='0 0 9 9' style='background:blue'/>", "`background`"},
      {"<symbol id='s' viewBox='0 0 1 1'><circle r='4'/></symbol><use href='#s'/><text/>", "`<symbol>` `s`"},
      {"<rect width='5' height='5' style='mix-blend-mode:plus-lighter'/>", "plus-lighter"},
      {"<path d='M0 0H1V1' stroke='red' transform='scale(2 5)' vector-effect='non-scaling-stroke'/>",
       "non-scaling"},
      {"<filter id='f'><feGaussianBlur stdDeviation='1 0'/></filter>"
       "<rect width='5' height='5' filter='url(#f)' transform='rotate(9)'/>",
       "uneven blur"},
      {"<flowRoot font-size='1'><flowRegion><path d='M0 0H4V9H0ZM5 0H9V9H5Z'/></flowRegion>"
       "<flowPara>a b</flowPara></flowRoot>",
       "shape with gaps"},
      {"<text x='1 3' y='5' font-size='3' alignment-baseline='middle'>ab</text>", "alignment-baseline"}};
  for (const auto& [body, named] : cases) {
    const Outcome outcome = render(body);
    INFO(outcome.err);
    CHECK(outcome.status == 0);
    CHECK(has(outcome.err, "R040"));
    CHECK(has(outcome.err, named));
  }
}

TEST_CASE_FIXTURE(Picture, "what makes no difference gives no warning") {
  for (const char* body :
       {"<rect width='5' height='5' fill='red' style='fill:color(display-p3 1 0 0)'/>",
        "<rect width='5' height='5' style='fill:red;fill:oklch(0.6 0.2 29);font-stretch:condensed'/>",
        "<defs><rect width='5' height='5' fill='oklch(0.6 0.2 29)'/></defs>",
        "<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></symbol><use href='#s'/>",
        "<g font-family='Runic'><text y='5' font-size='3' font-family='Runic, Spectral'>a</text></g>"})
    CHECK(render(body).err == "");
}

TEST_CASE_FIXTURE(Picture,
                  "an absent font is named, whether the text becomes outlines or not, and behind a pipe") {
  for (const char* body :
       {"<text y='5' font-size='3' font-family=\"'Runic Tall', serif\">ab</text>",
        "<text x='1 3' y='5' font-size='3' font-family='Runic Tall'>ab</text>",
        "<defs><text id='t' y='5' font-size='3'>ab</text></defs><use href='#t' font-family='Runic Tall'/>"}) {
    CHECK(has(render(body).err, "text in `Runic Tall`"));
    CHECK(has(run("tmplc build deck.goblin | cardrender - -o -").err, "R041"));
  }
}

TEST_CASE_FIXTURE(Picture, "a PDF keeps the colours beyond a hard edge at either end of a gradient") {
  render(
      "<linearGradient id='g'><stop offset='.5' stop-color='red'/><stop offset='.5' stop-color='blue'/>"
      "</linearGradient><rect width='10' height='10' fill='url(#g)'/>");
  check_done("cardrender deck.goblin -o a.pdf");
  const assets::Bitmap page = rasterized(*this / "a.pdf", 1, 100);
  const auto pixels_of = [&](std::uint32_t pixel) {
    std::ptrdiff_t count = 0;
    for (int y = 0; y < page.height; ++y) count += std::count(page.row(y), page.row(y) + page.width, pixel);
    return count;
  };
  CHECK(pixels_of(0xFFFF0000) > 2500);
  CHECK(pixels_of(0xFF0000FF) > 2500);
}

TEST_CASE_FIXTURE(Picture, "a part of an SVG is drawn alone and fills the box") {
  const std::string sheet =
      "<linearGradient id='g'><stop stop-color='red'/></linearGradient><rect width='10' height='10' "
      "fill='lime'/>"
      "<g transform='translate(20 1)'><rect id='off' width='2' height='2' fill='url(#g)'/></g>"
      "<g xmlns:i='i' i:label='Old stone' style='display:none'><path d='M1 2H3' stroke='blue' "
      "stroke-width='2'/></g>"
      "<clipPath id='c'><rect width='2' height='2'/></clipPath><circle id='cut' r='9' clip-path='url(#c)' "
      "fill='red'/>"
      "<symbol id='sprite' viewBox='0 0 4 4'><rect width='1' height='1' fill='blue'/></symbol>"
      "<text y='5' font-family='Runic'>other</text>";
  for (const auto& [name, color] :
       {std::pair("off", kRed), {"Old stone", kBlue}, {"cut", kRed}, {"sprite", kBlue}}) {
    const Outcome outcome = render(sheet, fmt::format("a.svg#{}", name));
    INFO(std::string(name));
    REQUIRE(outcome.err == "");
    const assets::Bitmap face = decode(outcome.out);
    CHECK(near(color_at(face, 0.03, 0.03), color));
    CHECK(near(color_at(face, 0.97, 0.97), color));
  }
  const Outcome unknown = render(sheet, "a.svg#sprit");
  CHECK(unknown.status == 1);
  CHECK(has(unknown.err, "did you mean `sprite`?"));
}

}  // namespace cardlathe::test
