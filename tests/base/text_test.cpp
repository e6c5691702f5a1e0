#include <doctest/doctest.h>
#include <xxhash.h>

#include <array>
#include <random>

#include "base/bytes.h"
#include "base/color.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/number.h"
#include "base/reporter.h"
#include "base/strings.h"
#include "base/suggestions.h"
#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("numbers print as in JavaScript") {
  CHECK(number_text(-0.0) == "0");
  CHECK(number_text(0.1 + 0.2) == "0.30000000000000004");
  CHECK(number_text(0.000001) == "0.000001");
  CHECK(number_text(1.2345e-7) == "1.2345e-7");
  CHECK(number_text(1e20) == "100000000000000000000");
  CHECK(number_text(-123456789012345678901.0) == "-123456789012345680000");
  CHECK(number_text(1234567890123456.5) == "1234567890123456.5");
  CHECK(number_text(1e21) == "1e+21");
}

TEST_CASE("every number reads back as itself") {
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; ++i) {
    const double value = std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())),
                                    static_cast<int>(random() % 200) - 150);
    REQUIRE(parse_number(number_text(value)) == value);
  }
}

TEST_CASE("only a whole, finite number parses") {
  CHECK(parse_number("+.5") == 0.5);
  CHECK(parse_number("1e-999") == 0);
  for (const char* text : {"", "+", "+-1", "1 ", "inf", "nan", "1e999", "0x10"})
    CHECK_FALSE(parse_number(text));
}

TEST_CASE("text operations know Unicode") {
  CHECK(trim("\u00A0 a b\u2003\n") == "a b");
  CHECK(to_upper("straße") == "STRASSE");
  CHECK(first_code_points("äöü", 2) == "äö");
  CHECK(find_invalid_utf8("ok\xC3(") == 2);
  CHECK(abbreviate("one\ntwo three", 7) == "one\\ntwo...");
}

TEST_CASE("a slip gets a suggestion, and another word does not") {
  const std::array words = {"width", "height", "x"};
  CHECK(closest("hieght", words) == "height");
  CHECK(closest("X", words) == "x");
  CHECK_FALSE(closest("y", words));
  CHECK_FALSE(closest("colour", words));
}

TEST_CASE("colours") {
  CHECK(named_colors().size() == 148);
  CHECK(std::ranges::is_sorted(named_colors(), {}, &NamedColor::name));
  CHECK(color_from_name("SlateGrey")->hex() == "#708090");
  CHECK(color_from_hex("#1aF")->hex() == "#11aaff");
  CHECK(color_from_hex("#01020380")->hex() == "#01020380");
  CHECK_FALSE(color_from_hex("#12345"));
  CHECK(mix(kBlack, kWhite, 0.5).hex() == "#808080");
}

TEST_CASE("hashes and base64") {
  CHECK(sha256_hex("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  CHECK(hash_of("ab", "c") != hash_of("a", "bc"));
  CHECK(decode_base64(encode_base64(std::string("a\0b\xFF", 4))) == std::string("a\0b\xFF", 4));
  CHECK_FALSE(decode_base64("a*"));
}

TEST_CASE("JSON keeps its order, escapes text and bounds its depth") {
  const std::string text = R"({"z":[1.5,true,null],"a":"\"\\\n\u0001é"})";
  CHECK(parse_json(text)->dump() == text);
  CHECK(Json("\xFF").dump() == "\"\uFFFD\"");
  CHECK(parse_json("[1,\n]").error().offset == 4);
  CHECK(has(parse_json(std::string(100'000, '[')).error().message, "limit"));
}

TEST_CASE("a diagnostic points at its place, whatever the line ends and characters") {
  const Source source("deck.goblin", "\xEF\xBB\xBFone\r\n\t日本 \x1Btwo\rthree");
  const Diagnostic diagnostic{
      .code = "E002", .message = "no", .place = source.place({14, 17}), .hint = "yes"};
  CHECK(format_diagnostic(diagnostic, DiagnosticFormat::text) ==
        "deck.goblin:2:6: error[E002]: no\n    2 |  日本 \uFFFDtwo\n      |        ^^^\n      = hint: yes\n");
  CHECK(
      format_diagnostic(diagnostic, DiagnosticFormat::json) ==
      R"({"code":"E002","severity":"error","message":"no","file":"deck.goblin","line":2,"column":6,"end_line":2,"end_column":9,"hint":"yes"})"
      "\n");
}

TEST_CASE("a long line is shown around the place") {
  const Place place = Source("a", std::string(5000, '.') + "here").place({5000, 5004});
  CHECK(place.excerpt.substr(place.column - place.excerpt_column) == "here");
}

TEST_CASE("a place far along a line has its column, and an excerpt around it") {
  std::string line;
  for (int i = 0; i < 300; ++i) line += "aé🐉";
  const auto at = static_cast<std::uint32_t>(line.size());
  const Place place = Source("f", line + "né!").place({at, at + 3});
  CHECK((place.column == 901 && place.end_column == 903 && place.excerpt_column == 841));
  CHECK(place.excerpt == line.substr(0, 140) + "né!");
}

TEST_CASE("only the first few missing words get a hint, and each keeps its own") {
  Suggestions suggestions;
  int passes = 0;
  const auto list = [&] {
    ++passes;
    return std::vector<std::string>{"lantern"};
  };
  const std::string first = suggestions.hint("lantrn", list);
  for (int i = 0; i < 1000; ++i) suggestions.hint(std::to_string(i), list);
  CHECK(passes == 50);
  CHECK((first == "did you mean `lantern`?" && suggestions.hint("lantrn", list) == first));
}

TEST_CASE("a wrong word gets the nearest choice, or one that it starts, or a list") {
  CHECK(choice_hint("colr", {"size", "color"}) == "did you mean `color`?");
  CHECK(choice_hint("background_color", {"size", "background"}) == "did you mean `background`?");
  CHECK(choice_hint("x", {"size", "color", "font"}) == "use `size`, `color` or `font`");
  CHECK(quoted_list(std::vector<std::string>(30, "a")).ends_with("`a`, `a` and 6 more"));
}

TEST_CASE("a hash is XXH3's at any length, so a folder's records hold on every processor") {
  for (std::string bytes = "a"; bytes.size() < 300'000; bytes += bytes + std::to_string(bytes.size())) {
    const XXH128_hash_t expected = XXH3_128bits(bytes.data(), bytes.size());
    CHECK(hash_bytes(bytes) == Hash{expected.high64, expected.low64});
  }
}

}  // namespace cardlathe::test
