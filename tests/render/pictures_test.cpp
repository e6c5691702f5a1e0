#include <doctest/doctest.h>
#include <zlib.h>

#include "base/bytes.h"
#include "base/strings.h"
#include "output/png/png_encoder.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

std::string fixture(const std::string& name) {
  return read_text(project_path("tests/render/pictures") / name);
}

std::string deck_showing(const std::string& bytes) {
  return deck_of(
      {R"("front":[{"kind":"image","x":0,"y":0,"width":10,"height":10,"src":"art","fit":"stretch","at":1}])"},
      R"({"type":"resource","id":"art","bytes":")" + encode_base64(bytes) + "\"}");
}

Outcome show(const std::string& bytes) {
  return cardrender({"-", "-o", "-", "--dpi", "40"}, deck_showing(bytes));
}

std::string svg(const std::string& body) { return R"(<svg viewBox="0 0 10 10">)" + body + "</svg>"; }

void check_refused(const std::string& bytes, const char* cause) {
  const Outcome outcome = show(bytes);
  CAPTURE(outcome.err);
  CHECK(outcome.status == 1);
  CHECK(has(outcome.err,
            "deck.goblin:7:3: error[R001]: D card 1 (row 1), front: cannot draw the picture `art`"));
  CHECK(has(outcome.err, cause));
  CHECK(color_at(decode(outcome.out), 0.5, 0.2).hex() == "#fef3c7");
}

}  // namespace

TEST_CASE("every kind of picture comes out upright and in sRGB") {
  std::vector<std::string> names = {"quarters.png",
                                    "quarters.jpg",
                                    "quarters.webp",
                                    "quarters.svg",
                                    "quarters.gif",
                                    "palette.png",
                                    "interlaced-16-bit.png",
                                    "progressive.jpg",
                                    "cmyk.jpg",
                                    "large.jpg",
                                    "srgb-profile.jpg",
                                    "swapped-profile.png",
                                    "swapped-profile.jpg",
                                    "swapped-profile.webp",
                                    "quarters.tif",
                                    "tiled-planes.tif",
                                    "palette.tif",
                                    "cmyk.tif",
                                    "orientation-6.tif",
                                    "swapped-profile.tif",
                                    "quarters.avif",
                                    "10-bit.avif",
                                    "swapped-profile.avif",
                                    "display-p3.avif",
                                    "turned.avif",
                                    "turned-flipped.avif",
                                    "turned-mirrored.avif",
                                    "cropped.avif"};
  for (int orientation = 2; orientation <= 8; ++orientation)
    names.push_back(fmt::format("orientation-{}.jpg", orientation));
  for (const std::string& name : names) {
    CAPTURE(name);
    const Outcome outcome = show(fixture(name));
    REQUIRE(outcome.err.empty());
    const assets::Bitmap face = decode(outcome.out);
    CHECK(near(color_at(face, 0.2, 0.2), {200, 40, 40}));
    CHECK(near(color_at(face, 0.8, 0.2), {40, 160, 60}));
    CHECK(near(color_at(face, 0.2, 0.8), {40, 60, 200}));
    CHECK(near(color_at(face, 0.8, 0.8), {240, 210, 60}));
  }
  for (const char* name : {"gray.png", "gray.jpg"})
    CHECK(near(color_at(decode(show(fixture(name)).out), 0.2, 0.2), {88, 88, 88}));
}

TEST_CASE("a TIFF's or an AVIF's alpha lets the card through, and a saved selection does not") {
  for (const auto& [name, right] : {std::pair{"alpha-16-bit.tif", Color{227, 147, 147}},
                                    {"alpha-premultiplied.tif", {227, 147, 147}},
                                    {"alpha-cmyk.tif", {227, 147, 147}},
                                    {"alpha.avif", {227, 147, 147}},
                                    {"alpha-gray.tif", {171, 171, 171}},
                                    {"saved-selection.tif", {200, 40, 40}}}) {
    CHECK_MESSAGE(near(color_at(decode(show(fixture(name)).out), 0.85, 0.5), right), std::string(name));
  }
}

