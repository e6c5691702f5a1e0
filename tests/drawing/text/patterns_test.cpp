#include "drawing/text/patterns.h"

#include <doctest/doctest.h>

#include "base/strings.h"

namespace cardlathe::test {
namespace {

std::string hyphenated(std::string_view file, std::u32string_view word) {
  const std::vector<bool> breaks = text::Patterns::read(file)->breaks(word);
  std::string text;
  for (std::size_t i = 0; i < word.size(); ++i) {
    append_utf8(text, word[i]);
    if (breaks[i]) text += '-';
  }
  return text;
}

}  // namespace

TEST_CASE("the highest digit decides, and the ends of a word keep their letters") {
  CHECK(hyphenated("UTF-8\n1n\n", U"bananan") == "ba-na-nan");
  CHECK(text::Patterns::read("UTF-8\nа1б\n")->breaks(U"барабан") ==
        text::Patterns::read("UTF-8\na1b\n")->breaks(U"baraban"));
  CHECK(hyphenated("UTF-8\n1n\n.ba2n\n% 3n\n", U"banana") == "bana-na");
  CHECK(hyphenated("UTF-8\nRIGHTHYPHENMIN 3\n1n\n", U"banana") == "ba-nana");
  CHECK(hyphenated("ISO8859-1\r\n\xF6"
                   "1\r\n",
                   U"größe") == "grö-ße");
}

TEST_CASE("the start of a longer pattern hides a shorter one") {
  CHECK(hyphenated("UTF-8\na1l\n", U"salz") == "sa-lz");
  CHECK(hyphenated("UTF-8\na1l\nsal1be\n", U"salz") == "salz");
}

TEST_CASE("with two levels, compounds are split before their syllables") {
  CHECK(hyphenated("UTF-8\nrot1\nNEXTLEVEL\n1t\n.1a\na1\n", U"rotauge") == "rot-auge");
  CHECK(hyphenated("UTF-8\nCOMPOUNDLEFTHYPHENMIN 1\nrot1\nNEXTLEVEL\na1\n", U"rotauge") == "rot-a-uge");
}

TEST_CASE("odd pattern files do no harm") {
  CHECK(hyphenated("UTF-8\n1\n1.1\nNEXTLEVEL\nNEXTLEVEL\nLEFTHYPHENMIN -9\nNOHYPHEN ,\nf1f/ff=f,99,99\n",
                   U"off") == "off");
  CHECK_FALSE(text::Patterns::read(""));
  CHECK_FALSE(text::Patterns::read("a1b\nb1c\n"));
}

}  // namespace cardlathe::test
