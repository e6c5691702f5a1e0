// An SVG that the scene can say is drawn without librsvg, and must be the picture that librsvg would draw.
#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "drawing/svg/guard/guard.h"
#include "output/png/compare.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

const std::string kStops =
    "<stop stop-color='red'/><stop offset='40%' style='stop-color:#0f0;stop-opacity:.5'/>"
    "<stop offset='.4' stop-color='gold'/><stop offset='1' stop-color='blue'/>";
const std::string kSquare = "<rect x='1' y='1' width='8' height='8' ";
const std::string kZigzag = "<path d='M1 8L3 2 5 8 8 3' fill='none' stroke='teal' ";

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long drawings take two lines.
const std::string kSayable[] = {
    "<rect x='10%' y='1mm' width='7' height='5' rx='3' ry='1' fill='rgb(20%,40%,0%)'/>",
    "<circle cx='3' cy='3' r='20%' fill='rgba(0,0,200,.5)'/>",
    "<ellipse cx='6' cy='6' rx='3' ry='2' fill='Peru'/>",
    "<polygon points='5,0 8,10 0,4 10,4 2,10' fill-rule='evenodd'/><line x2='9' y2='5' stroke='red'/>",
    "<path d='M1 1h4q3 0 3 3t-2 4a2 1 30 1 1-4-2z' fill='tan' stroke='#123' paint-order='stroke'/>",
    kZigzag + "stroke-miterlimit='10' stroke-linecap='square'/>",
    kZigzag + "stroke-linejoin='bevel' stroke-dasharray='2,1' stroke-dashoffset='.5'/>",
    kZigzag + "stroke-linejoin='round' stroke-linecap='round' transform='skewX(9) scale(1 .5)'/>",
    "<g opacity='.5' stroke='red' color='blue'>" + kSquare + "fill='currentColor' opacity='.8'/></g>",
    "<style>g>.a{fill:red}#b{fill:blue}.a{stroke:lime!important}</style><g>" + kSquare +
        "class='a' style='stroke:red'/><circle id='b' class='a' r='4' fill='tan'/></g>",
    "<linearGradient id='g' y2='1'>" + kStops + "</linearGradient>" + kSquare +
        "fill='url(#g)' fill-opacity='.8'/>",
    "<linearGradient id='s'>" + kStops +
        "</linearGradient><radialGradient id='g' href='#s' gradientUnits='userSpaceOnUse' r='5' fx='3' "
        "gradientTransform='rotate(30 5 5)'/>" +
        kSquare + "fill='url(#g)' stroke='url(#s)'/>",
    "<defs><path id='p' d='M0 0H4V3z'/></defs><g fill='red'><use href='#p' x='1'/>"
    "<use href='#p' y='5' transform='rotate(-20)' fill='blue'/></g>",
    "<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></symbol><use href='#s' x='2' width='4' "
    "height='8'/>",
    "<svg x='2' width='4' height='9' viewBox='0 0 9 9' preserveAspectRatio='xMaxYMin slice'><circle "
    "r='9'/></svg>",
    "<path id='p' d='M0 0H9V9H0zM2 2H6V6H2z' fill='none'/><clipPath id='c' clip-rule='evenodd'>"
    "<use href='#p' x='1'/></clipPath><circle cx='5' cy='5' r='5' clip-path='url(#c)' "
    "transform='scale(.9)'/>",
    "<switch><foreignObject/><g visibility='hidden'><circle r='9'/>" + kSquare +
        "visibility='visible' fill='red'/></g><circle r='5'/></switch><text display='none'>a</text>"};
// NOLINTEND(bugprone-suspicious-missing-comma)

assets::Bitmap pixels_of(const Result<assets::PictureInfo>& picture, const scene::Tint& tint = {}) {
  REQUIRE(picture);
  Result<assets::Bitmap> bitmap = svg::rasterize(*picture, {0, 0, 1, 1}, 100, 100, tint);
  REQUIRE(bitmap);
  return std::move(*bitmap);
}

void check_both_ways(const std::string& text, const scene::Tint& tint = {}) {
  INFO(text);
  const Result<assets::PictureInfo> picture = svg::inspect(text);
  const assets::Bitmap ours = pixels_of(picture, tint);
  CHECK(picture->svg->shapes != nullptr);
  CHECK(png::compare(ours, pixels_of(svg::inspect(svg_of("")))).percent > 1);
  CHECK(png::compare(ours, pixels_of(svg::inspect_for_librsvg(text), tint)).percent < 0.5);
}

struct Drawn : Project {
  Drawn() {
    write("deck.goblin", goblin_deck(kPictureFace));
    write("S.csv", "a\na.svg\n");
  }
};

}  // namespace

TEST_CASE("scene items give the picture that librsvg gives") {
  for (const std::string& body : kSayable) check_both_ways(svg_of(body));
  check_both_ways(svg_of(kSquare + "fill='currentColor'/><circle r='4' color='red' fill='currentColor'/>"),
                  {Color::rgb(0x3060C0), TintMode::current_color});
  for (const Path& file : files_under("examples", ".svg")) {
    const std::string text = read_text(file);
    if (const auto picture = svg::inspect(text); picture && picture->svg->shapes) check_both_ways(text);
  }
}

