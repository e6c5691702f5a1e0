#include <doctest/doctest.h>

#include "base/bytes.h"
#include "base/strings.h"
#include "support/project.h"

namespace cardlathe::test {
namespace {

void write_project(const Project& project, const std::string& fonts) {
  const std::string code = goblin_deck(kTextFace + "\n  font: \"font:Own\"");
  project.write(
      "a.cardgoblin.json",
      fmt::format(
          R"({{"version":2,"code":"{}","assets":{{}},"sheets":{{"S":{{"rows":[{{"a":"Il"}}]}}}},"fonts":[{}]}})",
          replace_all(replace_all(code, "\"", "\\\""), "\n", "\\n"), fonts));
}

}  // namespace

TEST_CASE("a project's font is drawn with, and unpacked") {
  const Project project;
  const std::string font = read_text("tests/drawing/text/fonts/variable.woff2");
  write_project(
      project,
      R"({"name":"../bad"},{"name":"Own","source":{"kind":"file","dataUrl":"data:font/woff2;base64,)" +
          encode_base64(font) + "\"}}");
  CHECK(has(project.check_done("tmplc unpack a.cardgoblin.json p"), "left out: `../bad`"));
  CHECK((read_text(project / "p/assets/Own.woff2") == font));
  project.check_done(
      "cardrender a.cardgoblin.json -o a.png && cardrender p/deck.goblin -o b.png && cmp a.png b.png");
}

TEST_CASE("a project's font by URL waits for --fetch, unpacked too") {
  const Project project;
  write_project(project, R"({"name":"Own","source":{"kind":"url","url":"http://fonts.invalid/own.woff2"}})");
  project.check_refused("tmplc check a.cardgoblin.json", "not downloaded yet");
  project.check_done("tmplc unpack a.cardgoblin.json p");
  project.check_refused("tmplc check p/deck.goblin", "not downloaded yet");
}

}  // namespace cardlathe::test
