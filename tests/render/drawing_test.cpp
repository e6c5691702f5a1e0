#include <doctest/doctest.h>

#include <set>

#include "drawing/assets/big_endian.h"
#include "output/folder/folder.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

std::string resource(const std::string& id, const Path& file) {
  return fmt::format(R"({{"type":"resource","id":"{}","path":"{}"}})"
                     "\n",
                     id, project_path(file).native());
}

}  // namespace

TEST_CASE("imitated bold in a translucent colour is no darker at its rim") {
  const std::string font = resource("r", "fonts/spectral/Spectral_400Regular.ttf") +
                           R"({"type":"font","id":"f","files":[{"resource":"r"}]})";
  const auto draw = [&](int weight) {
    const std::string card = fmt::format(
        R"("front":[{{"kind":"text","x":1,"y":0,"size":8,"font":"f","weight":{},"color":"#00000080","spans":[{{"text":"H"}}]}}])",
        weight);
    const assets::Bitmap face = decode(cardrender({"-", "-o", "-"}, deck_of({card}, font)).out);
    std::multiset<unsigned> levels;
    for (int y = 0; y < face.height; ++y) {
      for (int x = 0; x < face.width; ++x) levels.insert(face.row(y)[x] & 255);
    }
    return levels;
  };
  const std::multiset<unsigned> regular = draw(400);
  const std::multiset<unsigned> bold = draw(700);
  CHECK(*bold.begin() == *regular.begin());
  CHECK(bold.count(*bold.begin()) > regular.count(*regular.begin()) * 5 / 4);
}

TEST_CASE("the corner where a stroked path closes is as round as the others") {
  const std::string card = R"("front":[{"kind":"path","x":2,"y":2,"d":"M0 0H6V6H0Z","stroke":"#000000",)"
                           R"("stroke_width":0.3}])";
  const assets::Bitmap face = decode(cardrender({"-", "--dpi", "600", "-o", "-"}, deck_of({card})).out);
  for (const double x : {0.1868, 0.8132}) {
    for (const double y : {0.1868, 0.8132}) CHECK(color_at(face, x, y) == color_at(face, 0, 0));
    CHECK(color_at(face, x, 0.5) == kBlack);
  }
}

TEST_CASE("a picture that its crop or zoom leaves nothing of is pointed out") {
  const std::string art = resource("art", "tests/render/pictures/quarters.png");
  for (const char* keys : {R"("crop":[0,0,0,1])", R"("crop":[2,2,1,1])", R"("zoom":0)"}) {
    const std::string card =
        fmt::format(R"("front":[{{"kind":"image","x":0,"y":0,"width":5,"height":5,"src":"art",{}}}])", keys);
    CHECK_MESSAGE(has(cardrender({"-", "-o", "-"}, deck_of({card}, art)).err, "warning[R009]"), keys);
  }
}

TEST_CASE("the place of left-out art follows its groups' units and flip") {
  const Scratch folder;
  const std::string card =
      R"("front":[{"kind":"group","x":0,"y":0,"width":10,"height":10,"x_units":2,"y_units":2,"flip":"horizontal",)"
      R"("children":[{"kind":"group","role":"art","x":0,"y":0,"width":1,"height":1,"children":[]}]}])";
  CHECK(cardrender({"-", "--no-art", "-o", folder / "out/"}, deck_of({card})).status == 0);
  CHECK(has(read_text(folder / "out/manifest.csv"), "12.7 0 12.7 12.7"));
}

TEST_CASE("an SVG that is only a mask counts as drawn by librsvg, so that a new version paints it again") {
  const Scratch folder;
  const std::string svg = folder.write(
      "a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><text y="2">a</text></svg>)");
  const std::string card = R"("front":[{"kind":"group","x":0,"y":0,"width":10,"height":10,"children":[)"
                           R"({"kind":"rect","x":0,"y":0,"width":9,"height":9,"color":"#000000"}],"mask":[)"
                           R"({"kind":"image","x":0,"y":0,"width":5,"height":5,"src":"m"}]}])";
  CHECK(cardrender({"-", "-o", folder / "out/"}, deck_of({card}, resource("m", svg))).status == 0);
  CHECK(has(read_text(folder.path() / "out" / folder::kRecordName), R"("svg":)"));
}

TEST_CASE("a glyph that reaches very far from its origin is painted whole") {
  std::string font = read_text(project_path("fonts/spectral/Spectral_400Regular.ttf"));
  const std::size_t head = assets::big_endian(font.substr(font.find("head") + 8, 4));
  constexpr std::size_t kUnitsPerEm = 18;
  font.replace(head + kUnitsPerEm, 2, {0, 100});
  const Scratch folder;
  const std::string card =
      R"("front":[{"kind":"text","x":0,"y":5,"size":1.5,"ascent":1,"font":"f","spans":[{"text":"—"}]}])";
  const std::string resources = resource("r", folder.write("large.ttf", font)) +
                                R"({"type":"font","id":"f","files":[{"resource":"r"}]})";
  const assets::Bitmap face =
      decode(cardrender({"-", "-o", "-", "--dpi", "1200"}, deck_of({card}, resources)).out);
  const auto ink_in_column = [&](int x) {
    int ink = 0;
    for (int y = 0; y < face.height; ++y) ink += (face.row(y)[x] & 255) == 0 ? 1 : 0;
    return ink;
  };
  CHECK(ink_in_column(600) > 0);
  CHECK(ink_in_column(1150) == ink_in_column(600));
}

TEST_CASE("a gradient is painted under units that are far finer one way than the other") {
  for (const auto& [angle, height] : {std::pair(0, 1e6), {90, 1.0}}) {
    const std::string card = fmt::format(
        R"("front":[{{"kind":"group","x":0,"y":0,"width":10,"height":10,"x_units":10,"y_units":1e6,"children":[)"
        R"({{"kind":"rect","x":0,"y":0,"width":10,"height":{},"color":{{"gradient":"linear","angle":{},"stops":[)"
        R"({{"offset":0,"color":"#000000"}},{{"offset":1,"color":"#ffffff"}}]}}}}]}}])",
        height, angle);
    const Outcome outcome = cardrender({"-", "-o", "-"}, deck_of({card}));
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(near(color_at(decode(outcome.out), 0.5, 0.5), angle == 0 ? Color::rgb(0x808080) : kWhite));
  }
}

}  // namespace cardlathe::test
