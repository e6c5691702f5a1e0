// Each SVG that librsvg alone would draw wrongly is compared with a plainer one that means the same.
#include <doctest/doctest.h>

#include "base/bytes.h"
#include "base/strings.h"
#include "output/png/compare.h"
#include "output/png/png_encoder.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

struct Twins : Project {
  Twins() {
    write("deck.goblin", goblin_deck(kPictureFace));
    write("S.csv", "a\na.svg\n");
  }

  assets::Bitmap draw_file(const std::string& svg) const {
    write("a.svg", svg);
    return decode(check_done("cardrender deck.goblin --dpi 254 -o -"));
  }
  assets::Bitmap draw(const std::string& body) const { return draw_file(svg_of(body)); }

  void check_alike(const std::string& body, const std::string& plain, double percent = 0.1) const {
    INFO(abbreviate(body, 300));
    const assets::Bitmap wanted = draw(plain);
    CHECK(png::compare(wanted, draw("")).percent > 1);
    CHECK(png::compare(wanted, draw(body)).percent <= percent);
  }
  void check_refusal(const std::string& body, std::string_view message) const {
    write("a.svg", svg_of(body));
    check_refused("cardrender deck.goblin -o a.png", message);
  }
};

std::string filter_of(const std::string& steps) {
  return "<filter id='f' filterUnits='userSpaceOnUse' x='-9' y='-9' width='30' height='30'>" + steps +
         "</filter>";
}

std::string data_of(const char* type, std::string_view bytes) {
  return fmt::format("data:{};base64,{}", type, encode_base64(bytes));
}

const std::string kSquare = "<rect width='5' height='5' fill='#cd853f'/>";

}  // namespace

TEST_CASE_FIXTURE(Twins, "a blur is as round on a turned shape") {
  const std::string blur = filter_of("<feGaussianBlur stdDeviation='.5'/>");
  for (const int angle : {20, 45, 135, -70}) {
    const std::string shape =
        fmt::format("<rect x='3' y='3' width='4' height='3' transform='rotate({} 5 5)'", angle);
    check_alike(fmt::format("{}{} filter='url(#f)'/>", blur, shape),
                fmt::format("{}<g filter='url(#f)'>{}/></g>", blur, shape));
  }
}

TEST_CASE_FIXTURE(Twins, "nothing that librsvg would draw is lost on the way to it") {
  check_alike(
      "<style>.a{display:inline ! important}</style><g class='a' style='display:none'>" + kSquare + "</g>",
      kSquare);
  check_alike(
      "<defs systemLanguage='ru'><rect id='r' width='5' height='5' fill='#cd853f'/></defs><use href='#r'/>",
      kSquare);
  // A list of places makes outlines of the text.
  const std::string plain = "<text x='1 5' y='8' font-size='7' fill='red'>HM</text>";
  check_alike(
      "<style>text[data-k^='a.']{fill:red;font-size:7px !important}path{fill:none}</style>"
      "<text data-k='a.b' x='1 5' y='8' style='font-size:2px'>HM</text>",
      plain);
  check_alike(
      "<defs><text id='t'>HM</text></defs><text x='1 5' y='8' font-size='7' fill='red'><tref "
      "href='#t'/></text>",
      plain);
  check_alike(
      "<defs><text id='t' x='1 5' y='8'>HM</text><g id='g'><use href='#t'/></g></defs>"
      "<use href='#g' font-size='7' fill='red'/>",
      plain);
}

TEST_CASE_FIXTURE(Twins, "a clone of a moved shape keeps its blur") {
  const std::string parts =
      "<defs><filter id='f'><feGaussianBlur stdDeviation='.1'/></filter>"
      "<rect id='r' x='90' width='4' height='4' transform='translate(-89 1)'/></defs>";
  check_alike(parts + "<use href='#r' x='2' filter='url(#f)'/>",
              parts + "<rect x='3' y='1' width='4' height='4' filter='url(#f)'/>");
}

