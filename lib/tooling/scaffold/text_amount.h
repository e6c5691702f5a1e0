// Estimates the room that text takes, since the compiler has no fonts to measure with.
#pragma once

#include <span>
#include <string_view>

namespace cardlathe::scaffold {

// What people type for a line end. `%n` is Squib's habit.
constexpr std::string_view kTypedLineEnds[] = {"\\n", "%n"};

struct TextAmount {
  std::size_t characters = 0;
  std::size_t paragraphs = 1;

  TextAmount& operator+=(const TextAmount& more);
};

// The most of each that any of the texts has.
TextAmount most_of(std::span<const std::string_view> texts);
// In millimetres, for ordinary prose.
double likely_height(TextAmount text, double width_mm, double size_pt);
// A `min_size` in points, at most `wanted_pt`, at which even wide letters fit.
double safe_size(TextAmount text, double width_mm, double height_mm, double wanted_pt);

}  // namespace cardlathe::scaffold
