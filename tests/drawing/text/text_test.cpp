#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "drawing/text/bend.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

using Strings = std::vector<std::string>;

// Courier's letters are all this wide, so a box can be measured in them.
constexpr double kLetter = 1228.0 / 2048;

ir::TextBox box_of(std::string words, double letters, double lines = 100) {
  ir::TextBox box{{.spans = {{.content = std::move(words)}}, .font = ir::bundled_font("courier")},
                  letters * kLetter,
                  {lines}};
  box.line_height = 1;
  return box;
}

text::FittedText fitted(const ir::TextBox& box) {
  return text::fit(text::shape(box, text::Lines::wrapped), box);
}

Strings lines_of(const ir::TextBox& box) {
  const text::ShapedText shaped = text::shape(box, text::Lines::wrapped);
  Strings lines;
  for (const text::Line& line : text::fit(shaped, box).lines) {
    std::string& words = lines.emplace_back();
    for (std::uint32_t i = line.begin; i < line.end; ++i) {
      const text::Cluster& cluster = shaped.clusters[i];
      words += shaped.runs[cluster.run].is_slot
                   ? "#"
                   : shaped.text.substr(cluster.text_begin, cluster.text_end - cluster.text_begin);
    }
    if (line.hyphenated) words += '-';
  }
  return lines;
}

text::PlacedText placed(const ir::TextBox& box) {
  const text::ShapedText shaped = text::shape(box, text::Lines::wrapped);
  return text::place(shaped, text::fit(shaped, box));
}

Box ink_of(const ir::TextBox& box) {
  Box ink;
  const text::PlacedText text = placed(box);
  for (const text::PlacedRun& run : text.runs) ink = ink.united(run.glyphs.ink);
  return ink;
}

ir::FontRef own_font(const std::string& file) {
  return std::make_shared<const ir::FontFamily>(
      ir::FontFamily{"Body", {{ir::Resource::from_file(file, project_path(file))}}});
}

}  // namespace

TEST_CASE("lines fill greedily; spaces vanish at a break and stay elsewhere") {
  CHECK(lines_of(box_of("one two   three", 7)) == Strings{"one two", "three"});
  CHECK(lines_of(box_of("  a  b \n\nc\r\n", 9)) == Strings{"  a  b ", "", "c", ""});
  CHECK(lines_of(box_of("well-known", 7)) == Strings{"well-", "known"});
  CHECK(lines_of(box_of("a b\u00A0c", 4)) == Strings{"a", "b\u00A0c"});
  CHECK(lines_of(box_of("", 4)).empty());
}

TEST_CASE("a word too wide starts a line and is cut, never inside a letter") {
  CHECK(lines_of(box_of("a bcdefgh i", 4)) == Strings{"a", "bcde", "fgh", "i"});
  CHECK(lines_of(box_of("e\u0301o", 0)) == Strings{"e\u0301", "o"});
}

TEST_CASE("a soft hyphen shows only where the line breaks, and needs room") {
  CHECK(lines_of(box_of("ab\u00ADcd\u00ADef", 5)) == Strings{"ab\u00ADcd\u00AD-", "ef"});
  CHECK(lines_of(box_of("ab\u00ADcd\u00ADef", 4)) == Strings{"ab\u00AD-", "cd\u00ADef"});
}

TEST_CASE("a soft hyphen breaks inside a ligature") {
  for (const char* font : {"geist", "garamond", "spectral"}) {
    ir::TextBox box = box_of("mmmf\u00ADfimm", 6);
    box.font = ir::bundled_font(font);
    CHECK(lines_of(box) == Strings{"mmmf\u00AD-", "fimm"});
  }
}

TEST_CASE("trimmed text is placed by its letters, and the gap under it need not fit") {
  for (const char* font : {"geist", "garamond", "spectral_bold"}) {
    for (const double line_height : {0.9, 1.3, 2.0}) {
      CAPTURE(font);
      CAPTURE(line_height);
      ir::TextBox box = box_of("H\nH", 20, 10);
      box.font = ir::bundled_font(font);
      box.line_height = line_height;
      box.trim = true;
      box.valign = ir::VerticalAlign::middle;
      CHECK(ink_of(box).center().y == doctest::Approx(5).epsilon(0.002));
      box.valign = ir::VerticalAlign::bottom;
      box.spans[0].content = "H\ngjpqy";
      CHECK(ink_of(box).y + ink_of(box).height == doctest::Approx(10).epsilon(0.002));
      box.height = {line_height + 1};
      box.min_size = 0.5;
      CHECK(fitted(box).size == 1);
      CHECK(fitted(box).lost_lines.empty());
      box.trim = false;
      CHECK((fitted(box).size < 1) == (line_height > 1));
    }
  }
}