TEST_CASE_FIXTURE(Twins, "flowed text goes on in its region's next shape") {
  const auto flowed = [](const std::string& shapes, const char* words) {
    return fmt::format(
        "<flowRoot font-size='3'><flowRegion>{}</flowRegion><flowPara>{}</flowPara></flowRoot>", shapes,
        words);
  };
  const std::string left = "<rect width='5' height='4'/>";
  const std::string right = "<rect x='5' width='5' height='4'/>";
  check_alike(flowed(left + right, "HH NN"), flowed(left, "HH") + flowed(right, "NN"));
}

TEST_CASE_FIXTURE(Twins, "many small words with shadows are no costly SVG") {
  draw("<filter id='f'><feDropShadow dx='.02' dy='.02' stdDeviation='.02'/></filter>" +
       repeated("<text y='1' font-size='.2' filter='url(#f)'>ab</text>", 200));
}

TEST_CASE_FIXTURE(Twins, "a filter sees what lies beyond the page") {
  check_alike(filter_of("<feGaussianBlur stdDeviation='1'/>") +
                  "<rect x='-8' y='-8' width='26' height='26' fill='navy' filter='url(#f)'/>",
              "<rect width='10' height='10' fill='navy'/>");
  check_alike("<style>g { stroke: green } rect { fill: blue } svg > rect:last-child { fill: red }</style>" +
                  filter_of("<feOffset dx='3'/>") +
                  "<rect x='-4' y='2' width='60%' height='6' filter='url(#f)'/>",
              "<rect y='2' width='5' height='6' fill='red'/>");
}

TEST_CASE_FIXTURE(Twins, "a shadow spreads as far as it says, at any size") {
  check_alike(filter_of("<feMorphology in='SourceAlpha' operator='dilate' radius='2 1' "
                        "result='s'/><feFlood/><feOffset in='s'/>") +
                  "<rect x='4' y='4' width='2' height='2' fill='red' filter='url(#f)'/>",
              "<rect x='2' y='3' width='6' height='4'/>", 1.5);
}

TEST_CASE_FIXTURE(Twins, "a clip is all of its shapes, however they wind and are grouped") {
  const auto clipped = [](const std::string& shapes) {
    return "<clipPath id='c'>" + shapes + "</clipPath><rect width='10' height='10' clip-path='url(#c)'/>";
  };
  check_alike(clipped("<path d='M1 1H6V6H1Z'/><path d='M4 4V9H9C9 8 9 5 9 4Z'/>"),
              "<path d='M1 1H6V4H9V9H4V6H1Z'/>");
  check_alike(clipped("<g transform='translate(1 2)'><rect width='4' height='4'/></g>"),
              "<rect x='1' y='2' width='4' height='4'/>");
  check_alike(clipped("<g><rect width='4' height='4' transform='scale(.5)' transform-origin='4 4'/><circle "
                      "r='9' visibility='hidden'/></g>"),
              "<rect x='2' y='2' width='2' height='2'/>");
  const std::string text = "<text id='t' font-family='Spectral-Bold' font-size='7' y='7'>AB</text>";
  check_alike("<defs>" + text + "</defs>" + clipped("<use href='#t'/>"), text, 3);
}

TEST_CASE_FIXTURE(Twins, "a colour may have a profile's twin, or be a variable") {
  for (const char* body :
       {"<rect width='5' height='5' fill='#cd853f icc-color(press, 0.1, 0.5, 0.8, 0.1)'/>",
        "<rect width='5' height='5' style='fill:#cd853f icc-color(press, 0.1, 0.5)'/>",
        "<style>:root{--Ink:#cd853f} rect{fill:var(--Ink, red)}</style><rect width='5' height='5'/>",
        "<rect width='5' height='5' style='--a:light-dark(red, blue);fill:var(--a, #cd853f)'/>",
        "<style>rect{fill:var(--none, rgb(205,133,63))}</style><rect width='5' height='5'/>"})
    check_alike(body, kSquare);
}

