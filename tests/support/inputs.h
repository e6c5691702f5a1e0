// Small sources, and ways to make large ones.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::test {

// A deck `D` of cards 20 mm and ten units square, from the sheet `S` with the Text column `a`. `face` is the
// body of its Template, not yet indented.
std::string goblin_deck(std::string_view face, std::string_view declarations = "");
// Faces that show the cell.
extern const std::string kPictureFace;
extern const std::string kTextFace;

// `pattern` so many times, with `@` standing for 1, 2, 3... and `^` for one less.
std::string repeated(std::string_view pattern, int count);
std::string svg_of(std::string_view body);

}  // namespace cardlathe::test