TEST_CASE("letter spacing lies between letters, parts ligatures and counts for breaks") {
  ir::TextBox box = box_of("abc de", 5);
  box.letter_spacing = kLetter;
  CHECK(lines_of(box) == Strings{"abc", "de"});
  CHECK(fitted(box).lines[0].width == doctest::Approx(5 * kLetter));
  box = box_of("fi", 9);
  box.font = ir::bundled_font("spectral");
  CHECK(text::shape(box, text::Lines::single).clusters.size() == 1);
  box.letter_spacing = 0.1;
  CHECK(text::shape(box, text::Lines::single).clusters.size() == 2);
}

TEST_CASE("a paragraph gap follows only the line ends that the text holds, and must fit") {
  ir::TextBox box = box_of("aa aa\na", 2, 3.5);
  const double plain = ink_of(box).height;
  box.paragraph_gap = 0.5;
  CHECK(ink_of(box).height == doctest::Approx(plain + 0.5));
  box.paragraph_gap = 0.6;
  CHECK(fitted(box).lost_lines.size() == 1);
}

TEST_CASE("the lines after a bullet or a number hang from it") {
  const ir::TextBox box = box_of("• aaaa bbbb\n12. cccc dddd\n-1 eeee ffff\n-", 9);
  text::ShapedText shaped = text::shape(box, text::Lines::wrapped);
  text::hang_bullets(shaped);
  std::vector<long> indents;
  for (const text::Line& line : text::fit(shaped, box).lines)
    indents.push_back(std::lround(line.indent / kLetter));
  CHECK(indents == std::vector<long>{0, 2, 0, 4, 0, 0, 0});
}

TEST_CASE("start and end follow each paragraph, not each line") {
  const auto sides = [](const char* words, ir::Align align) {
    ir::TextBox box = box_of(words, 4);
    box.align = align;
    std::string found;
    const text::PlacedText text = placed(box);
    for (const text::PlacedRun& run : text.runs) found += run.glyphs.glyphs[0].at.x < 0.1 ? 'L' : 'R';
    return found;
  };
  CHECK(sides("ab אב\nאב ab", ir::Align::start) == "LLRR");
  CHECK(sides("ab אב\nאב ab", ir::Align::end) == "RRLL");
  CHECK(sides("אב", ir::Align::left) == "L");
}

TEST_CASE("an underline lies under its span, and a strike through it") {
  ir::TextBox box = box_of("aa", 9);
  box.spans.push_back({.content = "HHH", .underline = true, .strike = true});
  const text::PlacedText text = placed(box);
  REQUIRE(text.rules.size() == 2);
  const Box letters = text.runs.at(1).glyphs.ink;
  CHECK(text.rules[0].outline.bounds().x == doctest::Approx(2 * kLetter));
  CHECK(text.rules[0].outline.bounds().width == doctest::Approx(3 * kLetter));
  CHECK(text.rules[0].outline.bounds().y > letters.y + letters.height);
  CHECK(std::abs(text.rules[1].outline.bounds().center().y - letters.center().y) < letters.height / 3);
}

TEST_CASE("bent text keeps every letter, also past the end of its path") {
  const ir::TextBox box = box_of("abcdef", 9);
  Outline path;
  path.move_to({0, 0}).line_to({2 * kLetter, 0}).line_to({2 * kLetter, kLetter});
  const text::PlacedText straight = placed(box);
  const text::PlacedText bent = text::bend(straight, text::Track(path), straight.runs[0].glyphs.glyphs[0].at);
  REQUIRE(bent.runs.size() == 6);
  CHECK(bent.runs[1].glyphs.glyphs[0].at.x == doctest::Approx(kLetter));
  CHECK(bent.runs[5].glyphs.text == "f");
  CHECK(bent.runs[5].glyphs.glyphs[0].at.x == doctest::Approx(2 * kLetter));
  CHECK(bent.runs[5].glyphs.glyphs[0].at.y == doctest::Approx(3 * kLetter));
  CHECK(bent.runs[5].glyphs.em.yx == doctest::Approx(1));
}

TEST_CASE("lines break beside an icon, unless it is glued") {
  ir::TextBox box = box_of("a bc", 6);
  box.spans.push_back({.kind = ir::TextSpan::Kind::icon, .content = "HEARTS"});
  box.spans.push_back({.content = ":d"});
  CHECK(lines_of(box) == Strings{"a bc#", ":d"});
  box.spans[1].slot.glued = true;
  CHECK(lines_of(box) == Strings{"a", "bc#:d"});
}

