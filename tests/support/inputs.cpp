#include "support/inputs.h"

#include <fmt/format.h>

#include "base/strings.h"

namespace cardlathe::test {

const std::string kPictureFace = "Image:\n  x: 0\n  y: 0\n  width: 10\n  height: 10\n  src: [a]";
const std::string kTextFace = "Text:\n  x: 1\n  y: 1\n  size: 2\n  text: [a]";

std::string goblin_deck(std::string_view face, std::string_view declarations) {
  return fmt::format(
      "{}Sheet: S\n  column a: Text\nTemplate: F\n  {}\nCard: D\n  sheet: S\n  width_mm: 20\n  height_mm: "
      "20\n"
      "  x_units: 10\n  y_units: auto\n  Front: F\n",
      declarations, replace_all(face, "\n", "\n  "));
}

std::string repeated(std::string_view pattern, int count) {
  std::string text;
  for (int i = 1; i <= count; ++i) {
    for (const char c : pattern) {
      c == '@' || c == '^' ? text += std::to_string(c == '@' ? i : i - 1) : text += c;
    }
  }
  return text;
}

std::string svg_of(std::string_view body) {
  return fmt::format(R"(<svg viewBox="0 0 10 10">{}</svg>)", body);
}

}  // namespace cardlathe::test
