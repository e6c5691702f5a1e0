#include "drawing/icons/dice.h"

#include <array>

#include "base/strings.h"
#include "drawing/icons/letters.h"
#include "drawing/icons/pixels.h"

namespace cardlathe::icons {
namespace {

constexpr double kDieCorner = 160;
constexpr double kFaceMargin = 125;
constexpr double kDominoWidth = 1590;

struct BlankShape {
  std::string_view path;  // The coin is round instead.
  double advance;
  double corner;
  Point face;
  Size text_room;
};

// In the order of Blank.
constexpr BlankShape kBlanks[] = {
    {"M0-408H408V408H0A408 408 0 0 1 0-408Z", kDie, kDieCorner, {36, 0}, {560, 480}},
    {"M0-543L549 408H-549Z", 1098, 70, {0, 110}, {340, 380}},
    {"M-408-408H408V408H-408Z", kDie, kDieCorner, {}, {590, 500}},
    {"M0-563L436 0 0 563-436 0Z", 872, 90, {}, {340, 420}},
    {"M0-472L494-110V110L0 472-494 110V-110Z", 988, 130, {}, {520, 420}},
    {"M0-522L490-166 303 408H-303L-490-166Z", 980, 130, {0, 10}, {550, 440}},
    {"M0-508L440-254V254L0 508-440 254V-254Z", 880, 140, {}, {620, 440}},
    {"M0-508L280-350V350L0 508-280 350V-350Z", 560, 110},
    {"M-505 0L-375-408H375L505 0 375 408H-375Z", 1010, 130},
    {"", kDie, 0, {}, {440, 390}},
    {"M-72-504H72V-360H360V190L0 528-360 190V-360H-72Z", kDie, 56},
};

// Bit 0 is the top left of a three by three grid.
constexpr std::array<unsigned, 10> kPipGrids = {0b000'000'000, 0b000'010'000, 0b001'000'100, 0b001'010'100,
                                                0b101'000'101, 0b101'010'101, 0b101'101'101, 0b101'111'101,
                                                0b111'101'111, 0b111'111'111};

Region milled_disc(const Pen& pen) {
  Region rim = disc(kDie / 2);
  if (pen.pixel()) return rim;
  const Region notch = pen.corner() == Corner::round ? disc(24) : slab(40, 48);
  return rim - notch.moved(0, kDie / 2).turned(7.5).spun(24);
}

Region blank_body(const Pen& pen, const Region& shape, double corner) {
  return pen.snapped(pen.body(pen.cornered(shape, corner), pen.by_weight(0, 38, 72)));
}

// A milled edge is too fine to outline, so a plain rim carries it.
Region coin_body(const Pen& pen) {
  const Region milled = pen.snapped(milled_disc(pen));
  return pen.dark() ? milled : milled - disc(pen.by_weight(0, 352, 326));
}

Region pip(const Pen& pen, int count) {
  if (pen.pixel()) return slab(144, 144);
  const double radius = (count == 1  ? 112
                         : count < 6 ? 86
                         : count < 8 ? 78
                                     : 74) *
                        pen.by_weight(1, 0.88, 0.96);
  return pen.corner() == Corner::cut ? Region(polygon(8, {1.05 * radius})).turned(22.5) : disc(radius);
}

}  // namespace

Mark no_mark() {
  return [](const Face&) { return Region(); };
}

Mark hatched() {
  return [](const Face& face) { return face.pen.hatching(face.area); };
}

Mark pips(int count) {
  return [count](const Face& face) {
    const double pitch = face.pen.snapped(face.pen.by_weight(212, 206, 194));
    const Region one = pip(face.pen, count);
    Region all;
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < 3; ++column) {
        if ((kPipGrids[count] >> (3 * row + column) & 1) != 0)
          all = all + one.moved((column - 1) * pitch, (row - 1) * pitch);
      }
    }
    return all;
  };
}

