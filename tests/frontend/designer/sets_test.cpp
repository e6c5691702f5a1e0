// Sets that people made: in a sheet with their own headers, in Magic Set Editor, or for Cockatrice.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

constexpr const char* kSetHead =
    "\xEF\xBB\xBFmse version: 2.0.2\r\ngame: magic\r\nstylesheet: m15\r\nset_info:\r\n\tset_code: FEN\r\n";

Built mse_card(const std::string& fields) {
  return Studio().build("a.mse-set", zipped({{"set", kSetHead + ("card:\n" + fields)}}));
}

}  // namespace

TEST_CASE("the headers of other games are understood") {
  const Studio studio;
  const Built built = studio.sheet("Name,Effect,Attack,Health,Description\nWhelp,Burns.,2,3,Small.\n");
  CHECK(built.codes.empty());
  CHECK(built.says("Burns.|Small.|2/3"));
  CHECK(
      studio.sheet("Name,Ability 1,Ability 2,ATK,DEF\nWhelp,Flies.,Burns.,2,3\n").says("Flies.|Burns.|2/3"));
  CHECK(studio.sheet("Name,Text,Rules\nZap,,Deal 2.\n").says("Deal 2."));
  CHECK(studio.sheet("Name,Image File\nZap,none.png\n").codes == Strings{"C206"});
}

TEST_CASE("a filled column that is not printed is a warning") {
  const Studio studio;
  const Built built = studio.sheet("Name,Upkeep,Empty,_mine,Cost,Mana\nWhelp,a gem,,x,1,2\n");
  CHECK(built.codes == Strings{"C209"});
  CHECK(has(built.err, "the columns `Upkeep` and `Mana` are not printed"));
  CHECK(studio.sheet("Name,Notes,Notes\nWhelp,,\n,,stray\n").names() == Strings{"Whelp"});
}

TEST_CASE("a set of Magic Set Editor's gives its words without tags") {
  const Built built = mse_card(
      "\tname: Fen Cat\n\tcasting_cost: 1G/UH/W\n\tsuper_type: <word-list-type>Creature</word-list-type>\n"
      "\tsub_type: <word-list-race>Cat</word-list-race><soft><atom-sep> </atom-sep></soft>\n\trarity: mythic "
      "rare\n"
      "\trule_text:\n\t\t<kw-a>Reach</kw-a>\n\t\t<sym-auto>2T</sym-auto>: Untap CARDNAME if X \x01 3.\n"
      "\tflavor_text: <i-flavor>Purr.</i-flavor>\n\tpower: 2\n\ttoughness: 3\n\tillustrator: "
      "Me\ncard:\n\tname: \n");
  CHECK(built.codes.empty());
  CHECK(built.names() == Strings{"Fen Cat"});
  for (const char* part : {"Creature — Cat", "Reach|{2}{T}: Untap Fen Cat if X < 3.|Purr.|2/3", "M|FEN"})
    CHECK_MESSAGE(built.says(part), part);
}

TEST_CASE("its numbered fields are joined into abilities, chapters and a second face") {
  const Built walker = mse_card(
      "\tname: Ada\n\tsuper type: Planeswalker\n\tloyalty: 4\n\tloyalty cost 1: +1\n"
      "\tlevel 1 text: Scry 1.\n\tloyalty cost 2: -3\n\tlevel 2 text: Draw.\n");
  for (const char* part : {"+1", "Scry 1.", "Draw."}) CHECK(walker.says(part));
  const Built saga = mse_card(
      "\tname: Tale\n\tsuper type: Enchantment\n\tsub type: Saga\n\tlevel 1 text: Begin.\n\tlevel 2 text: "
      "End.\n");
  for (const char* part : {"II", "Begin.", "End."}) CHECK(saga.says(part));
  CHECK(mse_card("\tname: Day\n\tname 2: Night\n\trule text 2: Howl.\n").says("Howl.", 0, "back"));
  CHECK(mse_card("\tname: Odd\n\trule text 3: Lost words.\n").codes == Strings{"C209"});
}

TEST_CASE("a tag that is closed before it opens leaves the words after it alone") {
  const Built built = mse_card(
      "\tname: Owl\n\trule text: <sym>G</sym>: Mill </sym>X<sym> cards </i>at<i> once.\nset info:\n\tartist: "
      "Me\n");
  CHECK(built.codes.empty());
  CHECK(built.says("{G}: Mill X cards at once."));
  CHECK(built.says("Me"));
}

TEST_CASE("boxes that are not a saga's chapters one for one are a warning") {
  const auto saga = [](const char* first, const char* second) {
    return mse_card(fmt::format(
        "\tname: Tale\n\tsub type: Saga\n\tchapter text: (Sacrifice after II.)\n\tlevel 1 text: {}\n"
        "\tlevel 2 text: {}\n\tlevel 3 text: End.\n",
        first, second));
  };
  CHECK(saga("(Sacrifice after II.)", "Begin.").codes.empty());
  CHECK(saga("Begin.", "Go on.").codes == Strings{"C209"});
  const std::string short_saga = "\tname: Tale\n\tsub type: Saga\n\tchapter text: (Sacrifice after III.)\n";
  CHECK(mse_card(short_saga + "\tlevel 1 text: Begin.\n\tlevel 2 text: End.\n").codes == Strings{"C209"});
  CHECK(mse_card(short_saga + "\tlevel 1 text: I, II — Begin.\n\tlevel 2 text: III — End.\n").codes.empty());
}

