#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "output/png/compare.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

struct Inks {
  std::string ground;
  std::string ink;
  std::string other_ink;  // 10 levels off, in green alone.
};

const Inks kInks[] = {{"#ffffff", "#000000", "#000a00"},
                      {"#202030", "#f0f0f0", "#f0e6f0"},
                      {"#f5ecd0", "#c02020", "#c02a20"},
                      {"#f0f0f0", "#d0d0d0", "#d0c6d0"}};

// The card is an inch, and ten units, wide.
constexpr double kPoint = 10.0 / 72;

struct Sample {
  assets::Bitmap draw(const std::string& node) const {
    const std::string card =
        fmt::format(R"("front":[{{"kind":"rect","x":0,"y":0,"width":10,"height":10,"color":"{}"}},{{{}}}])",
                    inks.ground, node);
    return decode(cardrender({"-", "--dpi", std::to_string(dpi), "-o", "-"}, deck_of({card})).out);
  }
  bool differ(const std::string& before, const std::string& after) const {
    INFO(before, " against ", after, " on ", inks.ground, " at ", dpi, " dpi");
    const assets::Bitmap a = draw(before);
    const assets::Bitmap b = draw(after);
    REQUIRE(png::compare(a, b, png::Forgive::nothing).pixels > 0);
    return png::compare(a, b).pixels > 0;
  }
  double pixel() const { return 10.0 / dpi; }

  Inks inks;
  int dpi;
};

void for_each_sample(auto check) {
  for (const Inks& inks : kInks) {
    for (const int dpi : {72, 100, 300}) {
      INFO(inks.ink, " on ", inks.ground, " at ", dpi, " dpi");
      check(Sample{inks, dpi});
    }
  }
}

std::string text(std::string_view words, std::string_view ink, double points, std::string_view font = "geist",
                 double x = 1.03) {
  return fmt::format(
      R"("kind":"text","x":{},"y":2.06,"size":{},"font":"{}","color":"{}","spans":[{{"text":"{}"}}])", x,
      points * kPoint, font, ink, words);
}

// A box, a disc, and hairlines that run across, down and aslant, all moved by `by`.
std::vector<std::string> shapes(std::string_view ink, Point by = {}) {
  const Point at = Point{2.03, 2.06} + by;
  std::vector<std::string> nodes;
  for (const char* kind : {"rect", "ellipse"})
    nodes.push_back(
        fmt::format(R"("kind":"{}","x":{},"y":{},"width":3,"height":2,"color":"{}")", kind, at.x, at.y, ink));
  for (const Point end : {at + Point{4, 0}, at + Point{0, 4}, at + Point{4, 3}})
    nodes.push_back(
        fmt::format(R"("kind":"line","x":{},"y":{},"x2":{},"y2":{},"stroke":"{}","stroke_width":{})", at.x,
                    at.y, end.x, end.y, ink, kPoint / 2));
  return nodes;
}

assets::Bitmap grey_picture(auto level_at) {
  assets::Bitmap picture(60, 60);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const unsigned level = level_at(x, y);
      picture.row(y)[x] = assets::pack_pixel(level, level, level);
    }
  }
  return picture;
}

}  // namespace

TEST_CASE("a changed digit and a comma for a full stop are no noise, however small or faint") {
  for_each_sample([](const Sample& sample) {
    for (const char* font : {"geist", "garamond", "spectral"}) {
      for (const auto& [before, after] :
           {std::pair("13", "18"), {"60", "80"}, {"25", "26"}, {"one.", "one,"}, {"1.5", "1,5"}}) {
        INFO(after, " in ", font);
        CHECK(sample.differ(text(before, sample.inks.ink, 6, font), text(after, sample.inks.ink, 6, font)));
      }
    }
  });
}

TEST_CASE("a move by a pixel is no noise") {
  for_each_sample([](const Sample& sample) {
    const std::string& ink = sample.inks.ink;
    for (const Point by : {Point{sample.pixel(), 0}, Point{0, sample.pixel()}}) {
      for (std::size_t i = 0; i < shapes(ink).size(); ++i)
        CHECK(sample.differ(shapes(ink)[i], shapes(ink, by)[i]));
    }
    CHECK(sample.differ(text("Draw", ink, 6, "geist", 1), text("Draw", ink, 6, "geist", 1 + sample.pixel())));
  });
}

TEST_CASE("a colour that is 10 levels off is no noise, even on a hairline or small text") {
  for_each_sample([](const Sample& sample) {
    const auto& [ground, ink, other_ink] = sample.inks;
    for (std::size_t i = 0; i < shapes(ink).size(); ++i)
      CHECK(sample.differ(shapes(ink)[i], shapes(other_ink)[i]));
    CHECK(sample.differ(text("7", ink, 6), text("7", other_ink, 6)));
  });
}

TEST_CASE("nor is it inside an outline") {
  const auto outlined = [](const char* ink) {
    return text("Deal 3", ink, 10) + R"(,"stroke":"#000000","stroke_width":0.12)";
  };
  for (const int dpi : {100, 150, 300})
    CHECK(Sample{kInks[0], dpi}.differ(outlined("#ffd700"), outlined("#f5cd00")));
}

TEST_CASE("an edge that lies a little differently is noise") {
  for_each_sample([](const Sample& sample) {
    const std::string& ink = sample.inks.ink;
    for (const int solid : {0, 1}) {
      CHECK_FALSE(sample.differ(shapes(ink)[solid], shapes(ink, {sample.pixel() / 10, 0})[solid]));
      CHECK_FALSE(sample.differ(shapes(ink)[solid], shapes(ink, {sample.pixel() / 4, 0})[solid]));
    }
  });
}

TEST_CASE("what Debian 12 and Debian 13 draw differently is noise") {
  for (const Path& file : files_under("tests/output/png/releases", "-12.png")) {
    CAPTURE(file);
    const assets::Bitmap older = decode(read_text(file));
    const assets::Bitmap newer = decode(read_text(replace_all(file.native(), "-12.png", "-13.png")));
    CHECK(png::compare(older, newer, png::Forgive::nothing).pixels > 0);
    CHECK(png::compare(older, newer).pixels == 0);
    CHECK(png::compare(newer, older).pixels == 0);
  }
}

TEST_CASE("a photograph may be decoded a little differently, but not tinted") {
  for (const unsigned grain : {4U, 120U}) {
    CAPTURE(grain);
    const auto photograph = [&](unsigned noise, unsigned tint) {
      std::minstd_rand grains(1);  // NOLINT(bugprone-random-generator-seed): the same picture each time.
      return grey_picture(
          [&](int x, int y) { return 60 + x + grains() % grain + (x * 7 + y * 3) % noise + tint; });
    };
    CHECK(png::compare(photograph(1, 2), photograph(5, 0)).pixels == 0);
    CHECK(png::compare(photograph(1, 0), photograph(1, 10)).percent == 100);
  }
}

}  // namespace cardlathe::test