TEST_CASE("no line starts with a closing CJK mark") {
  for (int letters = 3; letters < 9; ++letters) {
    for (const std::string& line : lines_of(box_of("あいう。えお、かきー「く」", letters))) {
      for (const char* mark : {"。", "、", "ー", "」"}) CHECK_FALSE(line.starts_with(mark));
    }
  }
}

TEST_CASE("right-to-left words are reordered within their line") {
  const ir::TextBox box = box_of("אב cd גד", 20);
  Strings runs;
  const text::PlacedText line = placed(box);
  for (const text::PlacedRun& run : line.runs) runs.push_back(run.glyphs.text);
  CHECK(runs == Strings{"גד", " ", "cd", " ", "אב"});
}

TEST_CASE("overflow drops whole lines, and shrinking takes the first size that fits") {
  ir::TextBox box = box_of("aaaa bbbb cccc", 8, 2);
  CHECK(fitted(box).lost_lines.size() == 1);
  CHECK(fitted(box).excess == doctest::Approx(1));
  box.overflow = ir::Overflow::shrink;
  CHECK(fitted(box).size == doctest::Approx(0.85));
  box.min_size = 0.1;
  CHECK(fitted(box).size == doctest::Approx(0.88));
  box.min_size.reset();
  box.height = {0.7};
  CHECK(fitted(box).size == doctest::Approx(0.6));
  CHECK(fitted(box).lost_lines.size() == 1);
  box.overflow = ir::Overflow::visible;
  CHECK(fitted(box).lines.size() == 3);
  CHECK(fitted(box_of("a\n \n", 8, 1)).lost_lines.empty());
}

TEST_CASE("a Text is condensed before it shrinks") {
  ir::Text line{box_of("aaaaaaaaaa", 0), 8 * kLetter, 0.7};
  line.min_size = 0.5;
  const text::ShapedText shaped = text::shape(line, text::Lines::single);
  CHECK(text::fit(shaped, line).squeeze == doctest::Approx(0.8));
  CHECK(text::fit(shaped, line).size == 1);
  line.width = 5.6 * kLetter;
  CHECK(text::fit(shaped, line).size == doctest::Approx(0.8));
  line.width = kLetter;
  CHECK(text::fit(shaped, line).excess == doctest::Approx(2.5 * kLetter));
}

TEST_CASE("wrapped text keeps every letter and stays in its box") {
  std::mt19937 random(7);
  const Strings pieces = {"a", "fi", "word", "Wave", "é", "-", ". ", " ", " ", "  ", "\n", "extraordinarily"};
  const auto letters = [](const std::string& words) {
    return replace_all(replace_all(words, " ", ""), "\n", "");
  };
  for (int round = 0; round < 200; ++round) {
    std::string words;
    for (auto count = random() % 40; count > 0; --count) words += pieces[random() % pieces.size()];
    ir::TextBox box = box_of(words, 2.0 + static_cast<double>(random() % 30), 1000);
    box.font = nullptr;
    CAPTURE(words);
    REQUIRE(letters(join(lines_of(box), "")) == letters(words));
    for (const text::Line& line : fitted(box).lines) REQUIRE(line.width <= box.width + 1e-6);
  }
}

TEST_CASE("shrinking skips no size that fits, whatever the gaps and line ends") {
  std::mt19937 random(9);
  const Strings pieces = {"a", "Wave", "office ", " ", "      ", "\n", "\u200B", "so\u00ADft ", "1,000 "};
  for (int round = 0; round < 100; ++round) {
    std::string words;
    for (unsigned count = random() % 120; count-- > 0;) words += pieces[random() % pieces.size()];
    CAPTURE(words);
    ir::TextBox box =
        box_of(words, 2.0 + static_cast<double>(random() % 20), 1.0 + static_cast<double>(random() % 8));
    box.line_height = 1 + static_cast<double>(random() % 3) / 2;
    box.trim = random() % 2 == 0;
    box.letter_spacing = static_cast<double>(random() % 4) / 10 - 0.1;
    box.paragraph_gap = static_cast<double>(random() % 2);
    box.min_size = 0.1;
    const double found = fitted(box).size;
    box.min_size.reset();
    const text::ShapedText shaped = text::shape(box, text::Lines::wrapped);
    for (int percent = 100; percent > std::lround(found * 100); --percent) {
      box.size = percent / 100.0;
      const text::FittedText larger = text::fit(shaped, box);
      REQUIRE((larger.excess > 0 || std::ranges::any_of(larger.lines, &text::Line::splits_word)));
    }
  }
}