TEST_CASE("its art is read from the archive, or from a set that is a folder") {
  const Studio studio;
  const std::string art = read_text("tests/frontend/designer/probe/art.png");
  studio.write("art.png", art);
  const Color expected = color_at_mm(studio.paint("cards.csv", "name,art\nA,art.png\n"), 31, 30);
  for (const char* image : {"image1", "local_image_file(\"image1\")"}) {
    const std::string set = fmt::format("{}card:\n\tname: A\n\timage: {}\n", kSetHead, image);
    CHECK(color_at_mm(studio.paint("a.mse-set", zipped({{"set", set}, {"image1", art}})), 31, 30) ==
          expected);
    CHECK(studio.build("a.mse-set", zipped({{"set", set}})).codes == Strings{"C206"});
  }
  studio.write("b.mse-set/set", kSetHead + std::string("include file: card a\n"));
  studio.write("b.mse-set/card a", "card:\n\tname: A\n\timage: image1\n");
  studio.write("b.mse-set/image1", art);
  const Outcome outcome = cardrender({studio / "b.mse-set/", "--pack", "builtin", "--dpi", "150", "-o", "-"});
  CHECK(color_at_mm(decode(outcome.out), 31, 30) == expected);
}

TEST_CASE("what is no set for Magic is refused") {
  const Studio studio;
  for (const std::string& content :
       {std::string("junk"), zipped({{"other", ""}}), zipped({{"set", "game: yugioh\n"}})})
    CHECK(studio.build("a.mse-set", content).codes == Strings{"C201"});
}

TEST_CASE("Cockatrice's database is read in versions 3 and 4") {
  const Built built = Studio().build("a.xml", R"(<cockatrice_carddatabase version="4"><cards>
    <card><name>Night</name><text>Howl.</text><prop><side>back</side><type>Creature</type></prop></card>
    <card><name>Day</name><prop><type>Creature - Human</type><manacost>1{G/U}</manacost><pt>1/2</pt></prop>
      <set rarity="rare" num="7">FEN</set><related attach="transform">Night</related></card>
    <card><name>Old &amp; Grey</name><type>Artifact</type><text>Rust.</text></card>
  </cards></cockatrice_carddatabase>)");
  CHECK(built.codes.empty());
  CHECK(built.names() == Strings{"Day // Night", "Old & Grey"});
  for (const char* part : {"Creature — Human", "1/2", "7|R|FEN"}) CHECK(built.says(part));
  CHECK(built.says("Howl.", 0, "back"));
  CHECK(built.says("Artifact|Rust.", 1));
}

TEST_CASE("a set that is written for Cockatrice reads back as the same cards") {
  const Studio studio;
  const std::string csv =
      "name,cost,type,rules,pt,layout,back_name,back_cost,back_type,back_rules,count,set\n"
      "Fen <Cat> & Co?,2{G/U}G,Creature - Cat,Reach\\nPurr.,2/3,,,,,,3,FEN\n"
      "Day,W,Creature,Shine.,1/1,,Night,,Creature,Howl.,1,FEN\n"
      "Ebb,U,Instant,Go.,,split,Flow,1R,Sorcery,Come.,1,FEN\n";
  const Built original = studio.sheet(csv);
  const Outcome outcome = cardrender({studio / "cards.csv", "--pack", "builtin", "--for", "cockatrice",
                                      "--dpi", "20", "-o", studio / "out/"});
  CHECK(outcome.status == 0);
  CHECK(png_names(studio / "out") == Strings{"Day.png", "EbbFlow.png", "Fen Cat & Co.png", "Night.png"});
  const std::string xml = read_text(studio / "out/cards.xml");
  for (const char* part :
       {"<manacost>2{G/U}G</manacost>", "<cmc>4</cmc>", "<cmc>3</cmc>", "<tablerow>3</tablerow>"})
    CHECK(has(xml, part));
  const Built again =
      studio.build("deck.cod", read_text(studio / "out/cards.cod"), {"--cards", studio / "out/cards.xml"});
  REQUIRE(again.names() == original.names());
  for (std::size_t card = 0; card < again.cards.size(); ++card)
    CHECK(again.texts(card) == original.texts(card));
  CHECK(again.texts(3, "back") == original.texts(3, "back"));
}

TEST_CASE("cards whose pictures would share a name in Cockatrice are renamed, with a warning") {
  const Studio studio;
  const Outcome outcome =
      cardrender({studio.write("cards.csv", "name\nOwl\nowl?\nOwl (2)\n../up\n"), "--pack", "builtin",
                  "--for", "cockatrice", "--dpi", "20", "-o", studio / "out/"});
  CHECK(has(outcome.err, "R061"));
  CHECK(png_names(studio / "out") == Strings{"Owl (2) (2).png", "Owl.png", "_.. up.png", "owl (2).png"});
}

}  // namespace cardlathe::test