TEST_CASE_FIXTURE(Twins, "editing data and hidden layers cost nothing, unless they are used") {
  check_alike("<i:pgf xmlns:i='http://ns.adobe.com/AdobeIllustrator/10.0/'>" + std::string(2'000'000, 'A') +
                  "</i:pgf>" + kSquare,
              kSquare);
  check_alike(
      "<g id='sketch' style='display:none'><image href='../gone.jpg'/><text>日本</text><g id='used'>" +
          kSquare + "</g></g><use href='#used' xmlns:rdf='urn:rdf#'/>",
      kSquare);
  check_alike("<style>[id]{display:inline}</style><g id='a' display='none'>" + kSquare + "</g>", kSquare);
  check_alike("<g display='none'><g id='a b'>" + kSquare + "</g></g><use href='#a b'/>", kSquare);
}

TEST_CASE_FIXTURE(Twins, "UTF-16 keeps its entities") {
  std::string wide = "\xFF\xFE";
  for (const char c :
       "<!DOCTYPE svg [<!ENTITY st0 'fill:#cd853f'>]>" + svg_of("<rect width='5' height='5' style='&st0;'/>"))
    wide += {c, '\0'};
  CHECK(png::compare(draw_file(wide), draw(kSquare)).pixels == 0);
  CHECK(png::compare(draw_file(wide.substr(2)), draw(kSquare)).pixels == 0);
}

TEST_CASE_FIXTURE(Twins, "an SVG within another keeps its styles and its clips to itself") {
  const std::string inner = svg_of(
      "<style>\n<![CDATA[.a{fill:blue}]]></style><rect x='5' width='4' height='4' class='a' "
      "style='clip-path:inset(1px)'/>"
      "<rect y='5' width='4' height='4' style='clip-path:inset(1px)'/>");
  check_alike("<rect class='a' width='5' height='5' fill='red'/><image width='10' height='10' href='" +
                  data_of("image/svg+xml", inner) + "'/>",
              "<rect width='5' height='5' fill='red'/><rect x='6' y='1' width='2' height='2' "
              "fill='blue'/><rect x='1' y='6' width='2' height='2'/>");
}

TEST_CASE_FIXTURE(Twins, "a picture within an SVG may be pixel art, or large") {
  assets::Bitmap board(2, 1);
  board.row(0)[0] = assets::pack_pixel(0, 0, 0);
  board.row(0)[1] = assets::pack_pixel(255, 255, 255);
  const std::string png = png::encode_png(board, 300);
  const std::string image = "<image width='10' height='10' preserveAspectRatio='none' href='";
  check_alike(image + data_of("image/png", png) + "' style='image-rendering:pixelated'/>",
              "<rect width='5' height='10'/>", 3);
  check_alike(image + data_of("image/png", png + repeated(std::string(1000, 'x'), 9000)) + "'/>",
              image + data_of("image/png", png) + "'/>");
}

TEST_CASE_FIXTURE(Twins, "a picture within an SVG is turned upright") {
  copy("tests/render/pictures/orientation-6.jpg", "turned.jpg");
  const assets::Bitmap inside = draw("<image width='10' height='10' href='turned.jpg'/>");
  write("S.csv", "a\nturned.jpg\n");
  CHECK(worst_block(draw(""), inside, 0, 0) < 24);
}

