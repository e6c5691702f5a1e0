// Art that a card does not name itself: from a folder, or from its record's address.
#include <doctest/doctest.h>

#include "base/address.h"
#include "frontend/designer/designer_support.h"
#include "support/server.h"

namespace cardlathe::test {
namespace {

std::string art() { return read_text("tests/frontend/designer/probe/art.png"); }

bool shows(const Built& built, std::size_t card, std::string_view file, std::string_view side = "front") {
  return has(built.cards.at(card)[side].dump(), file);
}

}  // namespace

TEST_CASE("--art matches each face's name, whatever its case, accents, punctuation and notes") {
  const Studio studio;
  for (const char* name :
       {"lims ash-hound (Studio) [ABC].PNG", "deep/Day.png", "night.png", "Own.png", "mine.png"})
    studio.write(Path("art") / name, art());
  const Built built =
      studio.sheet("name,back_name,art\nLîm's Ash Hound,,\nDay,Night,\nOwn,,art/mine.png\nDaybreak,,\n",
                   {"--art", studio / "art"});
  CHECK(built.codes.empty());
  CHECK(shows(built, 0, "ash-hound"));
  CHECK(shows(built, 1, "deep/Day.png"));
  CHECK(shows(built, 1, "night.png", "back"));
  CHECK(shows(built, 2, "mine.png"));
  CHECK_FALSE(shows(built, 3, "Day.png"));
  CHECK(studio.sheet("name\nA\n", {"--art", studio / "none"}).status == 2);
}

TEST_CASE("among pictures of one name the card's set decides, and a tie is a warning") {
  const Studio studio;
  for (const char* name : {"art/Owl [AAA].png", "art/Owl [BBB].png"}) studio.write(name, art());
  const Built built = studio.sheet("name,set\nOwl,bbb\nOwl,ccc\n", {"--art", studio / "art"});
  CHECK(shows(built, 0, "[BBB]"));
  CHECK(built.codes == Strings{"C210"});
}

TEST_CASE("a record's art is downloaded once, and only with --fetch") {
  const Studio studio;
  const Server server({{"/a.png?1", "200 OK\r\n\r\n" + art()},
                       {"/b.png", "200 OK\r\n\r\n" + art()},
                       {"/gone.png", "404 Not Found\r\n\r\n"}});
  const std::string record = fmt::format(
      R"({{"layout":"transform","artist":"Painter","card_faces":[{{"name":"Day","image_uris":{{"art_crop":"{}"}}}},
        {{"name":"Night","image_uris":{{"art_crop":"{}"}}}}]}})",
      server.url("/a.png?1"), server.url("/b.png"));
  CHECK(studio.json(record).codes.empty());
  CHECK(server.requests() == 0);
  const std::string collection = studio.write("set.json", R"({"id":"x","artist":"Me"})");
  for (const Strings& options :
       {Strings{"--fetch"}, Strings{"--fetch", "--collection", collection}, Strings{}}) {
    const Built built = studio.json(record, options);
    CHECK(shows(built, 0, "-a.png"));
    CHECK(shows(built, 0, "-b.png", "back"));
    CHECK(built.says("Painter"));
    CHECK(server.requests() == 2);
  }
  const std::string sheet = fmt::format("name,art\nA,{}\n", server.url("/gone.png"));
  CHECK(has(studio.sheet(sheet).err, "run once with --fetch"));
  CHECK(has(studio.sheet(sheet, {"--fetch"}).err, "status 404"));
}

TEST_CASE("art that was saved from Scryfall is shown with its copyright") {
  const Studio studio;
  const std::string url = "https://cards.scryfall.io/art_crop/a.jpg";
  const std::string record = fmt::format(R"({{"name":"Owl","image_uris":{{"art_crop":"{}"}}}})", url);
  CHECK_FALSE(studio.json(record).says("©"));
  studio.write(fetched_name(url), art());
  CHECK(studio.json(record).says("|© Wizards of the Coast"));
}

}  // namespace cardlathe::test
