#include "frontend/simulator/picture/sketch.h"

#include "base/printable.h"
#include "base/strings.h"

namespace cardlathe::simulator {
namespace {

constexpr double kTextInPill = 0.56;

// The renderer measures text, and this room cannot, so plates are sized by a guess and their text is fitted.
double guess_ems(std::string_view text) {
  double ems = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    ems += c >= 0x2E80                       ? 1.1
           : c < 'A' || c == 'i' || c == 'l' ? (c >= '0' ? 0.62 : 0.36)
           : c <= 'Z'                        ? 0.7
                                             : 0.58;
  }
  return ems;
}

}  // namespace

ir::Node& Sketch::rectangle(const Box& box, double radius, ir::Paint fill, ir::Stroke stroke) {
  return add({ir::Rect{box.width, box.height, radius, std::move(fill), std::move(stroke)}, box.x, box.y});
}

ir::Node& Sketch::text(std::string_view text, Point at, const Lettering& lettering) {
  constexpr double kEmsOfShrunkLetter = 0.36;
  const auto most = static_cast<std::size_t>(lettering.room / lettering.size / kEmsOfShrunkLetter);
  ir::Text shape;
  shape.spans.push_back({.content = printable(abbreviate(text, std::max<std::size_t>(most, 6)))});
  shape.size = lettering.size;
  shape.min_size = lettering.size / 10;
  shape.squeeze = 0.85;
  shape.width = lettering.room;
  shape.color = lettering.color;
  shape.weight = lettering.bold ? 700 : 400;
  shape.ascent = 0.855;  // Puts the middle of a capital on the middle of the line.
  return add({std::move(shape), at.x, at.y, lettering.pivot});
}

void Sketch::paragraph(std::string_view text, const Box& box, double size, Color color) {
  constexpr std::size_t kMostLetters = 300;
  ir::TextBox shape;
  shape.spans.push_back(
      {.content = printable(abbreviate(replace_all(replace_all(text, "\r", ""), "\n", " "), kMostLetters))});
  shape.size = size;
  shape.min_size = size / 4;
  shape.color = color;
  shape.width = box.width;
  shape.height = {box.height};
  shape.line_height = 1.15;
  shape.overflow = ir::Overflow::shrink;
  add({std::move(shape), box.x, box.y});
}

void Sketch::disc(std::string_view text, Point center, double diameter, Color color) {
  rectangle(Box{center.x, center.y}.grown(diameter / 2), diameter / 2,
            fade(mix(color, kWhite, 0.12), mix(color, kBlack, 0.12)), {kChalk, diameter / 16})
      .shadow = kDropShadow;
  this->text(text, center, {.size = diameter * 0.55, .color = legible_on(color), .room = diameter * 0.78});
}

Box Sketch::pill(std::string_view text, Point at, ir::Pivot pivot, double height, Color color, double room) {
  const double width = pill_width(text, height, room);
  const Point fractions = fractions_of(pivot);
  const Box plate{at.x - width * fractions.x, at.y - height * fractions.y, width, height};
  rectangle(plate, height * 0.32, color, {mix(color, kWhite, 0.35), height / 24}).shadow = kDropShadow;
  this->text(text, plate.center(),
             {.size = height * kTextInPill, .color = legible_on(color), .room = width - height * 0.4});
  return plate;
}

void Sketch::place(Sketch other, Point by) {
  for (ir::Node& node : other.nodes_) {
    node.x += by.x;
    node.y += by.y;
    add(std::move(node));
  }
}

double pill_width(std::string_view text, double height, double room) {
  return std::clamp(height * (guess_ems(text) * kTextInPill + 0.7), height, std::max(room, height));
}

Color legible_on(Color plate) {
  return plate.r * 0.299 + plate.g * 0.587 + plate.b * 0.114 > 145 ? kInk : kWhite;
}

ir::Gradient fade(Color top, Color bottom) {
  return {.stops = {{0, top}, {1, bottom}}, .from = {0, 0}, .to = {0, 1}};
}

}  // namespace cardlathe::simulator
