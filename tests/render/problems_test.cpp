#include <doctest/doctest.h>

#include "base/strings.h"
#include "support/render_support.h"

namespace cardlathe::test {
namespace {

// The node lies over a green front, which must be written whatever is wrong with the node.
void check_node(const std::string& node, int status, std::string_view message) {
  const std::string card = replace_all(plain_front("#008000"), "}]", "}," + node + "]");
  const Outcome outcome = cardrender({"-", "-o", "-", "--dpi", "50"}, deck_of({card}));
  CAPTURE(abbreviate(node, 200));
  CAPTURE(outcome.err);
  CHECK(outcome.status == status);
  CHECK((message.empty() ? outcome.err.empty() : has(outcome.err, message)));
  CHECK(color_at(decode(outcome.out), 0.02, 0.98).hex() == "#008000");
  const Scratch scratch;
  const Outcome printed =
      cardrender({"-", "-o", scratch / "deck.pdf", "--dpi", "50", "--keep-errors"}, deck_of({card}));
  CHECK(printed.err == outcome.err);
  CHECK(printed.status == status);
}

std::string text_node(const std::string& words, const std::string& more = "") {
  return R"({"kind":"text","x":1,"y":1,"size":1,"spans":[{"text":")" + words + "\"}]" + more + "}";
}

std::string rect_with(const std::string& more) {
  return R"({"kind":"rect","x":3,"y":3,"width":1,"height":1,"color":"#000000",)" + more + "}";
}

}  // namespace

TEST_CASE("lost lines are an error unless the author asked to clip") {
  const std::string box =
      R"({"kind":"textbox","x":1,"y":1,"width":8,"height":2,"size":1,"spans":[{"text":"one\ntwo\nthree\nfour"}])";
  check_node(box + "}", 1, "error[R003]: D card 1 (row 1), front: the TextBox drops 3 lines, from `two");
  check_node(box + R"(,"overflow":"shrink"})", 1, "drops 2 lines even at its smallest size");
  check_node(box + R"(,"overflow":"clip"})", 0, "warning[R003]");
}

TEST_CASE("a character that no font has is an error") {
  check_node(text_node("a語"), 1, "error[R002]: D card 1 (row 1), front: no font has `語` (U+8A9E)");
  check_node(text_node(R"(a\ufffe\u0000)"), 1, "U+FFFE");
  check_node(text_node(R"(a\t\u202f\u200d\u2011b)"), 0, "");
}

TEST_CASE("text that stays visible only warns") {
  check_node(text_node("A title that is far too long"), 0, "warning[R004]");
  check_node(text_node("Too wide", R"(,"width":1)"), 0, "warning[R008]");
  check_node(R"({"kind":"image","x":3,"y":3,"width":1,"height":1,"src":"nowhere"})", 1, "R001");
  check_node(R"({"kind":"qr","x":3,"y":3,"size":1,"level":"h","data":")" + std::string(1274, 'x') + "\"}", 1,
             "R009");
  const std::string ir = deck_of({R"("front":[)" + text_node("A title that is far too long") + "]"});
  CHECK(cardrender({"-", "-o", "-", "--strict"}, ir).status == 1);
}

