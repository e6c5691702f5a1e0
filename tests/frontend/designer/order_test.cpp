// What a deck of designed cards becomes at a shop, on paper and on a virtual table.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

Outcome render_sheet(const Studio& studio, std::string_view csv, Strings options) {
  options.insert(options.end(), {studio.write("cards.csv", csv), "--pack", "builtin"});
  return cardrender(options);
}

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

}  // namespace

TEST_CASE("an order has a slot for each copy, the common back, and the backs of double-faced cards") {
  const Studio studio;
  const auto order = [&](Strings options) {
    options.insert(options.end(), {"--for", "mpc", "--dpi", "20", "-o", studio / "out/"});
    CHECK(render_sheet(studio, "name,count,back_name\nFox,3,\nDay,1,Night\n", options).status == 0);
    return without_spaces(read_text(studio / "out/order.xml"));
  };
  const std::string whole = order({});
  for (const char* part :
       {"<quantity>4</quantity>",
        "<fronts><card><id>001-fox-front.png</id><sourceType>LocalFile</sourceType><slots>0,1,2</slots>",
        "<backs><card><id>002-day-night-back.png</id><sourceType>LocalFile</sourceType><slots>3</slots>",
        "<cardback>cards-default-back.png</cardback>"})
    CHECK_MESSAGE(has(whole, part), part);
  CHECK(png_names(studio / "out").back() == "cards-default-back.png");
  CHECK(order({"--rows", "2"}) == whole);
}

TEST_CASE("double-faced cards are gathered on few sheets, at no cost in paper") {
  const Studio studio;
  for (const auto& [cards, step, pages_of_backs] : {std::tuple{36, 9, 1}, {20, 5, 1}, {24, 2, 2}}) {
    std::string csv = "name,back_name\n";
    for (int i = 0; i < cards; ++i) csv += fmt::format("Card,{}\n", i % step == 0 ? "Night" : "");
    CHECK(render_sheet(studio, csv, {"-o", studio / "a.pdf"}).status == 0);
    const std::string text = shell("pdftotext " + studio / "a.pdf" + " -").out;
    const std::vector<std::string_view> pages = split(text, "\f");
    const auto pages_with = [&](const char* word) {
      return std::ranges::count_if(pages, [&](std::string_view page) { return has(page, word); });
    };
    CHECK(pages_with("Night") == pages_of_backs);
    CHECK(pages_with("Card") == (cards + 8) / 9);
  }
}

TEST_CASE(
    "in Tabletop Simulator a double-faced card has two states, each with its rules and the common back") {
  const Studio studio;
  CHECK(render_sheet(studio, "name,rules,back_name,back_rules\nDay,Shine.,Night,Howl.\nFox,<b>Run.</b>,,\n",
                     {"--for", "tts", "--max-side", "200", "-o", studio / "out/"})
            .status == 0);
  const Json save = *parse_json(read_text(studio / "out/cards.json"));
  const Json& deck = save["ObjectStates"].array()->at(0);
  const Json::Array& cards = *deck["ContainedObjects"].array();
  REQUIRE(cards.size() == 2);
  CHECK(cards[0]["Description"] == Json("Shine."));
  CHECK(cards[1]["Description"] == Json("Run."));
  CHECK(cards[1]["States"].is_null());
  const Json& night = cards[0]["States"]["2"];
  CHECK(night["Nickname"] == Json("Night"));
  CHECK(night["Description"] == Json("Howl."));
  CHECK(night["CardID"] == Json(101));
  CHECK(night["CustomDeck"] == deck["CustomDeck"]);
  CHECK(deck["CustomDeck"]["1"]["UniqueBack"] == Json(false));
}

TEST_CASE("a sheet or a pile of only double-faced cards does not give them away by its backs") {
  const Studio studio;
  const auto backs = [&](int double_faced, const char* last_row) {
    std::string csv = "name,back_name\n";
    for (int i = 0; i < double_faced; ++i) csv += fmt::format("Day {0},Night {0}\n", i);
    CHECK(render_sheet(studio, csv + last_row, {"--for", "tts", "--max-side", "100", "-o", studio / "out/"})
              .status == 0);
    const Json save = *parse_json(read_text(studio / "out/cards.json"));
    const Json& sheets = save["ObjectStates"].array()->at(0)["CustomDeck"];
    CHECK(sheets["1"]["UniqueBack"] == Json(false));
    return std::pair(sheets["1"]["BackURL"], sheets["2"]["BackURL"]);
  };
  backs(2, "");
  const auto [of_full_sheet, of_fox] = backs(35, "Fox,\n");
  CHECK(of_full_sheet == of_fox);
}

TEST_CASE("an order leaves out cards of another size, with a warning") {
  const Studio studio;
  const std::string cards =
      studio.write("cards.json", R"([{"name":"Fox"},{"name":"Plot","layout":"scheme","oversized":true}])");
  CHECK(
      has(cardrender({cards, "--pack", "builtin", "--for", "mpc", "--dpi", "20", "-o", studio / "out/"}).err,
          "R060"));
  CHECK(has(read_text(studio / "out/order.xml"), "<quantity>1</quantity>"));
}

}  // namespace cardlathe::test
