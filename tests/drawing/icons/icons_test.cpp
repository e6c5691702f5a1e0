#include "drawing/icons/icons.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "base/path_data.h"
#include "drawing/icons/catalogue.h"
#include "drawing/icons/curves.h"
#include "drawing/icons/pen.h"
#include "ir/icon_codes.h"

namespace cardlathe::test {
namespace {

using icons::catalogue;
using icons::kEm;
using ir::IconStyle;

constexpr int kStyles = words_of(IconStyle{}).size();

Region ink(std::string_view code, IconStyle style) {
  return Region(icons::find_icon(code, style)->outline.transformed(Matrix::scale(kEm, kEm)));
}

// Holes count against it.
double area(const Region& region) {
  double twice = 0;
  for (const Contour& contour : region.contours()) {
    Point last = contour.back();
    for (const Point point : contour) {
      twice += last.x * point.y - point.x * last.y;
      last = point;
    }
  }
  return twice / 2;
}

}  // namespace

TEST_CASE("the catalogue has each icon code once, and no other") {
  std::vector<std::string_view> codes;
  for (const auto& entry : catalogue()) codes.insert(codes.end(), entry.codes.begin(), entry.codes.end());
  std::ranges::sort(codes);
  std::vector<std::string_view> odd;
  std::ranges::set_symmetric_difference(codes, ir::icon_codes(), std::back_inserter(odd));
  for (const std::string_view code : odd) FAIL_CHECK(std::string(code));
  CHECK(icons::find_icon("hearts", IconStyle::flat_dark) == nullptr);
}

TEST_CASE("every rank joins every suit") {
  for (const auto& entry : catalogue()) {
    for (const std::string& code : entry.codes) {
      if (entry.family == "Ranks") CHECK_MESSAGE(ir::is_icon_code(code + "_SWORDS"), code);
      if (entry.family == "Suits") CHECK_MESSAGE(ir::is_icon_code("KNIGHT_" + code), code);
    }
  }
  const auto advance = [](const char* code) { return icons::find_icon(code, IconStyle::flat_dark)->advance; };
  CHECK(advance("AS_COEUR") == advance("ACE_HEARTS"));
  CHECK(advance("DAMA___PIK") == advance("QUEEN_SPADES"));
  CHECK(advance("BEAST_ACORNS") > advance("ACORNS"));
  for (const char* code : {"HEARTS_ACE", "ACE_", "ACE_D6", "ACE_KING"}) CHECK_FALSE(ir::is_icon_code(code));
}

TEST_CASE("every icon keeps its advance and its place in every style") {
  for (const auto& entry : catalogue()) {
    const std::string& code = entry.codes.front();
    for (int style = 0; style < kStyles; ++style) {
      CAPTURE(code);
      CAPTURE(style);
      const auto glyph = icons::find_icon(code, static_cast<IconStyle>(style));
      const Box bounds = glyph->outline.bounds();
      CHECK(glyph->advance == icons::find_icon(code, IconStyle::flat_dark)->advance);
      CHECK(Box::between(0, -1.04, glyph->advance, 0.24).grown(0.03).contains(bounds));
      CHECK(bounds.height > 0.55);
      CHECK(std::abs(bounds.center().x - glyph->advance / 2) < 0.06);
    }
  }
}

TEST_CASE("cut and round corners wear away no part of an icon") {
  for (const auto& entry : catalogue()) {
    const std::string& code = entry.codes.front();
    for (int style = 3; style < 9; ++style) {
      CAPTURE(code);
      CAPTURE(style);
      CHECK(area(ink(code, static_cast<IconStyle>(style))) >
            0.82 * area(ink(code, static_cast<IconStyle>(style % 3))));
    }
  }
}

TEST_CASE("icons that mean different things look different") {
  // Blank faces, and initials that two ranks share.
  const std::map<std::string, std::string> twins = {{"D6", "0"},          {"BLANK", "0"},
                                                    {"ANY", "ANY_ON_D6"}, {"DOMINO", "0_0"},
                                                    {"DAMSEL", "DAME"},   {"BEAST", "BUBE"}};
  for (const IconStyle style : {IconStyle::flat_dark, IconStyle::round_light, IconStyle::pixel}) {
    std::map<std::string, std::string> by_drawing;
    for (const auto& entry : catalogue()) {
      const std::string& code = entry.codes.front();
      const auto [first, added] =
          by_drawing.emplace(to_path_data(icons::find_icon(code, style)->outline), code);
      INFO(code, " looks like ", first->second);
      CHECK((added || (twins.contains(code) && twins.at(code) == first->second)));
    }
  }
}

TEST_CASE("a die has as many pips as its code says") {
  for (std::size_t count = 0; count <= 9; ++count) {
    const std::string code = std::to_string(count);
    CHECK(ink(code, IconStyle::flat_dark).contours().size() == 1 + count);
    CHECK(ink(code, IconStyle::pixel).contours().size() == 1 + count);
    CHECK(ink(code, IconStyle::block_heavy).contours().size() == 2 + count);
  }
}

TEST_CASE("a numeral is large, and clear of its die's edge") {
  constexpr double kClearance = 16;
  for (const auto& entry : catalogue()) {
    const std::string& code = entry.codes.front();
    const std::size_t on = code.find("_ON_D");
    if (on == std::string::npos || code.starts_with("ANY")) continue;
    CAPTURE(code);
    const std::string blank = code.substr(on + 4);
    const Region body = ink(blank, IconStyle::flat_dark);
    const Region cut_out = (body - ink(code, IconStyle::flat_dark)).opened(2, Corner::sharp);
    CHECK(icons::fit_curves(cut_out).bounds().height > 0.38 * kEm);
    CHECK(area(cut_out - body.grown(-3 * kClearance)) == 0);

    const Region rim = ink(blank, IconStyle::round_heavy);
    const Region numeral = ink(code, IconStyle::round_heavy) - rim.grown(2);
    CHECK(area(numeral & rim.grown(kClearance)) == 0);
  }
}

TEST_CASE("a translated code is a synonym, but keeps its own words and initials") {
  const auto icon = [](std::string_view code) { return icons::find_icon(code, IconStyle::round_heavy); };
  CHECK(icon("CŒUR") == icon("HEARTS"));
  CHECK(icon("4_AUF_D6") == icon("4_ON_D6"));
  CHECK(icon("ALGÚN_7") == icon("ANY_7"));
  CHECK(icon("OUI")->outline != icon("YES")->outline);
  CHECK(icon("BUBE")->outline != icon("JACK")->outline);
}

TEST_CASE("fitted curves follow the drawing with far fewer points") {
  for (const auto& entry : catalogue()) {
    if (entry.family != "Suits") continue;
    CAPTURE(entry.codes.front());
    const Region drawn = entry.recipe(icons::Pen(IconStyle::round_light)).ink;
    const Outline curves = icons::fit_curves(drawn);
    const Region fitted(curves);
    CHECK(area(drawn - fitted.grown(1)) == 0);
    CHECK(area(fitted - drawn.grown(1)) == 0);
    std::size_t corners = 0;
    for (const auto& contour : drawn.contours()) corners += contour.size();
    CHECK(curves.verbs().size() * 2 < corners);
  }
}

}  // namespace cardlathe::test
