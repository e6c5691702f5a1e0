#include <doctest/doctest.h>

#include "support/print_support.h"

namespace cardlathe::test {
namespace {

struct Table {
  // The first object on the table.
  Json save(const Strings& cards, const std::string& options = "--max-side 400") const {
    render_cleanly(deck_sized(kPoker, cards),
                   "--for tts --base-url https://cards.example/a -o " + out / "" + " " + options);
    return json_of(read_text(out / "deck.json"))["ObjectStates"].array()->at(0);
  }

  assets::Bitmap served(const Json& url) const {
    REQUIRE(url.string()->starts_with("https://cards.example/a/D-"));
    return picture(out / Path(*url.string()).filename());
  }

  Scratch out;
};

}  // namespace

TEST_CASE_FIXTURE(Table, "the 71st distinct face reaches a second sheet, and cells have no seams") {
  Strings cards = distinct_cards(71);
  cards.push_back(cards[1]);
  const Json deck = save(cards, "");
  const Json::Array& ids = *deck["DeckIDs"].array();
  REQUIRE(ids.size() == 72);
  CHECK((ids[0] == 100 && ids[69] == 169 && ids[70] == 200 && ids[71] == 101));
  for (std::size_t i = 0; i < ids.size(); ++i)
    CHECK(deck["ContainedObjects"].array()->at(i)["CardID"] == ids[i]);
  const Json& first = deck["CustomDeck"]["1"];
  CHECK((first["NumWidth"] == 10 && first["NumHeight"] == 7 && first["UniqueBack"] == false));
  const assets::Bitmap sheet = served(first["FaceURL"]);
  REQUIRE(size_of(sheet) == Size{4090, 4004});
  std::size_t wrong = 0;
  for (int y = 0; y < sheet.height; ++y) {
    for (int column = 0; column < 10; ++column) {
      const unsigned cell = y / 572 * 10 + column;
      const std::uint32_t* start = sheet.row(y) + column * 409;
      wrong += 409 - std::count(start, start + 409, assets::pack_pixel(cell, 0x80, 0));
    }
  }
  CHECK(wrong == 0);
  const Json& second = deck["CustomDeck"]["2"];
  CHECK((second["NumWidth"] == 2 && second["NumHeight"] == 2));
  CHECK(color_at(served(second["FaceURL"]), 0.2, 0.2).hex() == "#468000");
}

TEST_CASE_FIXTURE(Table, "a one-card deck loads, as a card, under its name") {
  const Json card = save({R"("name":"\"Owl\" <b>",)" + plain_front("#ff0000")});
  CHECK((card["Name"] == "CardCustom" && card["CardID"] == 100 && card["Nickname"] == "\"Owl\" <b>"));
  CHECK(is_all(served(card["CustomDeck"]["1"]["BackURL"]), kWhite));
}

TEST_CASE_FIXTURE(Table,
                  "backs that differ are a sheet in the same order, and a changed picture gets a new name") {
  const auto card = [](const char* back) { return front_and_back({}, {rect(0, 0, 10, 10, back)}); };
  const Json sheet = save({card("#ff0000"), card("#0000ff")})["CustomDeck"]["1"];
  CHECK(sheet["UniqueBack"] == true);
  CHECK(color_at(served(sheet["BackURL"]), 0.7, 0.2).hex() == "#0000ff");
  const Json changed = save({card("#ff0000"), card("#00ff00")})["CustomDeck"]["1"];
  CHECK((changed["FaceURL"] == sheet["FaceURL"] && changed["BackURL"] != sheet["BackURL"]));
  CHECK(png_names(out.path()).size() == 2);
}

TEST_CASE_FIXTURE(Table, "a pile and its cards have their true size, in a format that the game loads") {
  const Json deck = save(distinct_cards(2));
  for (const Json& object : {deck, deck["ContainedObjects"].array()->at(1)}) {
    CHECK(*object["Transform"]["scaleZ"].number() == doctest::Approx(88.9 / 80));
    CHECK(object["Transform"]["scaleX"] == object["Transform"]["scaleZ"]);
  }
  CHECK(has(render(deck_of(distinct_cards(1)), "--for tts --format webp -o " + out / "").err, "png or jpeg"));
}

TEST_CASE_FIXTURE(Table, "Screentop gets full grids and a list of cells") {
  render_cleanly(deck_sized(kPoker, distinct_cards(70)), "--for screentop --max-side 500 -o " + out / "");
  const Strings names = png_names(out.path());
  REQUIRE(names.size() == 2);
  CHECK(names[0].starts_with("D-1-fronts-10x7-"));
  CHECK(color_at(picture(out / names[0]), 0.99, 0.99).hex() == "#458000");
  CHECK(read_text(out / "sheets.csv").ends_with(fmt::format("{},{},10,7,70\r\n", names[0], names[1])));
}

TEST_CASE_FIXTURE(Table, "Tabletopia gets faces and a back of one size, and no card with errors") {
  const std::string ir =
      replace_all(deck_sized({200, 100}, {plain_front("#ff0000"), R"("error":["D002"],"messages":["bad"])"}),
                  R"("errors":0)", R"("errors":1)");
  CHECK(render(ir, "--for tabletopia -o " + out / "").status == 1);
  REQUIRE(png_names(out.path()) == Strings{"D-001-front.png", "D-default-back.png"});
  for (const std::string& name : png_names(out.path()))
    CHECK(size_of(picture(out / name)) == Size{2000, 1000});
}

TEST_CASE_FIXTURE(Table,
                  "the gallery is one file, in which names stay text and messages are with their card") {
  const std::string hostile = R"("name":"<script>alert(1)</script>\"",)";
  const std::string ir = deck_of({plain_front("#ff0000"), hostile + front({picture_node("gone")})},
                                 resource("gone", out / "gone.png"));
  CHECK(render(ir, "--cells -o " + out / "deck.html").status == 1);
  const std::string html = read_text(out / "deck.html");
  const auto cards = split(html, "<article");
  REQUIRE(cards.size() == 3);
  CHECK((has(cards[1], "src=\"data:image/webp;base64,UklG") && !has(cards[1], "R001")));
  CHECK((has(cards[2], "<h3>&lt;script&gt;alert(1)") && has(cards[2], "error R001")));
  CHECK(split(html, "<script").size() == 2);
}

TEST_CASE_FIXTURE(Table, "the contact sheet shows each face once, in order") {
  render_cleanly(deck_of({plain_front("#ff0000"), plain_front("#0000ff")}), "--for contact -o " + out / "");
  const assets::Bitmap sheet = picture(out / "contact.png");
  CHECK(color_at(sheet, 0.25, 0.4).hex() == "#ff0000");
  CHECK(color_at(sheet, 0.75, 0.4).hex() == "#0000ff");
  CHECK(has(
      render(deck_sized({300, 300}, distinct_cards(1)), "--for contact --dpi 1300 -o " + out / "a.png").err,
      "contact sheet limit"));
}

}  // namespace cardlathe::test
