// Decklists, and the card file that their names are looked up in.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

constexpr const char* kRecords =
    R"json({"name":"Hound","layout":"token","type_line":"Token Creature — Zombie","set":"taaa","collector_number":"4"}
{"name":"Hound","layout":"normal","type_line":"Card","set":"faaa"}
{"name":"Hound","type_line":"Creature — Dog","set":"aaa","collector_number":"1"}
{"name":"Hound","type_line":"Creature — Dog","set":"bbb","collector_number":"2"}
{"name":"Cat","type_line":"Creature — Cat","set":"aaa"}
{"name":"Elk","type_line":"Creature — Elk","set":"aaa"}
{"name":"Burn","type_line":"Instant","set":"aaa"}
{"name":"Lamplighter's \"Oath\"","type_line":"Instant","set":"aaa"}
)json";

Built listed(std::string_view list, const std::string& name = "deck.txt") {
  const Studio studio;
  return studio.build(name, list, {"--cards", studio.write("all.jsonl", kRecords)});
}

std::string gzipped(const Studio& studio, std::string_view text) {
  return shell("gzip -c " + studio.write("plain", text)).out;
}

}  // namespace

TEST_CASE("a name means the card, unless a set or a header asks for the token") {
  CHECK(listed("1 Hound").says("Dog"));
  CHECK(listed("1 Hound (TAAA) 4").says("Zombie"));
  const Built built = listed("1 Hound\n\nTokens\n1 Hound\n");
  CHECK(built.says("Dog", 0));
  CHECK(built.says("Zombie", 1));
}

TEST_CASE("a printing that the card file lacks is a warning that names both") {
  CHECK(listed("1 Hound (BBB) 002").codes.empty());
  for (const char* line : {"1 Hound (XYZ)", "1 Hound (BBB) 9"}) {
    const Built built = listed(line);
    CHECK(built.codes == Strings{"C207"});
    CHECK(built.says("Dog"));
  }
  CHECK(has(listed("1 Hound (BBB) 9").err, "`(BBB) 9`, so `(BBB) 2` is used"));
}

TEST_CASE("a usual header may have its total before or after it") {
  const Built built = listed("2 Creatures\n1 Cat\n1 Elk\n\nMaybeboard - 1\n1 Hound\n\nSideboard 1\n1 Burn\n");
  CHECK(built.codes.empty());
  CHECK(built.names() == Strings{"Cat", "Elk", "Burn"});
}

TEST_CASE("only a line's first category leaves it out, and a sideboard prints however it is written") {
  CHECK(listed("1x Hound [Removal,Maybeboard{noDeck}{noPrice}]\n1x Cat [Maybeboard{noDeck},Ramp]\n"
               "1x Elk [Sideboard{noDeck}]\n")
            .names() == Strings{"Hound", "Elk"});
  for (const char* side : {"Sideboard\n1 Cat", "SIDEBOARD:\n1 Cat", "// Sideboard\n1 Cat", "SB: 1 Cat"})
    CHECK(listed(fmt::format("1 Elk\nMaybeboard\n1 Hound\n\n{}\n", side)).names() == Strings{"Elk", "Cat"});
}

TEST_CASE("headers may have any name") {
  const Built built =
      listed("Ramp\n1 Hound\n\nMaybeboard\n1 Cat\n\nCard draw (2)\n1 Elk\n\nFinishers:\nCat x2\n");
  CHECK(built.codes.empty());
  CHECK(built.names() == Strings{"Hound", "Elk", "Cat", "Cat"});
  CHECK(listed("1 Hound\nBurn\n1 Cat\n").names() == Strings{"Hound", "Burn", "Cat"});
  CHECK(listed("Ramp\n1 Hound\n\nBurn\n1 Cat\n").codes == Strings{"C208"});
  CHECK(listed("1 Hound\nBrun\n1 Cat\n").codes == Strings{"C208"});
  CHECK(listed("Hound\nBrun\nCat\n").codes == Strings{"C204"});
}

