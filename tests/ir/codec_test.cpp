#include <doctest/doctest.h>

#include <sstream>

#include "base/json.h"
#include "base/strings.h"
#include "ir/reader.h"
#include "ir/writer.h"
#include "render/manifest.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

const std::string kDeck =
    R"({"type":"deck","ir":1,"name":"D","width_mm":10,"height_mm":10,"x_units":1,"y_units":1})"
    "\n";
const std::string kEnd = R"({"type":"end","cards":1,"errors":0})"
                         "\n";

std::string card_of(const std::string& node) {
  return R"({"type":"card","deck":"D","row":1,"copy":1,"number":1,"front":[)" + node + "]}\n";
}

// Reads IR and writes it again.
std::string recode(const std::string& text, const Path& folder = ".", bool embed = false) {
  std::istringstream in(text);
  std::ostringstream out;
  Files files;
  files.allow(folder);
  ir::read(in, {"deck.jsonl", folder}, files, *ir::make_writer(out, embed));
  return out.str();
}

std::vector<Json> faces_in(const std::string& text) {
  std::vector<Json> faces;
  for (const std::string_view line : split(trim(text), "\n")) {
    const Json record = *parse_json(line);
    if (record.find("front") != nullptr) faces.push_back(record["front"]);
  }
  return faces;
}

}  // namespace

TEST_CASE("the whole tree survives a round trip") {
  const Path folder = project_path("tests/render");
  const std::string original = read_text(folder / "tree.jsonl");
  for (const bool embed : {false, true}) {
    const std::string once = recode(original, folder, embed);
    CHECK(has(once, R"("type":"end")"));
    CHECK(has(once, R"("path":)") != embed);
    CHECK((recode(once, folder, embed) == once));
    REQUIRE(faces_in(once).size() == 4);
    CHECK(faces_in(once).back().array()->size() == faces_in(original).back().array()->size());
  }
}

TEST_CASE("places, fonts, stock and errors survive a round trip") {
  const std::string text =
      R"({"type":"project","ir":1,"title":"T","source":"a.goblin","columns":["n"]}
{"type":"diagnostic","code":"W002","severity":"warning","message":"m","file":"a","line":2,"labels":[{"message":"l","line":1}]}
{"type":"deck","ir":1,"name":"D","width_mm":10,"height_mm":10,"x_units":1,"y_units":1,"columns":[{"name":"n","number":true}],"shared_back":true}
{"type":"resource","id":"f.ttf","missing":"gone"}
{"type":"font","id":"Body","files":[{"resource":"f.ttf","weight":700}],"features":"lnum","fallback":"spectral"}
{"type":"place","id":1,"file":"a","line":3,"column":1,"excerpt":"Text:"}
{"type":"card","deck":"D","row":1,"copy":1,"number":1,"stem":"s","name":"N","fields":["1"],"stock":{"width_mm":5,"height_mm":5,"x_units":1,"y_units":1,"ground":"none","radius_mm":1},"front":[{"kind":"text","x":0,"y":0,"size":1,"spans":[],"font":"Body","role":"art","at":1}],"back":[],"own_back":true}
{"type":"card","deck":"D","row":2,"copy":1,"number":2,"stem":"t","error":["D002"],"messages":["bad"]}
{"type":"end","cards":2,"errors":1}
)";
  CHECK(recode(text, ".", true) == text);
}

