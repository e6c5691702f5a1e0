#include <doctest/doctest.h>

#include "base/strings.h"
#include "frontend/designer/designer_support.h"
#include "frontend/designer/mana.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

constexpr const char* kOwl = R"({"name":"Owl","type_line":"Creature — Bird"})";
constexpr const char* kRecords = R"json({"name":"Émber’s Path","layout":"art_series","type_line":"Card"}
{"name":"Émber's Path","set":"aaa","collector_number":"1","lang":"es","printed_name":"Senda","type_line":"Land"}
{"name":"Émber's Path","set":"bbb","collector_number":"2","type_line":"Land"}
{"name":"Émber's Path","set":"bbb","collector_number":"3","type_line":"Land"}
{"name":"Up // Down","layout":"split","card_faces":[{"name":"Up","mana_cost":"{W}"},{"name":"Down","mana_cost":"{B}"}]}
{"name":"Suit (Used)","type_line":"Artifact"}
)json";

Built decklist(const Studio& studio, std::string_view list, Strings options = {}) {
  options.insert(options.end(), {"--cards", studio.write("all.jsonl", kRecords)});
  return studio.build("deck.txt", list, options);
}

}  // namespace

TEST_CASE("costs are read as people type them") {
  CHECK(designer::parse_cost("2WW") == "{2}{W}{W}");
  CHECK(designer::parse_cost("x(w/u)") == "{X}{W/U}");
  CHECK(designer::parse_cost("10G") == "{10}{G}");
  CHECK(designer::parse_cost("{2} {G/P} 2/W") == "{2}{G/P}{2/W}");
  for (const char* bad : {"{2", "two", "W/", "{}"}) CHECK_FALSE(designer::parse_cost(bad));
  CHECK(designer::colors_of_symbols("{G}{2/W}{HR}{CHAOS}") == "WRG");
  CHECK(designer::parse_colors("Blue, white") == "UW");
}

TEST_CASE("a table's headers may be spelled many ways") {
  const Built built = Studio().sheet(
      "\xEF\xBB\xBF"
      "Card Name,Casting Cost,Types,Sub-type,Rules Text,P/T,QTY,_notes\r\n"
      "Owl,1U,Creature,Bird,~ flies.\\nCARDNAME hoots.<br>Rest.,1/*,2,x\r\nGone,,Land,,,,0,\r\n");
  CHECK(built.codes.empty());
  CHECK(built.names() == Strings{"Owl", "Owl"});
  CHECK(built.says("Owl|Creature — Bird|Owl flies.|Owl hoots.|Rest.|1/*|0001"));
  CHECK(built.cards[1]["stem"] == Json("001-owl"));
}

TEST_CASE("a workbook is read like a CSV file") {
  const std::string row = R"(<row><c t="str"><v>{}</v></c><c t="str"><v>{}</v></c></row>)";
  const std::string xml =
      fmt::format(fmt::runtime("<sheetData>" + row + row + "</sheetData>"), "Name", "Type", "Owl", "Land");
  CHECK(Studio().build("cards.xlsx", zipped(workbook_parts({{"Set", xml}}))).says("Owl|Land"));
}

TEST_CASE("a workbook's italic words are italic in the rules") {
  const std::string xml = R"(<sheetData><row><c t="str"><v>Name</v></c><c t="str"><v>Rules</v></c></row>)"
                          R"(<row><c t="str"><v>Owl</v></c><c t="s"><v>0</v></c></row></sheetData>)";
  const std::string runs = "<si><r><t>It flies </t></r><r><rPr><i/></rPr><t>far</t></r></si>";
  CHECK(Studio().build("cards.xlsx", zipped(workbook_parts({{"Set", xml}}, runs))).styled("flies") ==
        "It flies /far/");
}

TEST_CASE("a formula error or a price is no stat") {
  for (const std::string cell : {"#DIV/0!", "$1.50"}) {
    const Built built = Studio().sheet("name,power,toughness\nOwl," + cell + ",1\n");
    CHECK((built.status == 1 && has(built.out + built.err, cell + "` under `power`")));
  }
}

