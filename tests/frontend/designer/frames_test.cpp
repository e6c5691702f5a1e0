#include <doctest/doctest.h>

#include <set>

#include "base/strings.h"
#include "frontend/designer/card/frame_colors.h"
#include "frontend/designer/designer_support.h"

namespace cardlathe::test {
namespace {

constexpr auto kStyles = words("borderless", "extended", "classic", "fullArt", "playtest");
constexpr Color kCyan = Color::rgb(0x00FFFF);
constexpr Color kPink = Color::rgb(0xFF80C0);

// A card of each kind that has a frame of its own.
constexpr const char* kKinds[] = {"Legendary Creature,normal,Go.,2/2,,",
                                  "Saga,saga,I — Go.,,,",
                                  "Class,class,Go.,,,",
                                  "Dungeon,normal,Hall — Go.,,,",
                                  "Basic Land,normal,,,,",
                                  "Instant,split,Go.\\nFuse (x),,B,Go.\\nFuse (x)",
                                  "Sorcery,split,Go.,,B,Aftermath",
                                  "Creature,flip,Go.,1/1,B,Go.",
                                  "Battle,battle,Go.,,,",
                                  "Plane,planar,Go.,,,",
                                  "Scheme,scheme,Go.,,,"};

std::string every_kind(std::string_view style) {
  std::string csv = "name,cost,style,type,layout,text,pt,back_name,back_text\n";
  for (const char* kind : kKinds) csv += fmt::format("Quay,1U,{},{}\n", style, kind);
  return csv;
}

std::string colors_of(const std::string& cost, const std::string& listed, const std::string& type = "Instant",
                      const std::string& rules = "") {
  designer::Design design{.card = {.color_identity = "B"}};
  design.faces.push_back(
      {.mana_cost = cost, .type_line = {{"en", type}}, .rules = {{"en", rules}}, .colors = listed});
  return designer::frame_colors(design, 0);
}

int distance(Color a, Color b) { return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b); }

double share_of_ink(const assets::Bitmap& face) {
  double ink = 0;
  for (int y = 0; y < 88; ++y) {
    for (int x = 0; x < 63; ++x) ink += distance(color_at_mm(face, x + 0.5, y + 0.5), kWhite) / 765.0;
  }
  return ink / (63 * 88);
}

}  // namespace

TEST_CASE("a stat or a cost for which the frame has no slot gets a place of its own") {
  Studio studio;
  const Built three = studio.sheet("name,pt,loyalty,defense\nA,2/3,41,52\n");
  CHECK(three.codes.empty());
  CHECK(three.says("41|52|2/3"));
  CHECK(studio.sheet("name,text,pt,loyalty\nA,LEVEL 2+\\n3/3,1/1,41\n").says("41"));
  studio.use_probe();
  const Built poster = studio.sheet("name,cost,style,text,pt\nab,R,poster,Go.,4/5\n");
  CHECK(poster.codes.empty());
  CHECK(poster.says("AB|Go.|4/5"));
  CHECK(has(poster.cards.at(0)["front"].dump(), "R.svg"));
}

TEST_CASE("words for which the frame has no slot take another frame") {
  Studio studio;
  CHECK(
      studio.sheet("name,type,text\nA,Basic Land - Cave,It enters tapped.\n").says("Cave|It enters tapped."));
  CHECK(
      studio.sheet("name,type,text\nA,Basic Land - Forest,({T}: Add {G}.)\n").says("Forest|({T}: Add {G}.)"));
  studio.use_probe({{R"("y": 61, "w": 47, "h": 18)", R"("y": 61, "w": 47, "h": 0)"}});
  const Built moved = studio.sheet("name,type,style,text\nab,Creature,poster,Trample\n");
  CHECK(moved.codes == Strings{"C017"});
  CHECK(moved.says("ab|Creature|Trample"));
  const Built basic = studio.sheet("name,type,style,text\nab,Basic Land,poster,({T}: Add {G}.)\n");
  CHECK(basic.codes.empty());
  CHECK(basic.says("AB"));
}

