#include "tooling/scaffold/text_amount.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"

namespace cardlathe::scaffold {
namespace {

constexpr double kMmPerPoint = 25.4 / 72;
constexpr double kLineHeight = 1.3;
// Of a character in ems, with the room that is lost at the ends of lines.
constexpr double kLikelyAdvance = 0.48;
constexpr double kWideAdvance = 1.15;
constexpr int kStepsPerPoint = 10;

double height(TextAmount text, double width_mm, double size_pt, double advance) {
  const double em = size_pt * kMmPerPoint;
  return (std::floor(text.characters * advance * em / width_mm) + text.paragraphs) * em * kLineHeight;
}

}  // namespace

TextAmount& TextAmount::operator+=(const TextAmount& more) {
  characters += more.characters;
  paragraphs += more.paragraphs;
  return *this;
}

TextAmount most_of(std::span<const std::string_view> texts) {
  TextAmount most;
  for (const std::string_view text : texts) {
    most.characters = std::max(most.characters, count_code_points(text));
    std::size_t paragraphs = std::ranges::count(text, '\n') + split(ascii_lower(text), "<br").size();
    for (const std::string_view line_end : kTypedLineEnds) paragraphs += split(text, line_end).size() - 1;
    most.paragraphs = std::max(most.paragraphs, paragraphs);
  }
  return most;
}

double likely_height(TextAmount text, double width_mm, double size_pt) {
  return height(text, width_mm, size_pt, kLikelyAdvance);
}

double safe_size(TextAmount text, double width_mm, double height_mm, double wanted_pt) {
  int steps = static_cast<int>(wanted_pt * kStepsPerPoint);
  const auto size = [&] { return static_cast<double>(steps) / kStepsPerPoint; };
  while (steps > 1 && height(text, width_mm, size(), kWideAdvance) > height_mm) --steps;
  return size();
}

}  // namespace cardlathe::scaffold