TEST_CASE_FIXTURE(Twins,
                  "text keeps the style that its font's name tells, its case, its figures and its gradient") {
  const auto text = [](const std::string& attributes, const std::string& words) {
    return fmt::format("<text y='6' font-size='4' {}>{}</text>", attributes, words);
  };
  check_alike(text("font-family='Absent-BoldIt'", "Hag"),
              text("font-weight='700' font-style='italic' rotate='0'", "Hag"));
  check_alike(text("style='text-transform:uppercase'", "hag"), text("rotate='0'", "HAG"));
  const std::string garamond = "font-family='Cormorant Garamond' ";
  check_alike(text(garamond + "style='font-variant-numeric:lining-nums'", "3456"),
              text(garamond + "style='font-feature-settings:\"lnum\" 1'", "3456"));
  CHECK(png::compare(draw(text(garamond + "style='font-variant-numeric:lining-nums'", "3456")),
                     draw(text(garamond + "rotate='0'", "3456")))
            .percent > 1);
  const std::string unkerned = "fill='url(#g)' style='font-feature-settings:\"kern\" 0'";
  const std::string ramp =
      "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>";
  check_alike(ramp + text(unkerned, "HH<tspan>HH</tspan>"), ramp + text(unkerned, "HHHH"));
  check_alike(
      "<path id='p' d='M0 5H10'/><text font-size='4'><textPath href='#p' side='right'>Hag</textPath></text>",
      "<path id='p' d='M10 5H0'/><text font-size='4'><textPath href='#p'>Hag</textPath></text>");
  check_alike("<text x='5' y='1' font-size='4' font-family='Geist-Bold' writing-mode='tb'>Hag</text>",
              "<text y='1.4' font-size='4' font-family='Geist-Bold' transform='translate(5 1) "
              "rotate(90)'>Hag</text>");
  check_alike(text("rotate='0' opacity='.5'", "H<tspan opacity='.5'>H</tspan>"),
              text("rotate='0' fill='#808080'", "H<tspan fill='#bfbfbf'>H</tspan>"));
}

TEST_CASE_FIXTURE(Twins, "no document gets to librsvg past the guard") {
  const std::string other = data_of("image/svg+xml", svg_of(filter_of("<feTurbulence numOctaves='99999'/>")));
  check_refusal("<rect width='9' height='9' filter='url(" + other + "#f)'/>", "`data:` address");
  check_refusal("<style>[x]{filter:url('\\44 a\\ta" + other.substr(4) + "#f')}</style>", "`data:` address");
  check_refusal("<style>@import 'data:text/css,rect{fill:red}';</style>", "`data:` address");
  check_refusal("<pattern id='p' href='" + other + "#f'/><rect width='9' height='9' fill='url(#p)'/>",
                "it links to");
  check_refusal("<rect width='9' height='9' fill='url(other.svg#g)'/>", "it links to");
  check_alike("<g aria-label='Cost (Data: 3)'>" + kSquare + "</g>", kSquare);
  check_alike("<style>@font-face { font-family: A; src: url(data:font/woff2;base64,AAAA) }</style>" + kSquare,
              kSquare);
}

TEST_CASE_FIXTURE(Twins, "text and attributes that would stall librsvg are refused") {
  check_refusal("<text font-size='1'>" + std::string(400'000, 'x') + "</text>", "letters in a run");
  check_refusal("<defs><text id='t'>abc</text></defs><use href='#t' font-size='3e6'/>", "times its own size");
  check_refusal("<text font-size='9' transform='scale(1e5 1)'>a</text>", "times its own size");
  check_refusal("<text><a font-size='9e6'>a</a></text>", "letters times size");
  check_refusal("<text font-size='-1'>a</text>", "negative size");
  check_refusal("<text letter-spacing='3e6'>abc</text>", "letters times size");
  check_refusal(
      filter_of("<feGaussianBlur stdDeviation='.01' result='" + std::string(1'000'000, 'r') + "'/>") +
          repeated("<rect width='.1' height='.1' transform='rotate(@)' filter='url(#f)'/>", 100),
      "work limit");
  check_refusal("<g" + repeated(" a@='1'", 150'000) + "/>", "attributes");
  check_refusal(filter_of("<feMorphology radius='1e9'/>") + "<rect width='1' height='1' filter='url(#f)'/>",
                "SVG limit");
  check_alike(filter_of("<feConvolveMatrix kernelUnitLength='1e-3' kernelMatrix='0 0 0 0 1 0 0 0 0'/>") +
                  "<g filter='url(#f)'>" + kSquare + "</g>",
              kSquare, 1);
}

}  // namespace cardlathe::test
