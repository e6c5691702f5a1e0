// Emphasis in rules and flavour, as people type it: `<i>`, `<b>`, `*stars*` and `**two stars**`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::designer {

struct Emphasized {
  std::string_view text;
  bool italic = false;
  bool bold = false;
};

// The stretches of one line, without their marks. A star that is a number, as in `*/*` or `1+*`, is text.
std::vector<Emphasized> split_emphasis(std::string_view line);
// The stretches of one line, where only tags such as `<i>` are marks and every star is text.
std::vector<Emphasized> split_tags(std::string_view line);
// Any number of lines, for where emphasis cannot be shown.
std::string without_emphasis(std::string_view text);
// Closes what is open at the end of each line and opens it again on the next, so that lines stand alone.
std::string with_tags_by_line(std::string_view text);

// Straight quotes as curly ones. `before` is the character that the text follows, or a space.
std::string with_curly_quotes(std::string_view text, char32_t before);

}  // namespace cardlathe::designer