TEST_CASE("so they do under any mix of inherited properties") {
  const char* attributes[] = {"fill='red'",
                              "fill='none' stroke='navy'",
                              "opacity='.7'",
                              "stroke-opacity='.4'",
                              "style='stroke:green;stroke-width:.6'",
                              "transform='rotate(20 5 5)'",
                              "stroke-dasharray='1'",
                              "fill-rule='evenodd'",
                              "style='fill:inherit'",
                              "style='paint-order:stroke;stroke-linejoin:round'"};
  std::minstd_rand random(1);
  for (int round = 0; round < 30; ++round) {
    std::string body = "<path d='M5 1L8 9 1 4H9L2 9z'/>";
    for (int level = 0; level < 4; ++level)
      body = fmt::format("<g {}>{}</g>", attributes[random() % std::size(attributes)], body);
    check_both_ways(svg_of(body));
  }
}

TEST_CASE("a fill's edge is smooth wherever its stroke does not hide it") {
  for (const char* stroke :
       {"", "stroke-width='.05'", "stroke-opacity='.2'", "stroke-dasharray='1'", "stroke-linejoin='bevel'",
        "transform='scale(1 .3)'", "transform='matrix(1 .8 .8 1 -3 -3)'"}) {
    for (const char* path : {"M1 2L9 1 3 4C9 3 9 9 2 8z", "M1 2L9 1 8 9"}) {
      const std::string text = svg_of(fmt::format(
          "<g stroke='gold' stroke-width='.2' stroke-linejoin='round'><path d='{}' {}/></g>", path, stroke));
      INFO(text);
      CHECK(png::compare(pixels_of(svg::inspect(text)), pixels_of(svg::inspect_for_librsvg(text))).pixels <
            4);
    }
  }
}

TEST_CASE("whatever is off the allow-list sends all of the SVG to librsvg") {
  const std::string others[] = {
      "<text>a</text>",
      "<unknown/>",
      kSquare + "unknown='1'/>",
      kSquare + "style='x:2px'/>",
      kSquare + "style='transform:scale(2)'/>",
      kSquare + "transform='scale(2'/>",
      kSquare + "fill='hsl(0,50%,50%)'/>",
      kSquare + "stroke-width='1em'/>",
      kSquare + "filter='blur(1px)'/>",
      kSquare + "style='mix-blend-mode:multiply'/>",
      kSquare + "><set attributeName='x' to='2'/></rect>",
      kZigzag + "stroke-dasharray='1 2 3'/>",
      "<path d='M0 0H5V5L'/>",
      "<circle r='1e5'/>",
      "<style>rect:first-child{fill:red}</style>",
      "<pattern id='p'/>" + kSquare + "fill='url(#p)'/>",
      "<linearGradient id='g' spreadMethod='repeat'>" + kStops + "</linearGradient>" + kSquare +
          "fill='url(#g)'/>",
      "<clipPath id='c'><circle r='1'/><circle r='2'/></clipPath>" + kSquare + "clip-path='url(#c)'/>"};
  for (const std::string& body : others) {
    const Result<assets::PictureInfo> picture = svg::inspect(svg_of("<circle r='1'/>" + body));
    INFO(body);
    REQUIRE(picture);
    CHECK(picture->svg->shapes == nullptr);
  }
}

TEST_CASE("a symbol is cut off at its edges, as in a browser") {
  const auto shown = [](const std::string& body) { return pixels_of(svg::inspect(svg_of(body))); };
  CHECK(png::compare(shown("<symbol id='s' viewBox='0 0 1 1'><circle r='4'/></symbol>"
                           "<use href='#s' x='1' y='1' width='8' height='8'/>"),
                     shown(kSquare + "/>"))
            .pixels == 0);
}

TEST_CASE_FIXTURE(Drawn, "scene items look the same in a PDF") {
  std::string rows = "a\n";
  for (std::size_t i = 0; i < std::size(kSayable); ++i) {
    write(fmt::format("{}.svg", i), svg_of(kSayable[i]));
    rows += fmt::format("{}.svg\n", i);
  }
  write("S.csv", rows);
  check_done("cardrender deck.goblin --dpi 400 -o faces/ && cardrender deck.goblin --paper card -o deck.pdf");
  int page = 0;
  for (const Path& face : files_under(*this / "faces", ".png")) {
    INFO(kSayable[page]);
    CHECK(worst_block(decode(read_text(face)), rasterized(*this / "deck.pdf", ++page, 400), 0, 0) < 8);
  }
  CHECK(page == std::size(kSayable));
}

TEST_CASE_FIXTURE(Drawn, "a plain SVG, or a part of one, loads neither librsvg nor libqpdf") {
  const auto loaded = [&](const char* output) {
    return run(fmt::format("LD_DEBUG=files DYLD_PRINT_LIBRARIES=1 cardrender deck.goblin -o {}", output)).err;
  };
  write("a.svg", svg_of(kSquare + "id='p' stroke='red'/>"));
  write("S.csv", "a\na.svg\na.svg#p\n");
  for (const char* output : {"faces/", "deck.pdf"}) {
    const std::string libraries = loaded(output);
    CHECK((has(libraries, "libcairo") && !has(libraries, "librsvg") && !has(libraries, "libqpdf")));
  }
  write("a.svg", svg_of(kSquare + "id='p' shape-rendering='crispEdges'/>"));
  CHECK(has(loaded("deck.pdf"), "librsvg"));
}

TEST_CASE_FIXTURE(Drawn, "a drawing that different cards show is one form in a PDF") {
  write("a.svg", svg_of(kSquare + "/>"));
  write("deck.goblin", goblin_deck("Image:\n  x: [a]\n  y: 0\n  width: 5\n  height: 5\n  src: \"a.svg\""));
  write("S.csv", "a\n1\n2\n3\n");
  check_done("sed -i 's/a: Text/a: Number/' deck.goblin && cardrender deck.goblin --paper card -o deck.pdf");
  CHECK(split(read_text(*this / "deck.pdf"), "/Subtype /Form").size() == 2);
}

}  // namespace cardlathe::test