TEST_CASE("a TIFF is held to the limits before it is decoded") {
  const auto with_tag = [](char tag, std::string_view value) {
    std::string tiff = fixture("alpha-gray.tif");
    return tiff.replace(tiff.rfind(std::string{tag, 1, 3, 0, 1, 0, 0, 0}) + 8, 2, value);
  };
  check_refused(with_tag(0, "\xFF\xFF"), "picture size limit");
  check_refused(with_tag(0x15, {"\x11\0", 2}), "16 channels");
  check_refused(with_tag(6, {"\0\0", 2}), "transparency");  // Grey that counts from white.
}

TEST_CASE("a picture that cannot be read is an error and a placeholder") {
  check_refused("", "empty");
  check_refused("BM6", "not a PNG, JPEG, WebP, GIF, TIFF, AVIF or SVG");
  check_refused(fixture("hdr.avif"), "high dynamic range");
  check_refused(fixture("bomb.png"), "picture size limit");
  check_refused("<html/>", "not an SVG");
  check_refused("<svg>\n<g></svg>", "line 2");
  for (const char* name :
       {"ring.png", "large.jpg", "quarters.webp", "quarters.gif", "quarters.tif", "quarters.avif"}) {
    const std::string bytes = fixture(name);
    check_refused(bytes.substr(0, bytes.size() * 2 / 3), "cut short");
  }
}

TEST_CASE("a plain PNG goes into a PDF as it is, unless it is damaged or its colours must be converted") {
  const Scratch scratch;
  const auto print = [&](const std::string& bytes) {
    return cardrender({"-", "-o", scratch / "deck.pdf", "--paper", "card", "--keep-errors"},
                      deck_showing(bytes));
  };
  for (const std::string name : {"quarters.png", "swapped-profile.png"}) {
    const std::string file = fixture(name);
    REQUIRE(print(file).status == 0);
    CHECK(has(read_text(scratch / "deck.pdf"), file.substr(file.find("IDAT") + 4, 40)) ==
          (name == "quarters.png"));
    CHECK(near(color_at(rasterized(scratch / "deck.pdf", 1, 40), 0.2, 0.2),
               color_at(decode(show(file).out), 0.2, 0.2)));
  }
  // Its checksums are right, but its rows name a filter that does not exist.
  const std::string rows(std::size_t{20} * (1 + 3 * 20), '\5');
  std::string deflated(rows.size(), '\0');
  uLongf size = deflated.size();
  REQUIRE(compress(reinterpret_cast<Bytef*>(deflated.data()), &size,
                   reinterpret_cast<const Bytef*>(rows.data()), rows.size()) == Z_OK);
  CHECK(has(print(png::frame_png(20, 20, 72, {.deflated = deflated.substr(0, size)})).err, "R001"));
}

TEST_CASE("damage that shows only in the pixels is reported for a PDF too") {
  const Scratch scratch;
  for (const std::string& bytes :
       {fixture("ring.png").substr(0, 900), fixture("large.jpg").erase(1500, 1500)}) {
    const Outcome outcome =
        cardrender({"-", "-o", scratch / "deck.pdf", "--keep-errors"}, deck_showing(bytes));
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "R001"));
    CHECK(shell("qpdf --check " + scratch / "deck.pdf").status == 0);
  }
}

TEST_CASE("a JPEG that lacks only its end mark is whole") {
  const std::string jpeg = fixture("large.jpg");
  CHECK((show(jpeg.substr(0, jpeg.size() - 2)).out == show(jpeg).out));
}