TEST_CASE("styled text keeps its words whole where they fit, and a line that does not fit is lost aloud") {
  std::mt19937 random(8);
  const Strings words = {"a", "fit", "Wave", "office", "naïve", "1,000", "extraordinarily"};
  const Strings fonts = {"geist", "garamond_italic", "courier_bold"};
  for (int round = 0; round < 200; ++round) {
    CAPTURE(round);
    ir::TextBox box =
        box_of("", 25.0 + static_cast<double>(random() % 30), 1.5 + static_cast<double>(random() % 12));
    box.align = static_cast<ir::Align>(random() % 4);
    box.valign = static_cast<ir::VerticalAlign>(random() % 3);
    if (random() % 2 == 0) box.min_size = 0.5;
    Strings written(random() % 40);
    for (std::string& word : written) {
      word = words[random() % words.size()];
      box.spans.push_back({.content = word + (random() % 8 == 0 ? "\n" : " "),
                           .font = ir::bundled_font(fonts[random() % fonts.size()]),
                           .scale = 0.5 + static_cast<double>(random() % 3) / 2});
    }
    Strings shown;
    for (const std::string& line : lines_of(box)) {
      for (const std::string_view word : split(trim(line), " ")) {
        if (!word.empty()) shown.emplace_back(word);
      }
    }
    const text::FittedText fit = fitted(box);
    REQUIRE(fit.lost_lines.empty() == (shown.size() == written.size()));
    written.resize(std::min(shown.size(), written.size()));
    REQUIRE(join(shown, " ") == join(written, " "));
    REQUIRE(fit.top >= -1e-6);
    REQUIRE(fit.top + text::total_scale(fit.lines) * fit.size * box.line_height <= box.height.value + 1e-6);
    for (const text::Line& line : fit.lines) REQUIRE(line.width * fit.size <= box.width + 1e-6);
  }
}

TEST_CASE("each grapheme takes the first font that has it") {
  ir::TextBox box = box_of("aЖ😀1️⃣語e\u0301", 99);
  const text::ShapedText shaped = text::shape(box, text::Lines::single);
  Strings families;
  for (const text::Run& run : shaped.runs)
    families.push_back(run.choice.font->has_color_glyphs() ? "emoji" : run.choice.font->family_name());
  CHECK(families == Strings{"Courier Prime", "Geist", "emoji", "Courier Prime", "Courier Prime"});
  CHECK(shaped.problems.missing_graphemes == std::set<std::string>{"語"});
}

TEST_CASE("a variable font is fixed at the weight wanted, and a CFF font is read too") {
  const auto font_of = [](const std::string& file, int weight) {
    ir::TextBox box = box_of("I", 9);
    box.font = own_font("tests/drawing/text/fonts/" + file);
    box.weight = weight;
    const text::FontChoice choice = text::shape(box, text::Lines::single).runs.at(0).choice;
    CHECK_FALSE(choice.embolden);
    return choice.font;
  };
  const auto stem_width = [](const assets::FontHandle& font) {
    return font->outline(*font->glyph_of('I')).bounds().width;
  };
  const assets::FontHandle regular = font_of("variable.ttf", 400);
  const assets::FontHandle bold = font_of("variable.ttf", 700);
  CHECK(stem_width(bold) > 1.3 * stem_width(regular));
  CHECK(bold->is_truetype());
  const assets::FontHandle cff = font_of("cff.otf", 400);
  CHECK(stem_width(cff) == doctest::Approx(stem_width(regular)).epsilon(0.01));
  CHECK_FALSE(cff->is_truetype());
}

TEST_CASE("a user's font is used, its missing styles are imitated, and a broken one is reported") {
  ir::TextBox box = box_of("a", 9);
  box.font = own_font("fonts/spectral/Spectral_400Regular.ttf");
  box.weight = 700;
  text::ShapedText shaped = text::shape(box, text::Lines::single);
  CHECK(shaped.runs.at(0).choice.font->family_name() == "Spectral");
  CHECK(shaped.runs.at(0).choice.embolden);
  CHECK(shaped.problems.imitated_styles.size() == 1);
  box.font = own_font("LICENSE");
  shaped = text::shape(box, text::Lines::single);
  CHECK(has(*shaped.problems.unreadable_fonts.begin(), "not a TTF, OTF or WOFF"));
  CHECK(shaped.runs.at(0).choice.font->family_name() == "Geist");
}

}  // namespace cardlathe::test