TEST_CASE("a style whose base is the card's comes before the default style") {
  Studio studio;
  studio.use_probe({{R"("version": 3)", R"("version": 3, "defaultStyle": "borderless")"}});
  CHECK(studio.sheet("name,style\nab,classic\n").says("AB"));
  CHECK(share_of_ink(studio.paint("cards.csv", "name,style\nab,playtest\n")) < 0.1);
}

TEST_CASE("a saga creature's own abilities stand apart from its last chapter") {
  const auto indent = [](const std::string& type) {
    const Built built = Studio().sheet("name,type,text\nA," + type + ",I — Pick —\\n• One.\\nFlying\n");
    return *built.node("Pick")["x"].number() - *built.node("Flying")["x"].number();
  };
  CHECK(indent("Enchantment Creature - Saga") > 4);
  CHECK(indent("Enchantment - Saga") == 0);
}

TEST_CASE("a frame shows the colours of the cost in order, or those that a land makes") {
  CHECK(colors_of("{U}{R}", "RU") == "UR");
  CHECK(colors_of("{1}{G/W}", "WG") == "GW");
  CHECK(colors_of("", "UW") == "WU");
  CHECK(colors_of("", "", "Land — Plains Forest") == "GW");
  CHECK(colors_of("", "", "Land", "{T}: Add {U} or {R}.\n{B}: Scry 1.") == "UR");
  CHECK(colors_of("", "", "Land", "{T}: Add {C}.\n{B}: Scry 1.").empty());
  CHECK(colors_of("", "", "Land", "{T}: Add one mana of any color.") == "WUBRG");
  CHECK(colors_of("", "", "Land", "Search your library for a Swamp or Mountain card.") == "BR");
  CHECK(colors_of("", "", "Land") == "B");
}

TEST_CASE("a pack's pictures of two colours follow the cost") {
  Studio studio;
  studio.use_probe();
  const assets::Bitmap face = studio.paint("cards.csv", "name,cost\nA,RW\n");
  CHECK(near(color_at_mm(face, 2, 19), Color::rgb(0xE04020)));
  CHECK(near(color_at_mm(face, 2, 24), Color::rgb(0xF0F0A0)));
}

TEST_CASE("the colour indicator is a dot before the type line") {
  const Studio studio;
  const auto card = [](const char* more) {
    return fmt::format(R"({{"name":"A","type_line":"Sorcery","style":"playtest"{}}})", more);
  };
  const double plain = *studio.json(card("")).node("Sorcery")["x"].number();
  const std::string marked = card(R"(,"color_indicator":["U"])");
  const Json type = studio.json(marked).node("Sorcery");
  CHECK(*type["x"].number() > plain + 2);
  const Color dot = color_at_mm(studio.paint("cards.json", marked), plain + 1.2, *type["y"].number() + 1.4);
  CHECK(dot.b > dot.r + 100);
}

TEST_CASE("the nine palettes have plates that are told apart") {
  const Studio studio;
  std::vector<Color> seen;
  for (const std::string_view palette : words_of(designer::PaletteId{})) {
    const Color plate =
        color_at_mm(studio.paint("cards.csv", fmt::format("name,frame_color\nA,{}\n", palette)), 30, 8.2);
    for (const Color other : seen) CHECK_MESSAGE(distance(plate, other) > 80, palette);
    seen.push_back(plate);
  }
}

TEST_CASE("every style keeps the words of every kind 3 mm from the cut") {
  const Studio studio;
  for (const std::string_view style : kStyles) {
    const Outcome outcome = cardrender({studio.write("cards.csv", every_kind(style)), "--pack", "builtin",
                                        "--safe", "3", "--strict", "-o", studio / "deck.pdf"});
    CHECK_MESSAGE(outcome.status == 0, style, outcome.err);
  }
}