TEST_CASE("malformed IR names the line and the key") {
  const auto problem = [](const std::string& node) { return recode(kDeck + card_of(node) + kEnd); };
  CHECK(has(problem(R"({"kind":"rect","x":0,"y":0,"width":1})"),
            R"(`front[0].height` is missing","file":"deck.jsonl","line":2)"));
  CHECK(has(problem(R"({"kind":"blob"})"), "`front[0].kind` must be one of rect, text"));
  CHECK(has(problem(R"({"kind":"text","x":0,"y":0,"size":1,"spans":[{"text":"a","color":"red"}]})"),
            "`front[0].spans[0].color` must be a colour"));
  CHECK(has(problem(R"({"kind":"path","x":0,"y":0,"d":"M"})"), "`front[0].d` is malformed"));
  CHECK_FALSE(has(problem("7"), R"("type":"end")"));
  CHECK(has(recode(replace_all(kDeck, "\"ir\":1", "\"ir\":2")), "version 2"));
  CHECK(has(recode(card_of("")), "must name the deck"));
  CHECK(has(recode(kDeck + kEnd), "counts 1 card, but there were 0"));
  CHECK(has(recode(kDeck + card_of("") + kEnd + kDeck), "follows the end"));
}

TEST_CASE("IR that is cut off anywhere has no end") {
  const std::string text = kDeck + card_of("") + kEnd;
  for (std::size_t size = 0; size + 1 < text.size(); ++size) {
    const std::string out = recode(text.substr(0, size));
    REQUIRE(has(out, R"("code":"I00)"));
    REQUIRE_FALSE(has(out, R"({"type":"end")"));
  }
}

TEST_CASE("IR saved with a byte order mark, CRLF and blank lines reads the same") {
  const std::string text = kDeck + card_of("") + kEnd;
  CHECK(recode("\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n\r\n")) == recode(text));
}

TEST_CASE("an unknown key or record type is one warning, and the rest is read") {
  const std::string rect = R"({"kind":"rect","x":0,"y":0,"width":1,"height":1,"colour":"#f00","_id":7})";
  const std::string read = recode("{\"type\":\"fnot\"}\n" + kDeck + card_of(rect + "," + rect) + kEnd);
  CHECK(split(read, "I010").size() == 3);
  CHECK(has(read, "did you mean `font`?"));
  CHECK(has(read, "did you mean `color`?"));
  CHECK(has(read, R"("type":"end")"));
}

TEST_CASE("a back that is not marked is the card's own, unless it is plain white") {
  const auto with_back = [](const std::string& color) {
    const std::string back =
        R"(],"back":[{"kind":"rect","x":0,"y":0,"width":1,"height":1,"color":")" + color + "\"}";
    return recode(kDeck + card_of(back) + kEnd);
  };
  CHECK(has(with_back("#000080"), R"("own_back":true)"));
  CHECK_FALSE(has(with_back("#ffffff"), "own_back"));
}

TEST_CASE("an IR file that is kept away from its project says how to reach the pictures") {
  const Scratch scratch;
  const std::string text = R"({"type":"project","folder":"/elsewhere"})"
                           "\n"
                           R"({"type":"resource","id":"a","path":"a.png"})"
                           "\n" +
                           kDeck + card_of(R"({"kind":"image","x":0,"y":0,"width":1,"height":1,"src":"a"})") +
                           kEnd;
  CHECK(has(recode(text, scratch.path()), "`/elsewhere`, name that with --root"));
}

TEST_CASE("an IR file reads nothing outside its folder") {
  const Scratch scratch;
  scratch.write("secret.png", "secret");
  const std::string text = R"({"type":"resource","id":"a","path":"../secret.png"})"
                           "\n" +
                           kDeck + card_of(R"({"kind":"image","x":0,"y":0,"width":1,"height":1,"src":"a"})") +
                           kEnd;
  CHECK(has(recode(text, Path(scratch.write("project/deck.jsonl", "")).parent_path(), true),
            R"("missing":"it lies outside)"));
}

TEST_CASE("a face's hash follows content, not names or positions") {
  const auto hash = [](const char* id, const char* bytes, int line) {
    ir::Node node{ir::Image{.src = "art", .picture = ir::Resource::from_bytes(id, Bytes(bytes))}};
    node.origin = std::make_shared<const Place>(Place{.line = line});
    return ir::face_hash({node}, {});
  };
  CHECK(hash("a", "pixels", 1) == hash("b", "pixels", 2));
  CHECK(hash("a", "pixels", 1) != hash("a", "others", 1));
}

TEST_CASE("the manifest quotes, and guards text but not numbers") {
  const ir::Project project{.columns = {"=text", "other", "number"}};
  ir::Card card{.deck = std::make_shared<const ir::Deck>(ir::Deck{.columns = {{"number", true}, {"=text"}}}),
                .fields = {"-1", "=SUM(1,\"2\")"}};
  render::Manifest manifest(project, {}, false);
  CHECK(manifest.header() == "=text,other,number\r\n");
  CHECK(manifest.record(card) == "\"'=SUM(1,\"\"2\"\")\",,-1\r\n");
  card.fields = {"@cmd", "plain"};
  CHECK(manifest.record(card) == "plain,,'@cmd\r\n");
  CHECK(render::Manifest(project, {}, true).record(card) == "plain,,@cmd\r\n");
}

}  // namespace cardlathe::test
