#include <doctest/doctest.h>

#include <cstdlib>

#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

constexpr const char* kRender = "cardrender deck.goblin --dpi 100 -o -";
constexpr const char* kCinzel = "examples/wildcourt/fonts/Cinzel-Bold.ttf";

struct Shown : Project {
  Shown() {
    write("deck.goblin", goblin_deck(kPictureFace));
    write("S.csv", "a\nart/a.svg\n");
  }

  std::string draw(std::string_view body) const {
    write("art/a.svg", svg_of(body));
    return check_done(kRender);
  }
  std::string draw_in(std::string_view family, std::string_view words = "Ag") const {
    return draw(fmt::format(R"(<text y="7" font-size="6" font-family="{}">{}</text>)", family, words));
  }
  void check_too_much(const std::string& body, std::string_view limit) const {
    write("art/a.svg", svg_of(body));
    check_refused("cardrender deck.goblin -o a.png", limit);
  }
};

}  // namespace

TEST_CASE("what Figma, Illustrator, Inkscape and web tools export matches its goldens") {
  const Outcome outcome = shell(fmt::format(
      "{} {} --dpi 150 --png small --strict --check {} {}", tool("cardrender"),
      project_path("tests/drawing/svg/exports/deck.goblin").string(), project_path("golden/exports").string(),
      std::getenv("UPDATE_SNAPSHOTS") != nullptr ? "--update" : ""));
  CHECK_MESSAGE(outcome.status == 0, outcome.err);
}

TEST_CASE_FIXTURE(Project, "exports look the same in a PDF, compressed, and through the IR") {
  copy("tests/drawing/svg/exports", "e");
  const std::string direct = check_done("cardrender e/deck.goblin -o faces/ --dpi 150 && cat faces/*.png");
  check_done("cardrender e/deck.goblin -o deck.pdf --paper card --dpi 150");
  for (int page = 1; page <= 4; ++page) {
    const assets::Bitmap face = decode(read_text(*this / fmt::format("faces/Export-00{}-front.png", page)));
    CHECK(worst_block(face, rasterized(*this / "deck.pdf", page, 150), 0, 0) < 8);
  }
  CHECK(
      (direct ==
       check_done(
           "for f in e/*.svg; do gzip $f && mv $f.gz $f; done; tmplc build --embed e/deck.goblin >deck.jsonl"
           " && rm -r e && cardrender deck.jsonl -o piped/ --dpi 150 && cat piped/*.png")));
}