TEST_CASE("every style has a crown, which keeps clear of the cut") {
  const Studio studio;
  for (const std::string_view style : kStyles) {
    CAPTURE(style);
    const auto paint = [&](const char* crown) {
      return studio.paint("cards.csv",
                          fmt::format("name,type,style,crown\nA,Legendary Land,{},{}\n", style, crown));
    };
    const assets::Bitmap crowned = paint("auto");
    const assets::Bitmap bare = paint("off");
    const auto same_down_to = [&](double mm) {
      for (int y = 0; y < mm / 88 * bare.height; ++y) {
        // In `classic` the border covers the top of the frame, behind the crown.
        const auto* clear = style == "classic" ? bare.row(0) : bare.row(y);
        if (!std::equal(clear, clear + bare.width, crowned.row(y))) return false;
      }
      return true;
    };
    CHECK(same_down_to(2.8));
    CHECK_FALSE(same_down_to(5));
  }
}

TEST_CASE("sagas, flips and the other kinds follow the style, and playtest spares ink") {
  Studio studio;
  studio.use_probe();
  studio.pack = "builtin";
  for (const char* kind : {kKinds[1], kKinds[2], kKinds[6], kKinds[7]}) {
    CAPTURE(kind);
    const auto paint = [&](const char* style) {
      return studio.paint(
          "cards.csv",
          fmt::format("name,art,style,type,layout,text,pt,back_name,back_text\nA,art.png,{},{}\n", style,
                      kind));
    };
    CHECK(color_at_mm(paint("borderless"), 62, 20).b > 150);
    CHECK(color_at_mm(paint("classic"), 62, 20) == kBlack);
    CHECK(share_of_ink(paint("playtest")) < 0.08);
  }
}

TEST_CASE("the bleed is the art or the black border") {
  Studio studio;
  studio.use_probe();
  studio.pack = "builtin";
  const auto paint = [&](const char* style) {
    return studio.paint("cards.csv", fmt::format("name,type,art,style\nA,Legendary Land,art.png,{}\n", style),
                        {"--bleed", "3.5"});
  };
  const assets::Bitmap open = paint("borderless");
  const assets::Bitmap framed = paint("classic");
  for (const double at : {0.01, 0.1, 0.4}) {
    CHECK(near(color_at(open, at, 0.003), kCyan));
    CHECK(near(color_at(open, 0.995, at), kPink));
    CHECK(color_at(open, at, 0.98) == kBlack);
    CHECK(color_at(framed, at, 0.003) == kBlack);
    CHECK(color_at(framed, 0.995, at) == kBlack);
  }
}

TEST_CASE("artRadius rounds the art of a borderless card") {
  Studio studio;
  studio.use_probe();
  studio.pack = "builtin";
  const auto corner = [&](const std::string& members) {
    return color_at_mm(studio.paint("cards.json", saved_design(members, R"("art":{"image":"art.png"})")), 0.5,
                       79.5);
  };
  CHECK(near(corner(""), kCyan));
  CHECK(corner(R"("options":{"fineTuning":{"artRadius":8}})") == kBlack);
}

TEST_CASE("a card without art has a scene that depends on its name and type alone") {
  const Built built = Studio().sheet("name,type\nFox,Creature\nOwl,Creature\nFox,Instant\nFox,Creature\n");
  Strings scenes;
  for (const Json& card : built.cards) scenes.push_back(card["front"].array()->at(1).dump());
  CHECK(has(scenes[0], R"("role":"art")"));
  CHECK(std::set(scenes.begin(), scenes.end()).size() == 3);
  CHECK(scenes[0] == scenes[3]);
}

TEST_CASE("shops and --default-backs get the pack's back, through a pipe too") {
  Studio studio;
  const std::string cards = studio.write("cards.csv", "name\nA\n");
  const auto back = [&](const std::string& options) {
    std::filesystem::remove_all(studio / "out");
    CHECK(shell(fmt::format("{} build {} --pack {} | {} - --dpi 60 {} -o {}", tool("tmplc"), cards,
                            studio.pack, tool("cardrender"), options, studio / "out/"))
              .status == 0);
    const std::string path = studio / "out/cards-default-back.png";
    return std::filesystem::exists(path) ? std::optional(color_at(decode(read_text(path)), 0.3, 0.2))
                                         : std::nullopt;
  };
  CHECK_FALSE(back(""));
  CHECK(png_names(studio / "out").size() == 1);
  CHECK(distance(back("--for tgc").value(), kWhite) > 300);
  studio.use_probe({{R"("version": 3)", R"("version": 3, "back": "art.png")"}});
  CHECK(near(back("--default-backs").value(), kCyan));
}

