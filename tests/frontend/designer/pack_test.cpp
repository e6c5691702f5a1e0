#include <doctest/doctest.h>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/designer/designer_support.h"
#include "support/workbook.h"

namespace cardlathe::test {
namespace {

constexpr const char* kLand = "name,type\nBog,Land\n";
constexpr const char* kFirstLayer = R"({"svg": "layers/frame.svg"})";
constexpr Color kCyan = Color::rgb(0x00FFFF);
constexpr Color kPink = Color::rgb(0xFF80C0);

std::string zip_of(const Path& folder, const std::string& top) {
  Parts parts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      parts[top + entry.path().lexically_relative(folder).string()] = read_text(entry.path());
  }
  return zipped(parts);
}

}  // namespace

TEST_CASE("every probe holds") {
  const Scratch out;
  const Outcome outcome = cardrender({"tests/frontend/designer/probe/cards.csv", "--pack",
                                      "tests/frontend/designer/probe", "-o", out.path()});
  CHECK(outcome.status == 0);
  CHECK(split(outcome.err, "warning[").size() == 2);
  CHECK(has(outcome.err, "[C001]: `Tome`"));
  std::map<std::string, assets::Bitmap> faces;
  for (const std::string& name : png_names(out.path()))
    faces.emplace(split(name, "-")[1], decode(read_text(out / name)));
  const std::string table = read_text("tests/frontend/designer/probe/probes.csv");
  const std::vector<std::string_view> rows = split(trim(table), "\n");
  CHECK(rows.size() == 52);
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const std::vector<std::string_view> cells = split(rows[i], ",");
    const Color found =
        color_at_mm(faces.at(ascii_lower(cells[0])), *parse_number(cells[1]), *parse_number(cells[2]));
    CHECK_MESSAGE(near(found, *color_from_hex(cells[3]), 3), std::string(rows[i]), " is ", found.hex());
  }
}

TEST_CASE("a broken pack is refused with its file and key") {
  struct Case {
    const char* from;
    const char* to;
    const char* code;
    const char* key;
  };
  const Case cases[] = {
      {R"("id": "probe",)", R"("id": "probe")", "C101", "JSON"},
      {R"("id": "probe",)", "", "C101", "`id` is missing"},
      {R"("nombre": "Probe")", R"("nombre": "Probe", "name": "Probe")", "C101", "`nombre` is also given"},
      {R"("radio": 3)", R"("radio": "3")", "C101", "estilos.borderless.radio"},
      {R"("base": "classic")", R"("base": "odd")", "C101", "estilos.poster.base"},
      {R"("version": 3)", R"("version": 4)", "C102", "`version`"},
      {R"("land": "soil")", R"("land": "mud")", "C103", "layers/chip-mud.png"},
      {"symbols/R.svg", "symbols/none.svg", "C103", "simbolos.R"},
      {"layers/mask.png", "layers/none.png", "C103", "mascara"},
      {R"("layers/base.png")", "9", "C103", "`9`"},
      {R"("layers/frame.svg")", "9", "C103", "`9`"},
      {R"("titulo": {"x": 8)", R"("other": {"x": 8)", "C104", "huecos.title"},
      {"#ffff80", "#ffff8", "C105", "paletas.W.medio"},
      {R"("gold":)", R"("_gold":)", "C105", "paletas.gold"},
      {"{{tintaFr}}", "{{nothing}}", "C105", "titulo.color"},
      {"yTipo-12", "yTipo*2", "C106", "arte.h"},
      {"yTipo-12", "yTipo-", "C106", "arte.h"},
      {kFirstLayer, "{}", "C107", "capas[0]"},
      {kFirstLayer, R"({"svg": "layers/frame.svg", "mascara": "layers/mask.png"})", "C107", "capas[0]"},
      {R"("tramos": [2, 3])", R"("tramos": [2, 3], "mask": "layers/mask.png")", "C107", "tramos"},
      {"layers/frame.svg", "cards.csv", "C108", "capas[0].svg"},
      {"layers/base.png", "cards.csv", "C108", "png"},
      {"layers/base.png", "../art.png", "C108", "outside the pack"},
  };
  Studio studio;
  for (const Case& c : cases) {
    studio.use_probe({{c.from, c.to}});
    const Built built = studio.sheet(kLand);
    INFO(built.err);
    CHECK(built.status == 1);
    CHECK(built.cards.empty());
    CHECK(built.codes == Strings{c.code});
    CHECK(has(built.err, "pack.json"));
    CHECK(has(built.err, c.key));
  }
}