TEST_CASE("decks of Magic Online and of Cockatrice are lists") {
  CHECK(
      listed(R"(<?xml version="1.0"?><Deck><NetDeckID>0</NetDeckID><Cards CatID="1" Quantity="2" Name="Cat"/>
    <Cards Quantity="1" Sideboard="true" Name="Lamplighter's &quot;Oath&quot;"/></Deck>)",
             "a.dek")
          .names() == Strings{"Cat", "Cat", "Lamplighter's \"Oath\""});
  CHECK(
      listed(
          R"(<cockatrice_deck><zone name="tokens"><card number="1" name="Hound"/></zone></cockatrice_deck>)",
          "a.cod")
          .says("Zombie"));
  CHECK(listed(R"(<Deck><Cards Quantity="many" Name="Cat"/><Cards/></Deck>)", "a.dek").codes ==
        Strings(2, "C205"));
  CHECK(listed("<Deck><Cards", "a.dek").codes == Strings{"C201"});
  CHECK(listed("<html/>", "a.xml").codes == Strings{"C201"});
}

TEST_CASE("a card file is streamed, whatever its form and wherever a record falls") {
  const Studio studio;
  Strings records;
  for (int i = 0; i < 3000; ++i) {
    records.push_back(fmt::format(
        R"({{"all_parts":[{{"name":"Card 0"}}],"uri":"{}\\\"}}\\","name":"Card {}","power":"{}","toughness":"1"}})",
        std::string(300 + i % 97, 'x'), i, i));
  }
  const std::string lines = join(records, "\n");
  const std::string list = "[\n" + join(records, ",\n") + "\n]";
  const std::pair<const char*, std::string> files[] = {
      {"a.jsonl", lines},
      {"b.json", "\xEF\xBB\xBF" + list},
      {"c.json", R"({"object":"list","data":)" + list + R"(,"has_more":false})"},
      {"d.jsonl.gz", gzipped(studio, lines)},
      {"e.json.gz", gzipped(studio, list.substr(0, 700'000)) + gzipped(studio, list.substr(700'000))}};
  for (const auto& [name, content] : files) {
    const Built built =
        studio.build("deck.txt", "Card 0\nCard 1234\nCard 2999\n", {"--cards", studio.write(name, content)});
    CHECK(built.codes.empty());
    CHECK(built.says("0/1", 0));
    CHECK(built.says("1234/1", 1));
    CHECK(built.says("2999/1", 2));
  }
}

TEST_CASE("a damaged card file is refused, with the place or the cause") {
  const Studio studio;
  const auto refusal = [&](const char* name, const std::string& content) {
    const Built built = studio.build("deck.txt", "1 Cat\n", {"--cards", studio.write(name, content)});
    CHECK(built.cards.empty());
    return built.err;
  };
  const std::string packed = gzipped(studio, kRecords);
  CHECK(has(refusal("a.gz", packed.substr(0, packed.size() - 9)), "cut short"));
  CHECK(has(refusal("a.gz", packed.substr(0, packed.size() - 8) + "12345678"), "damaged"));
  CHECK(has(refusal("a.jsonl", "{\"name\":\"Elk\"}\n{\"name\":\n{\"name\":\"Cat\"}\n"), "C201"));
  CHECK(has(refusal("a.jsonl", "{\"name\":\"Elk\"}\n{\"name\":\"Cat\",\"set\":nope}\n"), R"("line":2)"));
  CHECK(has(refusal("a.json", "[{\"name\":\"Cat\"},"), "ends inside a list"));
  CHECK(has(refusal("a.json", "{\"name\":\"" + std::string(17 << 20, 'x') + "\"}"), "limit of 16 MiB"));
}

TEST_CASE("gzipped records are a source too, and a sheet may be the card file") {
  const Studio studio;
  CHECK(studio.build("all.jsonl.gz", gzipped(studio, kRecords)).cards.size() == 8);
  const std::string set = studio.write("set.csv", "name,type\nOwl,Bird\nFox,Beast\n");
  CHECK(studio.build("deck.txt", "2 fox\n", {"--cards", set}).says("Fox|Beast", 1));
}

}  // namespace cardlathe::test