TEST_CASE("a bad cell makes an error card and names its column") {
  const Studio studio;
  for (const char* column :
       {"count", "cost", "colors", "rarity", "frame_color", "rules_box", "crown", "art_zoom", "pt"}) {
    CAPTURE(column);
    const Built built = studio.sheet(fmt::format("name,{}\nBad,zz!\nGood,\n", column));
    CHECK(built.status == 1);
    CHECK(built.codes == Strings{"C203"});
    CHECK(has(built.err, fmt::format(R"("field":"{}")", column)));
    CHECK(built.cards.at(0)["front"].is_null());
    CHECK(built.says("Good", 1));
  }
  CHECK(studio.sheet("name,count\nA,1000\nB,1.5\n").codes == Strings{"C203", "C203"});
  CHECK(studio.sheet("name,text\nA," + std::string(20'001, 'x')).codes == Strings{"C203"});
  CHECK(studio.sheet("name,type\n,Land\n").codes == Strings{"C202"});
  CHECK(studio.sheet("label,type\nA,Land\n").codes == Strings{"C202"});
  CHECK(studio.sheet("name\n\"open\n").codes == Strings{"C201"});
}

TEST_CASE("JSON may be an object, an array, a list object, lines or a sequence") {
  const Studio studio;
  CHECK(studio.json(kOwl).names() == Strings{"Owl"});
  for (const char* form :
       {"[{0},{0}]", R"({{"object":"list","data":[{0}, {0}]}})", "{0}\r\n\r\n{0}\r\n", "{0} {0}"}) {
    CAPTURE(form);
    CHECK(studio.json(fmt::format(fmt::runtime(form), kOwl)).names() == Strings{"Owl", "Owl"});
  }
}

TEST_CASE("values that were retyped still read") {
  const Studio studio;
  const Built built = studio.json(R"({"name":"A","layout":" Token ","count":"2"})");
  CHECK(built.codes.empty());
  CHECK(built.says("T001", 1));
  CHECK(studio.sheet("name,type\nA,Land – Cave\n").says("Land — Cave"));
}

TEST_CASE("a broken JSON line spoils only its own card") {
  const Studio studio;
  const Built built = studio.json(fmt::format("{0}\n{{\"name\":\n{{\"name\":[]}}\n{{}}\n{0}\n", kOwl));
  CHECK(built.codes == Strings{"C201", "C203", "C202"});
  CHECK(has(built.err, R"("line":2)"));
  CHECK(built.says("Owl", 4));
  CHECK(studio.json(fmt::format("[{0} {0}]", kOwl)).codes == Strings{"C201"});
}

TEST_CASE("a saved design cut off anywhere is an error") {
  const Studio studio;
  const std::string whole = saved_design();
  for (std::size_t length = 0; length < whole.size(); length += 7)
    CHECK(studio.json(whole.substr(0, length)).status == 1);
}

TEST_CASE("a record's printed text and flavour serve only its own language") {
  const Studio studio;
  const std::string record = R"({"name":"Owl","lang":"es","type_line":"Creature","oracle_text":"Flying",
    "printed_name":"Búho","printed_type_line":"Criatura","printed_text":"Vuela.","flavor_text":"Uh, uh."})";
  CHECK(studio.json(record, {"--lang", "es"}).says("Búho|Criatura|Vuela.|Uh, uh.|0001|C|ES"));
  CHECK(studio.json(record).says("Owl|Creature|Flying|0001"));
  const Built japanese = studio.json(record, {"--lang", "ja"});
  CHECK(japanese.codes == Strings{"C005"});
  CHECK(japanese.says("Flying|0001|C|JP"));
}

TEST_CASE("decklists have counts, headers, comments and marks") {
  const Studio studio;
  const Built built =
      decklist(studio,
               "About\nName Mine\n\n// Commander\n1x up/down *CMDR*\n# a comment\nDeck (3):\n"
               "2 EMBER’S   PATH (BBB) 3 *F* [Ramp] ^Have,#0f0^\n1 Down [Maybeboard{noDeck}]\n"
               "SB: Suit (Used)\nMaybeboard\n4 Nothing\n");
  CHECK(built.codes.empty());
  CHECK(built.names() == Strings{"Up // Down", "Émber's Path", "Émber's Path", "Suit (Used)"});
  CHECK(built.says("3|C|BBB", 1));
}

TEST_CASE("a look-up prefers the set, then the language, and art cards least") {
  const Studio studio;
  CHECK(decklist(studio, "Ember's Path").says("2|C|BBB"));
  CHECK(decklist(studio, "Ember's Path (aaa)").says("1|C|AAA"));
  CHECK(decklist(studio, "Ember's Path", {"--lang", "es"}).says("Senda"));
  CHECK(decklist(studio, "Senda\nDown").names() == Strings{"Émber's Path", "Up // Down"});
}

TEST_CASE("a set and a number find a printing that has the name only on its faces") {
  const Studio studio;
  const std::string cards = studio.write("all.jsonl", R"({"name":"Owl","set":"aaa","collector_number":"1"}
{"layout":"reversible_card","set":"bbb","collector_number":"7","card_faces":[{"name":"Owl"},{"name":"Owl"}]})");
  const Built built = studio.build("deck.txt", "Owl (BBB) 7\nOwl\n", {"--cards", cards});
  CHECK(built.says("7|C|BBB", 0));
  CHECK(built.says("1|C|AAA", 1));
}

TEST_CASE("a cell makes a looked-up card colourless") {
  const Studio studio;
  const auto front = [&](const std::string& recorded, const std::string& cell) {
    const std::string cards = studio.write("all.jsonl", R"({"name":"Owl","colors":[)" + recorded + "]}");
    return studio.paint("cards.csv", "name,colors\nOwl," + cell + "\n", {"--cards", cards});
  };
  const Color colorless = color_at_mm(front("", ""), 31, 40);
  CHECK(color_at_mm(front(R"("U")", ""), 31, 40) != colorless);
  CHECK(color_at_mm(front(R"("U")", "colorless"), 31, 40) == colorless);
}

TEST_CASE("a dash stands for no cost and no stats, but not for a count") {
  const Studio studio;
  const Built built = studio.sheet("name,cost,type,pt,loyalty,back_cost\nA,-,Land,N/A,—,-\n");
  CHECK(built.codes.empty());
  CHECK(built.says("A|Land|0001"));
  CHECK(studio.sheet("name,count\nA,-\n").codes == Strings{"C203"});
}

TEST_CASE("a record's own key `card` does not make it a saved design") {
  const Studio studio;
  CHECK(studio.json(R"({"name":"Owl","card":12})").codes.empty());
  CHECK(studio.json(R"({"card":12,"faces":[]})").status == 1);
}

TEST_CASE("collector numbers may end in marks") {
  CHECK(Studio().sheet("name,number\nA,1★\nB,2†\nC,3Φ\n").codes.empty());
}

TEST_CASE("bad decklist lines are errors") {
  const Studio studio;
  CHECK(decklist(studio, "0 Up\nx3 Up\n1000 Up\n4\n").codes == Strings(4, "C205"));
  const Built missing = decklist(studio, "1 Suit (Usedd)\n1 Ember's Pat\n");
  CHECK(missing.codes == Strings(2, "C204"));
  CHECK(has(missing.err, "did you mean `Émber"));
  CHECK(decklist(studio, "1 Caf\xE9\n").codes == Strings{"C201"});
  CHECK(studio.build("deck.txt", "1 Up\n").status == 2);
}

TEST_CASE("a row without a type line is looked up, and its cells override the record") {
  const Studio studio;
  const Built built = studio.sheet("Count,Name,Edition,Collector Number,Artist\n2,ember's path,bbb,3,Me\n",
                                   {"--cards", studio.write("all.jsonl", kRecords)});
  CHECK(built.cards.size() == 2);
  CHECK(built.says("Émber’s Path|Land|3|C|BBB • EN|brush Me"));
}

TEST_CASE("cards and tokens are numbered on from the deck's highest") {
  const Built built =
      Studio().sheet("name,type,number\nA,Land,\nB,Token,\nC,Land,41\nD,Land,\nE,Token,T007\n");
  CHECK(built.says("0042", 0));
  CHECK(built.says("T008", 1));
  CHECK(built.says("0043", 3));
}

TEST_CASE("art that is missing, unreadable or outside the project is an error, and the card is still drawn") {
  const Studio studio;
  studio.write("junk.png", "junk");
  const Built built = studio.sheet("name,art\nA,none.png\nB,junk.png\nC,../outside.png\n");
  CHECK(built.codes == Strings(3, "C206"));
  CHECK(built.says("C|", 2));
}

TEST_CASE("art that is zoomed out and turned has no dark seams") {
  const Studio studio;
  studio.write("white.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
    <rect width="9" height="9" fill="#fff"/></svg>)");
  const assets::Bitmap face =
      studio.paint("cards.csv", "name,art,art_zoom,art_rotation\nA,white.svg,0.3,20\n");
  int darkest = 255;
  for (int tenths = 150; tenths < 600; ++tenths)
    darkest = std::min<int>(darkest, color_at_mm(face, 31, tenths / 10.0).r);
  CHECK(darkest > 250);
}

TEST_CASE("art whose damage shows only when it is decoded is reported once") {
  const Studio studio;
  const std::string png = read_text("tests/frontend/designer/probe/art.png");
  studio.write("cut.png", png.substr(0, png.find("IDAT") + 12));
  const Outcome outcome = cardrender(
      {studio.write("cards.csv", "name,art\nA,cut.png\n"), "--pack", "builtin", "-o", studio / "out/"});
  CHECK(outcome.status == 1);
  CHECK(split(outcome.err, "error[").size() == 2);
  CHECK(has(outcome.err, "C206"));
}

TEST_CASE("a cost in JSON is read as one in a table is") {
  const Studio studio;
  const auto card = [&](const char* cost) {
    return studio.json(fmt::format(R"({{"name":"Owl","mana_cost":"{}"}})", cost));
  };
  CHECK(card("{2}WW").cards.at(0)["front"] == card("{2}{W}{W}").cards.at(0)["front"]);
  CHECK(card("two").codes == Strings{"C203"});
}

TEST_CASE("a subtype shows without a type, and a dash is a blank in any column of choices") {
  const Studio studio;
  CHECK(studio.sheet("name,type,subtype\nOwl,,Bird\n").says("Owl|Bird"));
  const Built dashes = studio.sheet("name,art,layout,style,crown\nOwl,-,-,-,-\n");
  CHECK(dashes.codes.empty());
  CHECK(dashes.cards.at(0)["front"] == studio.sheet("name\nOwl\n").cards.at(0)["front"]);
}

TEST_CASE("only a header that is one slip from an absent column is remarked on") {
  const Studio studio;
  CHECK(studio.sheet("name,Rules Txt\nOwl,Flies\n").codes == Strings{"S011"});
  CHECK(studio.sheet("name,rules,Rules Txt,mount,power3,Notes\nOwl,Flies,,,,\n").codes.empty());
}

}  // namespace cardlathe::test