TEST_CASE("damaged files, and links that leave the pack, are refused") {
  Studio studio;
  const auto codes_with = [&](const std::string& file, const std::string& content) {
    studio.use_probe();
    studio.write("pack/" + file, content);
    return studio.sheet(kLand).codes;
  };
  std::string png = read_text("tests/frontend/designer/probe/layers/base.png");
  png[png.find("IDAT") + 6] ^= 1;
  CHECK(codes_with("layers/base.png", png) == Strings{"C108"});
  CHECK(codes_with("layers/pt.svg", R"(<svg id="a>b"><filter><feImage href="b%61se.png"/></filter></svg>)")
            .empty());
  CHECK(codes_with("layers/pt.svg", R"(<svg><image href="gone.png"/></svg>)") == Strings{"C103"});
  CHECK(codes_with("layers/pt.svg",
                   "<svg><text rotate='1'>" +
                       join(Strings(7, std::string(9000, 'a')), "<tspan/></text><text rotate='1'>") +
                       "</text></svg>") == Strings{"C108"});
  CHECK(codes_with("fonts/bad.ttf", "junk") == Strings{"C108"});
  CHECK(codes_with("layers/pt.svg", R"(<svg><image href="../../art.png"/></svg>)") == Strings{"C108"});
  CHECK(codes_with("layers/pt.svg", R"(<svg viewBox="0 0 63 88"><!-- <image href="gone.png"/> --></svg>)")
            .empty());
  CHECK(codes_with("layers/pt.svg", R"(<svg><rect y="{{= typeY * 2}}"/></svg>)") == Strings{"C106"});
  studio.use_probe({{"layers/base.png", "link.png"}});
  std::filesystem::create_symlink(studio / "art.png", studio / "pack/link.png");
  CHECK(studio.sheet(kLand).codes == Strings{"C108"});
  studio.pack = studio.write("pack.zip", "junk");
  CHECK(studio.sheet(kLand).codes == Strings{"C108"});
  studio.pack = studio / "absent";
  CHECK(studio.sheet(kLand).status == 2);
}

TEST_CASE("an SVG layer may show a picture of its pack") {
  Studio studio;
  studio.use_probe();
  studio.write(
      "pack/layers/paper.svg",
      R"(<svg viewBox="0 0 63 88"><image href="../art.png" width="63" height="88" preserveAspectRatio="none"/></svg>)");
  CHECK(near(color_at_mm(studio.paint("cards.csv", kLand), 15, 30), kCyan));
}

TEST_CASE("a ZIP pack gives the bytes of its folder, through a pipe too") {
  Studio studio;
  studio.use_probe();
  const std::string cards = studio.pack + "/cards.csv";
  const Outcome direct = cardrender({cards, "--pack", studio.pack, "--dpi", "60", "-o", studio / "direct/"});
  for (const std::string top : {"", "probe/"}) {
    const std::string zip = studio.write("pack.zip", zip_of(studio.pack, top));
    const Outcome piped =
        shell(fmt::format("{} build {} --pack {} 2>/dev/null | {} - --dpi 60 -o {}", tool("tmplc"), cards,
                          zip, tool("cardrender"), studio / "piped/"));
    CHECK(piped.status == 0);
    CHECK(piped.err == direct.err);
    CHECK(folder_contents(studio / "piped") == folder_contents(studio / "direct"));
  }
}

TEST_CASE("a palette edit changes the render key and the picture") {
  Studio studio;
  const auto render = [&](const char* mid) {
    studio.use_probe({{"#804000", mid}});
    cardrender(
        {studio.write("cards.csv", kLand), "--pack", studio.pack, "--dpi", "60", "-o", studio / "out/"});
    return folder_contents(studio / "out");
  };
  const auto before = render("#804000");
  const auto after = render("#805000");
  CHECK(before.at("manifest.csv") != after.at("manifest.csv"));
  CHECK(before.at("001-bog-front.png") != after.at("001-bog-front.png"));
  CHECK(render("#804000") == before);
}