TEST_CASE_FIXTURE(Shown, "SVG text is set in the project's fonts, by any of their names") {
  const std::string unknown = draw_in("Cinzel");
  CHECK((unknown == draw_in("Geist")));
  copy(kCinzel, "assets/Title.ttf");
  const std::string own = draw_in("Cinzel");
  CHECK((own != unknown));
  CHECK((own == draw_in("Nothing, 'Cinzel-Bold', serif")));
  CHECK((own == check_done("tmplc build deck.goblin | cardrender - --dpi 100 -o -")));
  check_done("mv assets fonts");
  CHECK((own == draw(R"(<style>@font-face { font-family: Mine; src: url("../fonts/Title.ttf") }</style>
      <text y="7" font-size="6" font-family="Mine">Ag</text>)")));
  write("deck.goblin", goblin_deck(kPictureFace, "Font: Heading\n  regular: \"fonts/Title.ttf\"\n"));
  CHECK((own == draw_in("Cinzel")));
  CHECK((own == draw_in("Heading")));
}

TEST_CASE_FIXTURE(Shown, "the project's fonts supply the letters that an SVG's own font lacks") {
  check_too_much("<text y='7'>山</text>", "U+5C71");
  CHECK((draw_in("serif", "★") != draw("")));
  copy("tests/frontend/goblin/pictures/fonts/cjk.ttf", "assets/cjk.ttf");
  CHECK((draw_in("serif", "山") != draw("")));
}

TEST_CASE_FIXTURE(Shown, "a change to an SVG's font or linked picture is painted") {
  copy(kCinzel, "assets/Title.ttf");
  copy("tests/render/pictures/quarters.png", "art/photo");
  draw(
      R"(<image href="photo" width="4" height="4"/><text y="9" font-size="5" font-family="Cinzel">Ag</text>)");
  const std::string render = "cardrender deck.goblin --dpi 100 -o out/ && cat out/*.png";
  std::string before = check_done(render);
  for (const std::string& change :
       {"cp " + project_path("tests/render/pictures/gray.png").string() + " art/photo",
        std::string("rm assets/Title.ttf")}) {
    const std::string after = check_done(fmt::format("{} && {}", change, render));
    CHECK((after != before));
    CHECK((after == check_done(kRender)));
    before = after;
  }
}

TEST_CASE_FIXTURE(Project, "a pack's SVG layers and the art of cards take fonts too") {
  copy("tests/frontend/designer/probe", "pack");
  write("cards.csv", "name,type,art\nA,Land,art.svg\n");
  const std::string lettered =
      svg_of(R"(<text y="6" font-size="6" font-family="Cinzel" fill="red">Ag</text>)");
  const std::string render = "cardrender cards.csv --dpi 40 -o - --pack ";
  write("art.svg", lettered);
  CHECK((check_done(render + "builtin") !=
         check_done(render + "builtin --font " + project_path(kCinzel).string())));
  write("cards.csv", "name,type\nA,Land\n");
  write("pack/layers/paper.svg", lettered);
  const std::string without = check_done(render + "pack");
  copy(kCinzel, "pack/Cinzel.ttf");
  CHECK((check_done(render + "pack") != without));
}

TEST_CASE_FIXTURE(Shown, "an SVG that is small but costly is refused by its limit") {
  const std::string whole = R"x(<rect width="10" height="10" filter="url(#f)"/>)x";
  const auto filter = [](const std::string& steps) { return "<filter id='f'>" + steps + "</filter>"; };
  check_too_much(filter(repeated("<feMorphology radius='1'/>", 20)) + whole, "work limit");
  check_too_much(filter("<feTurbulence numOctaves='8'/>") + repeated(whole, 30), "work limit");
  check_too_much(filter("<feConvolveMatrix order='1 900'/>") + whole, "work limit");
  check_too_much("<rect width='10' height='10' filter='" + repeated("blur(1px) ", 500) + "'/>", "work limit");
  // A rule is seen whatever its selector, and a quoted `/*` starts no comment that would hide it.
  for (const std::string rule :
       {"path{fill:url(#p)} rect", "g{font-family:'/*'} path{fill:url(#p)} rect:first-child"}) {
    check_too_much("<style>" + rule +
                       "{fill:url(#q)}</style><pattern id='p'><rect/></pattern>"
                       "<pattern id='q'><path/></pattern><rect width='9' height='9'/>",
                   "form a cycle");
  }
  check_too_much("<style>[width]{filter:url(#f)}</style>" + filter("<feTurbulence/>") +
                     repeated("<rect width='9' height='9'/>", 300),
                 "filter steps");
  check_too_much(filter(repeated("<feFlood result='r@'/>", 500)) + whole, "times its area");
  check_too_much(
      R"x(<pattern id="p" patternUnits="userSpaceOnUse" width="300" height="300"><rect width="300" height="300"/></pattern>
      <rect width="9" height="9" fill="url(#p)"/>)x",
      "times its area");
  const auto fan = [](const std::string& leaf) {
    return "<defs>" + leaf + repeated("<g id='n@'><use href='#n^'/><use href='#n^'/></g>", 15) +
           "</defs><use href='#n15'/>";
  };
  check_too_much(fan("<path id='n0' d='M0 0" + repeated("L9 @ 0 0", 9000) + "'/>"), "work limit");
  check_too_much(fan("<rect id='n0' width='10' height='10' opacity='.5'/>"), "work limit");
  check_too_much("<path d='M0 0H1e9' stroke='red' stroke-dasharray='0.1'/>", "work limit");
  check_too_much("<style>" + repeated(".c@{fill:red}", 20'000) + "</style>" + repeated("<g/>", 20'000),
                 "style matches");
  check_too_much("<text rotate='1'>" + std::string(60'000, 'x') + "</text>", "letters");
  check_too_much("<image href='a.svg'/>", "SVGs within each other");
  check_done("head -c 70000000 /dev/zero | gzip -1 >art/a.svg");
  check_refused(kRender, "SVG size limit");
  write("art/a.svg", svg_of(filter("<feTurbulence numOctaves='8'/>") + repeated(whole, 20)));
  check_refused(
      "sed -i 's/_mm: 20/_mm: 40/' deck.goblin;"
      "cardrender deck.goblin --dpi 2400 -o a.png",
      "megapixel passes");
}

TEST_CASE_FIXTURE(Shown, "many small shadows are no costly SVG") {
  write("art/a.svg", svg_of("<filter id='f'><feDropShadow dx='.1' dy='.1' stdDeviation='.05'/></filter>" +
                            repeated("<rect width='.3' height='.3' filter='url(#f)'/>", 500)));
  check_done("cardrender deck.goblin --dpi 30 -o a.png");
}

}  // namespace cardlathe::test