TEST_CASE("what exporters write in an SVG is drawn") {
  const auto color_in = [](const std::string& document, double x, double y) {
    const Outcome outcome = show(document);
    CHECK_MESSAGE(outcome.err.empty(), outcome.err);
    return color_at(decode(outcome.out), x, y);
  };
  const std::string shadowed = svg(
      R"x(<filter id="f" width="3"><feDropShadow dx="5" dy="0" stdDeviation="0.1" flood-color="blue"/></filter>
      <rect width="4" height="9" fill="red" filter="url(#f)"/>)x");
  CHECK(near(color_in(shadowed, 0.2, 0.5), {255, 0, 0}));
  CHECK(near(color_in(shadowed, 0.7, 0.5), {0, 0, 255}));
  CHECK(
      near(color_in(svg(R"x(<rect width="9" height="9" fill="var(--fill-0, rgb(0, 0, 255))"/>)x"), 0.5, 0.5),
           {0, 0, 255}));
  CHECK(near(
      color_in(
          svg(R"(<style>.a path{fill:url(#p)}</style><pattern id="p" width="1" height="1"><path d="M0 0h9v9H0z" fill="red"/></pattern>
      <g class="a"><path d="M0 0h9v9H0z"/></g>)"),
          0.5, 0.5),
      {255, 0, 0}));
  CHECK(near(color_in(R"(<?xml version="1.0" encoding="windows-1252"?>)" +
                          svg("<title>\xE9\x80</title><rect width='9' height='9'/>"),
                      0.5, 0.5),
             kBlack));
  CHECK(near(
      color_in(svg(R"(<image width="10" height="10" preserveAspectRatio="none" href="data:img/png;base64,)" +
                   encode_base64(fixture("quarters.jpg")) + "\"/>"),
               0.2, 0.2),
      {200, 40, 40}));
  CHECK(near(
      color_in(
          svg(R"(<text x="5" y="5" font-size="9" font-weight="bold" text-anchor="middle" dominant-baseline="central">I</text>)"),
          0.5, 0.7),
      kBlack));
}

TEST_CASE("what would vanish from an SVG is refused") {
  check_refused(svg("<foreignObject><p>Words</p></foreignObject>"), "`foreignObject`");
  check_refused(svg("<text><tspan>語</tspan></text>"), "U+8A9E");
  check_refused(svg(R"(<image href="data:image/png;base64,)" +
                    encode_base64(fixture("ring.png").substr(0, 900)) + "\"/>"),
                "cut short");
}

TEST_CASE("an SVG that would crash or stall the library is refused by its limit") {
  std::string chain = R"(<rect id="n0" width="1" height="1"/>)";
  std::string fan = chain;
  std::string styled = "<style>";
  std::string patterns;
  for (int i = 1; i < 3000; ++i) chain += fmt::format(R"(<use id="n{}" href="#n{}"/>)", i, i - 1);
  for (int i = 1; i < 30; ++i) {
    fan += fmt::format(R"(<g id="n{0}"><use href="#n{1}"/><use href="#n{1}"/></g>)", i, i - 1);
    styled += fmt::format(".c{} {{ fill: url('#p{}') }}", i, i - 1);
    patterns += fmt::format(R"(<pattern id="p{0}"><rect class="c{0}"/><rect class="c{0}"/></pattern>)", i);
  }
  check_refused(svg(chain), "depth limit");
  check_refused(svg(R"(<g id="a"><use href="#a"/></g>)"), "cycle");
  check_refused(
      svg(replace_all(std::string(5000, '.'), ".", "<g>") + replace_all(std::string(5000, '.'), ".", "</g>")),
      "depth limit");
  check_refused(svg(fan), "elements");
  check_refused(svg(styled + "</style>" + patterns + "<rect width='9' height='9' fill='url(#p29)'/>"),
                "elements");
  check_refused(
      svg(R"svg(<filter id="f"><feTurbulence numOctaves="99999"/></filter><rect width="9" height="9" filter="url(#f)"/>)svg"),
      "filter steps");
  check_refused(svg(R"(<image href="data:image/png;base64,)" + encode_base64(fixture("bomb.png")) + "\"/>"),
                "picture size limit");
}

TEST_CASE("an SVG shows the pictures that it embeds, and is refused if it links to others") {
  const Outcome outcome = show(
      svg(R"(<image width="10" height="10" preserveAspectRatio="none" xlink:href="data:image/png;base64,)" +
          encode_base64(fixture("quarters.png")) + "\"/>"));
  CHECK(near(color_at(decode(outcome.out), 0.2, 0.2), {200, 40, 40}));
  check_refused(svg(R"(<image href="../photo.png"/>)"), "links to `../photo.png`");
}

}  // namespace cardlathe::test