TEST_CASE("a split card has one footer, and a room says once what both halves say") {
  const Built room = Studio().sheet(
      "name,layout,type,text,back_name,back_type,back_text\n"
      "A,split,Room,Go.\\n(Either.),B,Room,Stop.\\n(Either.)\n");
  CHECK(std::ranges::count(room.texts(), "0001") == 1);
  CHECK(std::ranges::count(room.texts(), "(Either.)") == 1);
  CHECK(*room.node("Go.")["size"].number() * kPointsPerMm > 7);
}

TEST_CASE("the floor of 6 pt holds on a frame that is shrunk to fit the card") {
  const Built plane =
      Studio().sheet("name,layout,text\nA,planar," + join(Strings(30, "Go on."), "\\n") + "\n");
  CHECK(*plane.node("Go")["size"].number() * kPointsPerMm * 88 / 127 == doctest::Approx(6));
}

TEST_CASE("a box grows, and then the flavour goes, before the rules overflow") {
  const auto card = [](int lines) {
    return Studio().sheet(fmt::format("name,style,text,flavor\nA,classic,{},{}\n",
                                      join(Strings(lines, "Go."), "\\n"), join(Strings(4, "Hush."), "\\n")));
  };
  CHECK(card(10).codes.empty());
  CHECK(card(10).says("Hush."));
  CHECK(card(16).codes == Strings{"C018"});
  CHECK_FALSE(card(16).says("Hush."));
}

TEST_CASE("a front hints at its back's power and toughness, and a vanilla token has no box") {
  const Studio studio;
  CHECK(studio.sheet("name,pt,back_name,back_pt\nA,1/1,B,7/8\n").says("7/8|1/1"));
  const auto type_y = [&](const char* rules) {
    return *studio.sheet(fmt::format("name,type,text\nA,Token Cat,{}\n", rules)).node("Cat")["y"].number();
  };
  CHECK(type_y("") > type_y("Go.") + 2);
}

TEST_CASE("the costs of a Spree hang, and hybrid symbols are larger") {
  const Built built = Studio().sheet("name,text\nA,Pay {W}{W/U}.\\n+ {1} — Go.\\n+ {1}{W} — Stop.\n");
  CHECK(built.node("Go")["x"] == built.node("Stop")["x"]);
  CHECK(*built.node("Go")["x"].number() > *built.node("+ {1}{W} —")["x"].number() + 5);
  const Json spans = built.node("Pay")["spans"];
  CHECK(*spans.array()->at(2)["side"].number() > *spans.array()->at(1)["side"].number());
}

TEST_CASE("the brush and the star are symbols in rules and in the footer") {
  const Built built = Studio().sheet("name,text,artist\nA,{PINCEL}{estrella} ✎★ — go,Ann ✎ {W}\n");
  CHECK(built.codes.empty());
  CHECK(built.says("brushstar brushstar — go"));
  CHECK(built.says("Ann brush {W}"));
}

TEST_CASE("a part is drawn in the zone that names it, and must exist") {
  Studio studio;
  const auto use = [&](const std::string& name) {
    studio.use_probe(
        {{R"("version": 3)",
          R"("version": 3, "parts": {"dot": [{"fill": "#0ff", "at": {"x": "width - 4", "y": 0, "w": 4, "h": "height"}}]})"},
         {R"({"svg": "layers/frame.svg"})",
          R"({"part": ")" + name + R"(", "at": {"x": 20, "y": 30, "w": 10, "h": 5}})"}});
  };
  use("dot");
  const assets::Bitmap face = studio.paint("cards.csv", "name\nA\n");
  CHECK(color_at_mm(face, 28, 34) == kCyan);
  CHECK(color_at_mm(face, 25, 34) != kCyan);
  use("lost");
  CHECK(studio.sheet("name\nA\n").codes == Strings{"C107"});
}

}  // namespace cardlathe::test