Mark inscribed(std::string text) {
  return [text = std::move(text)](const Face& face) {
    const double share = face.pen.by_weight(1, 0.96, 0.9);
    return lettering(face.pen, text, {face.text_room.width * share, face.text_room.height * share});
  };
}

Mark worded(std::string words) {
  return [words = std::move(words)](const Face& face) {
    const Pen& pen = face.pen;
    const std::vector<std::string_view> lines = split(words, " ");
    const double width = pen.by_weight(670, 620, 580);
    if (lines.size() == 1) return lettering(pen, words, {width, 270});
    const Size room{width, pen.by_weight(225, 210, 200)};
    const double offset = pen.snapped(0.5 * room.height + 42);
    return lettering(pen, lines[0], room).moved(0, -offset) + lettering(pen, lines[1], room).moved(0, offset);
  };
}

Mark ruled(std::string_view lines) {
  return [lines](const Face& face) {
    const Pen& pen = face.pen;
    return pen.snapped(
        pen.line(pen.pixel() ? on_pixel_edges(path(lines)) : path(lines), pen.by_weight(104, 58, 96)));
  };
}

Mark trigram(std::string_view bars) {
  return [bars](const Face& face) {
    const Pen& pen = face.pen;
    const double thickness = pen.pixel() ? 144 : pen.by_weight(104, 60, 96);
    const Region whole = slab(pen.by_weight(528, 520, 490), thickness);
    Region all;
    for (int i = 0; i < 3; ++i) {
      const Region bar = bars[i] == '1' ? whole : whole - slab(104, kDie);
      all = all + pen.cornered(bar, 0.45 * thickness).moved(0, (i - 1) * pen.snapped(180));
    }
    return pen.snapped(all);
  };
}

Drawing die(const Pen& pen, Blank blank, const Mark& mark) {
  const BlankShape& form = kBlanks[static_cast<std::size_t>(blank)];
  const bool coin = blank == Blank::coin;
  const Region outer = coin ? disc(kDie / 2 - 10) : shape(form.path);
  const Point centre{pen.snapped(form.face.x), pen.snapped(form.face.y)};
  const Region area = outer.grown(-kFaceMargin, Corner::sharp).moved(-centre.x, -centre.y);
  const Region marks = mark({pen, area, form.text_room}).moved(centre.x, centre.y);
  return {pen.marked(coin ? coin_body(pen) : blank_body(pen, outer, form.corner), marks), form.advance};
}

Drawing die_with_banner(const Pen& pen, std::string_view word) {
  constexpr double kWidth = 1200;
  constexpr double kHeight = 432;
  const Region behind =
      die(pen, Blank::d6, no_mark()).ink - slab(kWidth, pen.dark() ? kHeight + 96 : kHeight - 20);
  const Region banner = blank_body(pen, slab(kWidth, kHeight), 70);
  return {
      behind + pen.marked(banner, lettering(pen, word,
                                            {pen.by_weight(1040, 1000, 960), pen.by_weight(250, 230, 200)})),
      kWidth};
}

Drawing domino(const Pen& pen, std::optional<int> left, std::optional<int> right) {
  const Face face{pen, slab(kDie - 2 * kFaceMargin - 30, kDie - 2 * kFaceMargin)};
  // A domino's six lies along the tile.
  const auto half = [&](std::optional<int> count) {
    return !count ? hatched()(face) : pips(*count)(face).turned(*count == 6 || *count == 7 ? 90 : 0);
  };
  const double offset = pen.snapped(pen.by_weight(388, 384, 372));
  const Region divider = pen.snapped(pen.line(path("M0-270V270"), pen.fine()));
  const Region marks = half(left).moved(-offset, 0) + divider + half(right).moved(offset, 0);
  return {pen.marked(blank_body(pen, slab(kDominoWidth, kDie), kDieCorner), marks), kDominoWidth};
}

}  // namespace cardlathe::icons
