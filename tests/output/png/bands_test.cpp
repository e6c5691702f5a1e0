#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "support/press_profile.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

// Each card takes one of each group, so that cards agree in some rows and differ slightly in others.
std::vector<std::string> similar_cards(int count) {
  const std::vector<std::vector<std::string>> choices = {
      {R"("kind":"rect","x":0,"y":0,"width":10,"height":10,"color":"#336699")",
       R"("kind":"rect","x":0,"y":0,"width":10,"height":10,"color":"#33669a")",
       R"("kind":"rect","x":0.3,"y":0.3,"width":9,"height":9,"radius":1,"stroke":"#000000","stroke_width":0.2,)"
       R"("color":{"gradient":"linear","angle":30,"stops":[{"offset":0,"color":"#ff000080"},{"offset":1,"color":"#00ff00"}]})"},
      {R"("kind":"image","x":1,"y":1,"width":8,"height":8,"src":"png")",
       R"("kind":"image","x":1,"y":1,"width":8,"height":8,"src":"png","color":"#ff8080")",
       R"("kind":"image","x":3,"y":3,"width":3,"height":3,"src":"jpg")",
       R"("kind":"rect","x":4,"y":2,"width":1,"height":6,"rotate":20,"color":"#ffffff")",
       R"("kind":"rect","x":4,"y":2,"width":1,"height":6,"rotate":21,"color":"#ffffff")"},
      {R"("kind":"text","x":1,"y":0.5,"size":1,"spans":[{"text":"Ace"}])",
       R"("kind":"text","x":1,"y":0.5,"size":1,"spans":[{"text":"Ape"}])",
       R"("kind":"text","x":1,"y":0.5,"size":1,"spans":[{"text":"Ace","color":"#ffffff"}])"},
      {R"("kind":"text","x":1,"y":7.5,"size":1,"spans":[{"text":"Low"}])",
       R"("kind":"rect","x":6,"y":7,"width":2,"height":1,"color":"#ffff00","shadow":{"color":"#000000","blur":0.4})",
       R"("kind":"rect","x":6,"y":7,"width":2,"height":1,"color":"#ffff00","shadow":{"color":"#000080","blur":0.4})",
       R"("kind":"rect","x":6,"y":7,"width":2,"height":1,"color":"#ffff00","opacity":0.5)"}};
  std::mt19937 random(11);
  std::vector<std::string> cards;
  for (int card = 0; card < count; ++card) {
    std::vector<std::string> nodes;
    nodes.reserve(choices.size());
    for (const auto& group : choices) nodes.push_back("{" + group[random() % group.size()] + "}");
    cards.push_back(fmt::format(R"("stem":"c{}","front":[{}])", card + 1, join(nodes, ",")));
  }
  return cards;
}

std::string deck_with_pictures(const std::vector<std::string>& cards) {
  const auto resource = [](const char* id, const char* file) {
    return fmt::format(R"({{"type":"resource","id":"{}","path":"{}"}})", id,
                       project_path(std::string("tests/render/pictures/") + file).string());
  };
  return deck_of(cards, resource("png", "quarters.png") + "\n" + resource("jpg", "quarters.jpg"));
}

int largest_difference(const assets::Bitmap& a, const assets::Bitmap& b) {
  int largest = 0;
  for (int y = 0; y < a.height; ++y) {
    if (std::equal(a.row(y), a.row(y) + a.width, b.row(y))) continue;
    for (int i = 0; i < 4 * a.width; ++i) largest = std::max(largest, std::abs(a.rows[y][i] - b.rows[y][i]));
  }
  return largest;
}

}  // namespace

TEST_CASE("a face among similar ones has the bytes that it has alone, and the pixels of one painted whole") {
  constexpr int kCards = 40;
  const std::string deck = deck_with_pictures(similar_cards(kCards));
  std::vector<std::string> look;
  SUBCASE("without bleed") {}
  SUBCASE("with bleed") { look = {"--bleed", "1.7", "--dpi", "200"}; }
  SUBCASE("with bleed and guides") { look = {"--bleed", "3", "--guides", "--dpi", "150"}; }
  SUBCASE("with more bleed than card") { look = {"--bleed", "25", "--dpi", "50"}; }
  const auto render = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), look.begin(), look.end());
    return cardrender(arguments, deck);
  };
  const Scratch out;
  REQUIRE(render({"-", "-o", out / "all/"}).status == 0);
  // Goldens are painted whole.
  REQUIRE(render({"-", "--check", out / "whole/", "--update"}).status == 0);
  for (int row = 1; row <= kCards; ++row) {
    CAPTURE(row);
    const std::string among = read_text(out / fmt::format("all/c{}-front.png", row));
    CHECK(render({"-", "-o", "-", "--rows", std::to_string(row)}).out == among);
    CHECK(largest_difference(decode(among),
                             decode(read_text(out / fmt::format("whole/c{}-front.png", row)))) <= 1);
  }
}

TEST_CASE("faces in inks give the same bytes on any number of threads") {
  const Scratch out;
  const std::string profile = out.write("press.icc", press_profile(2.1));
  for (const std::string jobs : {"1", "5"}) {
    REQUIRE(cardrender({"-", "--cmyk", profile, "--ink-limit", "240", "--bleed", "2", "--dpi", "150", "-j",
                        jobs, "-o", out / (jobs + ".pdf")},
                       deck_with_pictures(similar_cards(30)))
                .status == 0);
  }
  CHECK((read_text(out / "1.pdf") == read_text(out / "5.pdf")));
}

TEST_CASE("a huge face, which is painted in strips, has the pixels of one painted whole") {
  const std::string deck = deck_with_pictures(
      {R"("stem":"c","front":[{"kind":"image","x":0,"y":0,"width":10,"height":10,"src":"jpg"},)"
       R"({"kind":"rect","x":1,"y":3,"width":2,"height":1.5,"color":"#ffff00","shadow":{"color":"#000000","blur":0.4}},)"
       R"({"kind":"image","x":5,"y":2,"width":4,"height":7,"rotate":10,"src":"png"},)"
       R"({"kind":"text","x":1,"y":7,"size":3,"spans":[{"text":"Low"}]}])"});
  // A small PNG is painted whole.
  CHECK(largest_difference(
            decode(cardrender({"-", "--dpi", "2400", "-o", "-"}, deck).out),
            decode(cardrender({"-", "--dpi", "2400", "--png", "small", "-o", "-"}, deck).out)) <= 1);
}

}  // namespace cardlathe::test
