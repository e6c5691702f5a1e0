#include <doctest/doctest.h>

#include "frontend/sheet/csv.h"
#include "support/print_support.h"

namespace cardlathe::test {
namespace {

std::string drawing(const char* color, double width = 63.5, double height = 88.9,
                    const std::string& more = "") {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}"><rect width="{0}" height="{1}" fill="{2}"/>{3}</svg>)",
      width, height, color, more);
}

struct Pictures : Scratch {
  void add(const std::string& name, const std::string& content = drawing("#f00")) const {
    write("cards/" + name, content);
  }

  Outcome render(Strings options = {}) const {
    options.insert(options.end(), {*this / "cards/", "--dpi", "50.8", "-o", *this / "out/"});
    return cardrender(options);
  }

  Strings names() const {
    Strings all;
    for (const sheet::CsvRecord& record : sheet::split_csv(read_text(*this / "out/manifest.csv")))
      all.emplace_back(record.cells.at(3));
    return {all.begin() + 1, all.end()};
  }

  assets::Bitmap face(const std::string& name) const { return picture(*this / ("out/" + name + ".png")); }
};

constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 255, 0};
constexpr Color kBlue{0, 0, 255};

}  // namespace

TEST_CASE("pictures are cards in natural order, with the copies that their names ask for") {
  const Pictures box;
  for (const char* name :
       {"card 10 [x2].svg", "Card 2.SVG", "card 01 [0x].svg", "ace-front.svg", ".hidden.svg", "notes.txt"})
    box.add(name);
  CHECK(box.render().err.empty());
  CHECK(box.names() == Strings{"ace", "Card 2", "card 10", "card 10"});
  CHECK(size_of(box.face("001-ace-front")) == Size{127, 178});
}

TEST_CASE("`back` is the back of all cards but those with one of their own") {
  const Pictures box;
  box.add("a.svg");
  box.add("b [x2].svg");
  box.add("Back.svg", drawing("#0f0"));
  CHECK(box.render().status == 0);
  CHECK(png_names(box / "out") == Strings{"001-a-front.png", "002-b-front.png", "cards-back.png"});
  box.add("B-back.svg", drawing("#00f"));
  CHECK(box.render().status == 0);
  CHECK(is_all(box.face("001-a-back"), kGreen));
  CHECK(is_all(box.face("002-b-back"), kBlue));
  CHECK(box.render({"--back-picture", box.write("other.svg", drawing("#f00"))}).status == 0);
  CHECK(is_all(box.face("cards-default-back"), kRed));
  CHECK(is_all(box.face("002-b-back"), kBlue));
}

TEST_CASE("a render is a source again, with the back that its cards share") {
  const Pictures box;
  box.add("a.svg");
  box.add("back.svg", drawing("#0f0"));
  CHECK(box.render().status == 0);
  CHECK(cardrender({box / "out/", "--dpi", "20", "-o", box / "again/"}).err.empty());
  CHECK(png_names(box / "again") == Strings{"001-001-a-front.png", "out-back.png"});
}

TEST_CASE("--size names the cards' size, and a wide picture makes a wide card") {
  const Pictures box;
  box.add("a.svg", drawing("#f00", 70, 120));
  box.add("b.svg", drawing("#f00", 120, 70));
  CHECK(has(box.render().err, "C213"));
  for (const char* size : {"tarot", "70x120"}) {
    CHECK(box.render({"--size", size}).err.empty());
    CHECK(size_of(box.face("001-a-front")) == Size{140, 240});
    CHECK(size_of(box.face("002-b-front")) == Size{240, 140});
  }
  for (const char* size : {"huge", "0x5", "5x9999"}) CHECK(box.render({"--size", size}).status == 2);
}

TEST_CASE("bleed that a picture has already is cut off, or used") {
  const Pictures box;
  box.add("a.svg", drawing("#00f", 70, 90, R"(<rect x="5" y="5" width="60" height="80" fill="#f00"/>)"));
  CHECK(box.render({"--size", "60x80", "--picture-bleed", "5"}).err.empty());
  CHECK(is_all(box.face("001-a-front"), kRed));
  CHECK(box.render({"--size", "60x80", "--picture-bleed", "5", "--bleed", "3"}).err.empty());
  CHECK(color_at(box.face("001-a-front"), 0.02, 0.5) == kBlue);
  CHECK(color_at(box.face("001-a-front"), 0.06, 0.5) == kRed);
}

TEST_CASE("nothing that looks like a card is passed over in silence") {
  for (const auto& [name, code] : {std::pair{"scan.bmp", "C212"},
                                   {"more/b.svg", "C212"},
                                   {"deck.goblin", "C212"},
                                   {"b-back.svg", "C212"},
                                   {"A Back.svg", "C212"},
                                   {"b [x1000].svg", "C211"}}) {
    const Pictures box;
    box.add("a.svg");
    box.add(name);
    CHECK(has(box.render().err, code));
  }
  const Pictures box;
  box.add("notes.txt");
  CHECK(box.render().status == 2);
  box.add("a.svg");
  box.add("b.png", "junk");
  CHECK(has(box.render().err, "C211"));
  CHECK(is_all(box.face("001-a-front"), kRed));
  CHECK(cardrender({box / "cards", "-o", box / "cards/"}).status == 2);
}

TEST_CASE("--back-picture backs the cards of any source, and fills their bleed") {
  const Scratch folder;
  const std::string back = folder.write("back.svg", drawing("#0f0"));
  const std::string own = front_and_back({}, {rect(0, 0, 99, 99, "#0000ff")});
  render_cleanly(deck_sized(kPoker, {front({}), own}, R"(,"bleed_mm":3)"),
                 "--bleed 3 --dpi 30 --back-picture " + back + " -o " + folder / "out/");
  CHECK(is_all(picture(folder / "out/D-default-back.png"), kGreen));
  CHECK(png_names(folder / "out").size() == 4);
  CHECK(has(render(deck_sized(kPoker, {own}), "--dpi 30 --back-picture " + back + " -o " + folder / "b/").err,
            "C212"));
  CHECK(render(deck_sized(kPoker, {own}), "--back-picture none.png -o " + folder / "c/").status == 2);
}

}  // namespace cardlathe::test