TEST_CASE("what a pack lacks comes from its other styles, then from the built-in pack") {
  Studio studio;
  studio.use_probe();
  CHECK(studio.sheet("name,style\nab,classic\n").says("AB"));
  CHECK(studio.sheet("name,style\nab,extended\n").says("ab"));
  CHECK(studio.sheet("name,type\nab,Saga\n").codes.empty());
  CHECK(color_at_mm(studio.paint("cards.csv", "name,type\nab,Class\n"), 6, 39) == Color::rgb(0x606060));
  studio.use_probe({{R"("version": 3)", R"("version": 3, "defaultStyle": "poster")"},
                    {R"("layout": "terrain")", R"("layout": "lost")"}});
  CHECK(studio.sheet("name,style\nab,extended\n").says("AB"));
  CHECK(studio.sheet("name,type,style\nab,Land,poster\n").codes == Strings{"C008"});
}

TEST_CASE("a chosen gradient fades one colour's picture into the other's") {
  Studio studio;
  studio.use_probe(
      {{R"("en": {"x": 0, "y": 12, "w": 4, "h": 4})", R"("en": {"x": 0, "y": 40, "w": 63, "h": 4})"}});
  const assets::Bitmap face = studio.paint("cards.csv", "name,frame_color\nA,R+U\n");
  CHECK(near(color_at_mm(face, 10, 42), Color::rgb(0xE04020)));
  CHECK(near(color_at_mm(face, 31.5, 42), Color::rgb(0x805080)));
  CHECK(near(color_at_mm(face, 55, 42), Color::rgb(0x2060E0)));
}

TEST_CASE("art is turned, and its edges fill what zooming out leaves") {
  Studio studio;
  studio.use_probe();
  const assets::Bitmap turned = studio.paint("cards.csv", "name,art,art_rotation\nA,art.png,90\n");
  CHECK(near(color_at_mm(turned, 54, 13), kCyan));
  CHECK(near(color_at_mm(turned, 9, 57), kPink));
  const assets::Bitmap small = studio.paint("cards.csv", "name,art,art_zoom\nA,art.png,0.2\n");
  CHECK(near(color_at_mm(small, 9, 13), kCyan));
  CHECK(near(color_at_mm(small, 54, 36), kPink));
}

TEST_CASE("the art window has round corners, the fade ends in black, and a chosen radius is repainted") {
  Studio studio;
  const std::string art = R"("art":{"image":{"blob":"art"}})";
  studio.use_probe(
      {{R"("radio": 3)",
        R"("artFade": 10, "artWindow": {"x": 8, "y": 12, "w": 47, "h": 48, "radius": 8, "repaint": [[8, 12, 9, 9]]})"},
       {kFirstLayer, R"({"fill": "#0f0", "at": {"x": 8, "y": 12, "w": 6, "h": 6}})"}});
  const assets::Bitmap face = studio.paint("cards.json", saved_design("", art));
  CHECK(color_at_mm(face, 54.5, 12.5) == kBlack);
  CHECK(color_at_mm(face, 12, 16) == Color::rgb(0x00FF00));
  CHECK(near(color_at_mm(face, 20, 49), kCyan));
  CHECK(color_at_mm(face, 20, 59.3) == kBlack);
  const assets::Bitmap repainted =
      studio.paint("cards.json", saved_design(R"("options":{"fineTuning":{"artRadius":2}})", art));
  CHECK(near(color_at_mm(repainted, 12, 16), kCyan));
}

TEST_CASE("a fixed frame that follows boxRaise closes up on a short text") {
  Studio studio;
  studio.use_probe(
      {{R"("y": 61, "w": 47, "h": 18)", R"("y": "61 - subeCaja", "w": 47, "h": "18 + subeCaja")"}});
  const auto top = [&](const std::string& tuning) {
    return studio.json(saved_design(R"("packStyle":"poster","options":{"fineTuning":{)" + tuning + "}}"))
        .node("attacks")["y"];
  };
  CHECK(top("") == Json(61));
  CHECK(top(R"("rulesBoxHeight":5)") == Json(56));
  // The text, and under it the power and toughness, for which this frame has no slot.
  CHECK(top(R"("rulesBoxDynamic":true)") == Json(70.5));
}

}  // namespace cardlathe::test
