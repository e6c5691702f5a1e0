#include <doctest/doctest.h>

#include "base/strings.h"
#include "drawing/assets/font_file.h"
#include "drawing/text/shape.h"
#include "support/inputs.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

const Path kFonts = "tests/drawing/text/fonts";

// A card that shows `words` in a Font with these entries, beside a copy of the test fonts.
class Sample {
 public:
  Sample() { std::filesystem::copy(project_path(kFonts), folder_.path()); }

  Outcome render(std::string_view entries, std::string_view words) const {
    folder_.write("S.csv", fmt::format("a\n{}\n", words));
    const std::string source = folder_.write(
        "deck.goblin",
        goblin_deck("Text:\n  x: 1\n  y: 1\n  size: 4\n  font: Own\n  markup: true\n  text: [a]",
                    fmt::format("Font: Own\n  {}\n", replace_all(entries, "\n", "\n  "))));
    return cardrender({source, "--dpi", "200", "-o", "-"});
  }

  // The dark pixels of the PNG.
  int ink(std::string_view entries, std::string_view words) const {
    const Outcome outcome = render(entries, words);
    CHECK_MESSAGE(outcome.err.empty(), outcome.err);
    const assets::Bitmap face = decode(outcome.out);
    int dark = 0;
    for (int y = 0; y < face.height; ++y) {
      for (int x = 0; x < face.width; ++x) dark += (face.row(y)[x] & 0xFF) < 128 ? 1 : 0;
    }
    return dark;
  }

 private:
  Scratch folder_;
};

ir::ResourceRef resource_of(const std::string& name) {
  return ir::Resource::from_file(name, project_path(kFonts / name));
}

std::string family_for(std::string words, const ir::FontRef& font, text::FontProblems& problems) {
  const ir::StyledText styled{.spans = {{.content = std::move(words)}}, .font = font};
  const text::ShapedText shaped = text::shape(styled, text::Lines::single);
  problems = shaped.problems;
  const assets::Font& chosen = *shaped.runs.at(0).choice.font;
  return chosen.has_color_glyphs() ? "emoji" : chosen.family_name();
}

}  // namespace

TEST_CASE_FIXTURE(Sample, "a web font draws as the font inside it") {
  for (const auto& [web, plain] : {std::pair{"cff.woff", "cff.otf"}, {"variable.woff2", "variable.ttf"}}) {
    const Outcome unpacked = render(fmt::format("regular: \"{}\"", web), "Il");
    CHECK_MESSAGE(unpacked.err.empty(), unpacked.err);
    CHECK((unpacked.out == render(fmt::format("regular: \"{}\"", plain), "Il").out));
    const std::string bytes = read_text(kFonts / web);
    CHECK(has(assets::Font::load(Bytes(bytes.substr(0, bytes.size() / 2)), {}, 400).error().message,
              "cut short"));
  }
}

TEST_CASE("a web font that claims a huge size is refused") {
  constexpr std::size_t kTotalSizeAt = 16;
  constexpr std::size_t kFirstTableSizeAt = 56;
  for (const char* file : {"cff.woff", "variable.woff2"}) {
    std::string bytes = read_text(kFonts / file);
    bytes[kTotalSizeAt] = bytes[kFirstTableSizeAt] = 0x10;
    CHECK(has(assets::Font::load(Bytes(bytes), {}, 400).error().message, "limit of 128 MiB"));
  }
}

TEST_CASE_FIXTURE(Sample, "a Font chooses a variable font's weight, and its bold follows") {
  int lighter = 0;
  for (const int weight : {100, 250, 400, 550, 900}) {
    const int now = ink(fmt::format("regular: \"variable.ttf\"\nweight: {}", weight), "IlI");
    CHECK(now > lighter);
    lighter = now;
  }
  CHECK(ink("regular: \"variable.ttf\"\nweight: 100", "**IlI**") == ink("regular: \"variable.ttf\"", "IlI"));
  CHECK(
      has(render("regular: \"variable.ttf\"\nweight: 950", "I").err, "no weight 950, so it is drawn at 900"));
  CHECK(has(render("regular: \"cff.otf\"\nweight: 300", "I").err, "warning[R046]"));
  CHECK(has(render("regular: \"variable.ttf\"\nweight: bold", "I").err, "error[E008]"));
}

TEST_CASE_FIXTURE(Sample, "a face of a collection is chosen by name or number") {
  const int thin = ink("regular: \"collection.ttc\"", "I");
  const int wide = ink("regular: \"collection.ttc#2\"", "I");
  CHECK(wide > 4 * thin);
  CHECK(ink("regular: \"collection.ttc#bars wide\"", "I") == wide);
  CHECK(ink("regular: \"collection.ttc#1\"\nbold: \"collection.ttc#BarsWide-Regular\"", "**I**") == wide);
  CHECK(
      has(render("regular: \"collection.ttc#3\"", "I").err, "no face `3`, only `Bars Thin` and `Bars Wide`"));
  CHECK(assets::faces_of(resource_of("collection.ttc")).size() == 2);
}

TEST_CASE("a colour glyph that cannot be drawn falls to the next font, is drawn plain, or is missing") {
  const auto font =
      std::make_shared<const ir::FontFamily>(ir::FontFamily{"Own", {{resource_of("colr1.ttf")}}});
  text::FontProblems problems;
  CHECK(family_for("A", font, problems) == "Geist");
  CHECK(family_for("🎲", font, problems) == "emoji");
  CHECK((family_for("C C", font, problems) == "Bars Painted" && problems.lost_colors.empty()));
  CHECK((family_for("B", font, problems) == "Bars Painted" && problems.lost_colors.size() == 1));
  family_for("CC", font, problems);
  CHECK(problems.missing_graphemes == std::set<std::string>{"CC"});
  CHECK(has(Sample().render("regular: \"colr1.ttf\"", "B").err, "warning[R045]"));
}

TEST_CASE_FIXTURE(Sample, "a font that has no space draws no box for one") {
  const std::string entries = "regular: \"no-space.ttf\"";
  CHECK(ink(entries, "I") > 0);
  CHECK(ink(entries, "I I\u00A0I") < 3.5 * ink(entries, "I"));
}

TEST_CASE("the last fallback draws only what every other font lacks") {
  const ir::FontRef font = ir::bundled_font("courier");
  text::FontProblems problems;
  for (const char* sign : {"★", "⇒", "⬢", "γ"}) CHECK(family_for(sign, font, problems) == "DejaVu Sans");
  CHECK(family_for("Ж", font, problems) == "Geist");
  CHECK(family_for("μ", font, problems) != "DejaVu Sans");
  CHECK(family_for("μέγα", font, problems) == "DejaVu Sans");
  CHECK(family_for("⚔", font, problems) == "emoji");
  family_for("\uF000", font, problems);
  CHECK(problems.missing_graphemes.size() == 1);
}

}  // namespace cardlathe::test