TEST_CASE("extreme numbers are refused by the name of their limit") {
  check_node(rect_with(R"("width":1e30)"), 1, "distance limit");
  check_node(rect_with(R"("stroke":"#000000","stroke_width":1e308)"), 1, "distance limit");
  check_node(rect_with(R"("stroke":"#000000","dash":1e-9)"), 1, "dashes");
  check_node(rect_with(R"("shadow":{"color":"#000000","blur":1e4})"), 1, "blur limit");
  check_node(text_node("a", R"(,"size":1e300)"), 1, "distance limit");
  check_node(text_node(std::string(1'000'000, 'a')), 1, "text length limit");
  std::string nested = rect_with(R"("x":0)");
  for (int i = 0; i < 40; ++i)
    nested = fmt::format(R"({{"kind":"group","x":0,"y":0,"shadow":{{"color":"#000000"}},"children":[{}]}})",
                         nested);
  check_node(nested, 1, "shadows nest");
  const Outcome huge =
      cardrender({"-", "-o", "-"}, replace_all(deck_of({plain_front("#000000")}), "25.4", "9999"));
  CHECK(huge.status == 1);
  CHECK(has(huge.err, "face size limit"));
}

TEST_CASE("shapes with no area draw nothing and harm nothing") {
  check_node(rect_with(R"("width":-1)"), 0, "");
  check_node(rect_with(R"("width":1e-300,"rotate":1e300,"shadow":{"color":"#000000","blur":1e-300})"), 0, "");
  check_node(text_node("a", R"(,"size":0)"), 0, "warning[R009]");
  check_node(text_node("a", R"(,"size":1e-200)"), 0, "");
  check_node(R"({"kind":"group","x":0,"y":0,"scale":0,"children":[)" + text_node("a") + "]}", 0, "");
}

TEST_CASE("a card's own stock gives it clear, round corners") {
  const std::string card =
      R"("stock":{"width_mm":10,"height_mm":20,"x_units":10,"y_units":20,"ground":"none","radius_mm":4},)" +
      plain_front("#008000");
  const assets::Bitmap face = decode(cardrender({"-", "-o", "-", "--dpi", "254"}, deck_of({card})).out);
  CHECK(face.width == 100);
  CHECK(face.height == 200);
  CHECK(color_at(face, 0.02, 0.02).a == 0);
  CHECK(color_at(face, 0.5, 0.02).hex() == "#008000");
  CHECK(color_at(face, 0.5, 0.75).a == 0);
}

TEST_CASE("suits typed as text take its colour") {
  for (const char* suit : {"♠", "♥", "♦", "♣"}) {
    const std::string card = R"("front":[)" + text_node(suit, R"(,"size":8,"color":"#0000ff")") + "]";
    CHECK(
        color_at(decode(cardrender({"-", "-o", "-", "--dpi", "40"}, deck_of({card})).out), 0.5, 0.4).hex() ==
        "#0000ff");
  }
}

TEST_CASE("a snapped rectangle covers whole pixels") {
  const std::string card = R"("front":[)" + rect_with(R"("x":3.4,"snap":true)") + "]";
  const assets::Bitmap face = decode(cardrender({"-", "-o", "-", "--dpi", "10"}, deck_of({card})).out);
  CHECK(color_at(face, 0.35, 0.35) == kBlack);
  CHECK(color_at(face, 0.45, 0.35) == kWhite);
}

TEST_CASE("a refusal comes after the messages of earlier cards, with any number of jobs") {
  const std::string deck =
      deck_of({R"("stem":"a","front":[{"kind":"text","x":9,"y":1,"size":2,"spans":[{"text":"Runs off"}]}])",
               R"("stem":"b",)" + plain_front("#ff0000")});
  const Outcome alone = cardrender({"-", "-o", "-", "--jobs", "1"}, deck);
  CHECK((alone.status == 2 && alone.err.find("R004") < alone.err.find("F001")));
  CHECK(cardrender({"-", "-o", "-", "--jobs", "6"}, deck).err == alone.err);
}

TEST_CASE("a picture that cannot be encoded is reported on standard output too") {
  std::vector<std::string> cards;
  cards.reserve(4);
  for (int card = 0; card < 4; ++card)
    cards.push_back(fmt::format(R"("stem":"c{}",)", card) + plain_front("#ff0000"));
  const std::string wide =
      replace_all(deck_of(cards), R"("width_mm":25.4,"height_mm":25.4)", R"("width_mm":1500,"height_mm":1)");
  const Outcome outcome =
      cardrender({"-", "-o", "-", "--for", "contact", "--dpi", "300", "--format", "webp"}, wide);
  CHECK((outcome.status == 2 && has(outcome.err, "WebP")));
}

}  // namespace cardlathe::test
