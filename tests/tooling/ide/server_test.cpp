#include <doctest/doctest.h>

#include <sstream>

#include "base/strings.h"
#include "cli/tmplc/tmplc.h"
#include "cli/untapc/untapc.h"
#include "tooling/ide/editor.h"
#include "tooling/ide/framing.h"

namespace cardlathe::test {
namespace {

using Object = Json::Object;

constexpr const char* kDeck =
    "Sheet: Cards\n  column name: Text\n  column cost: Number\n"
    "Card: Deck\n  sheet: Cards\n  size: poker\n  x_units: 20\n  y_units: auto\n  Front: Face\n";

void change(Editor& editor, const std::string& file, const Json& where, const std::string& text) {
  const Json edit = Object{{"range", where}, {"text", text}};
  editor.notify("textDocument/didChange", Object{{"textDocument", Object{{"uri", editor.uri(file)}}},
                                                 {"contentChanges", Json::Array(1, edit)}});
}

}  // namespace

TEST_CASE("the reader finds the next message after a bad or an oversized one") {
  std::istringstream in("Content-Length: x\r\n\r\n{}" + ide::frame("1") +
                        ide::frame(std::string(ide::kMaxMessageBytes + 1, ' ')) +
                        "content-length:1\nContent-Type: a\n\n2Content-Length: 9\r\n\r\n3");
  CHECK(!*ide::read_message(in));
  CHECK(**ide::read_message(in) == "1");
  CHECK(has(ide::read_message(in)->error().message, "32 MiB"));
  CHECK(**ide::read_message(in) == "2");
  CHECK(!*ide::read_message(in));
  CHECK(!ide::read_message(in).has_value());
}

TEST_CASE("malformed messages are answered, and the server goes on") {
  std::string input;
  for (
      const char* body :
      {R"({"id":1,"method":"shutdown"})", R"({"id":2,"method":"initialize"})", "{", "[]", "\xFF",
       R"({"id":3,"method":"x"})", R"({"id":4,"method":"textDocument/hover","params":7})",
       R"({"method":"textDocument/didChange","params":{}})",
       R"({"method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:a.goblin","text":"x"}}})",
       R"({"method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:a.untap","text":"x"}}})",
       R"({"id":5,"method":"textDocument/hover","params":{"textDocument":{"uri":"untitled:a.untap"},"position":{"line":1e300,"character":1e300}}})",
       R"({"id":6,"method":"shutdown"})", R"({"method":"exit"})"})
    input += ide::frame(body);
  for (const cli::Program& program : {cli::tmplc_program(), cli::untapc_program()}) {
    const Outcome outcome = run(program, {"lsp"}, input);
    CHECK(outcome.status == 0);
    for (const char* part : {"-32002", "-32700", "-32600", "-32601", "-32602", "logMessage",
                             R"("id":5,"result":null)", R"("id":6,"result":null)", R"("severity":1)"})
      CHECK_MESSAGE(has(outcome.out, part), std::string(part));
    CHECK(run(program, {"lsp"}, "").status == 1);
  }
}

TEST_CASE("URIs are percent-encoded") {
  CHECK(ide::file_uri("/no such/é#%.goblin") == "file:///no%20such/%C3%A9%23%25.goblin");
  CHECK(ide::path_of_uri("file:///no%20such/%c3%a9%23%25.%67") == "/no such/é#%.g");
}

TEST_CASE("positions count UTF-16 units, through CRLF and a byte order mark") {
  Editor editor(ide::untap_language());
  editor.open("a b.untap", "\uFEFFonReady() { log(\"😀é\" + x);\r\n  log(\"😀\" + y);\r\n}\r\n");
  const Json::Array found = editor.diagnostics("a b.untap");
  REQUIRE(found.size() == 2);
  CHECK(found[0]["range"] == range(0, 25, 26));
  CHECK(found[1]["range"] == range(1, 13, 14));
  change(editor, "a b.untap", range(0, 25, 26), "1");
  change(editor, "a b.untap", range(1, 13, 14), "'😀'");
  CHECK(editor.diagnostics("a b.untap").empty());
}

TEST_CASE("a bad cell is shown in its sheet, and goes when it is fixed or the deck is closed") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", "name,cost\n😀,many\n");
  editor.open("deck.goblin", kDeck + std::string("Template: Face\n"));
  REQUIRE(editor.diagnostics("Cards.csv").size() == 1);
  CHECK(editor.diagnostics("Cards.csv")[0]["range"] == range(1, 3, 7));
  editor.open("Cards.csv", "name,cost\nx,1\n");
  CHECK(editor.diagnostics("Cards.csv").empty());
  editor.notify("textDocument/didClose", Object{{"textDocument", Object{{"uri", editor.uri("Cards.csv")}}}});
  CHECK(editor.diagnostics("Cards.csv").size() == 1);
  editor.notify("textDocument/didClose",
                Object{{"textDocument", Object{{"uri", editor.uri("deck.goblin")}}}});
  CHECK(editor.diagnostics("Cards.csv").empty());
}

TEST_CASE("what only drawing a card finds is shown at its shape") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", "name,cost\nabsent.png,1\n");
  editor.open("deck.goblin", kDeck + std::string("Template: Face\n  Image:\n    x: 0\n    y: 0\n    width: "
                                                 "5\n    height: 5\n    src: [name]\n"));
  REQUIRE(editor.diagnostics("deck.goblin").size() == 1);
  CHECK(editor.diagnostics("deck.goblin")[0]["code"] == Json("R001"));
}

TEST_CASE("an imported file is checked and resolved within its deck") {
  Editor editor(ide::goblin_language());
  editor.folder.write("Cards.csv", "name,cost\nx,1\n");
  editor.folder.write("deck.goblin", kDeck + std::string("Import: \"parts/face.goblin\"\n"));
  editor.open("parts/face.goblin", "Template: Face\n  If: [co§st] > [cots]\n");
  REQUIRE(editor.diagnostics("parts/face.goblin").size() == 1);
  CHECK(has(editor.diagnostics("parts/face.goblin")[0].dump(), "did you mean `[cost]`"));
  const Json expected = Object{{"uri", editor.uri("deck.goblin")}, {"range", range(2, 9, 13)}};
  CHECK(editor.ask("definition")["result"] == Json(Json::Array(1, expected)));
  CHECK(has(editor.ask("hover").dump(), "column cost: Number"));
  CHECK(editor.ask("references")["result"].array()->size() == 2);
}

TEST_CASE("a script is checked against the nearest game, as a card's if the game says so") {
  Editor editor(ide::untap_language());
  editor.folder.write("game.json", R"({"cards": [{"title": "Imp", "scriptFile": "cards/imp.untap"}]})");
  editor.open("cards/imp.untap", "onReady() { t§ap(self); }");
  CHECK(has(editor.ask("hover").dump(), "sideways"));
  editor.open("board.untap", "onReady() { tap(self); }");
  CHECK(editor.diagnostics("cards/imp.untap").empty());
  CHECK(editor.diagnostics("board.untap").size() == 1);
}

TEST_CASE("semantic tokens cut a string at its names, and leave unknown names plain") {
  Editor goblin(ide::goblin_language());
  goblin.open("a.goblin", "let a: \"😀[a]\" # c");
  CHECK(goblin.ask("semanticTokens/full")["result"]["data"].dump() ==
        "[0,0,3,0,0,0,4,1,12,0,0,3,4,2,0,0,4,1,12,0,0,1,2,2,0,0,3,3,1,0]");
  Editor untap(ide::untap_language());
  untap.open("a.untap", "onReady() {\n  tap(1); tapp(); }");
  CHECK(untap.ask("semanticTokens/full")["result"]["data"].dump() == "[0,0,7,9,0,1,2,3,8,0,0,4,1,3,0]");
}

TEST_CASE("every request is answered wherever an example is cut off") {
  const auto cut = [](ide::Language& language, const char* file) {
    const std::string text = read_text(file).substr(0, 1500);
    for (std::uint32_t size = 0; size <= text.size(); ++size) {
      ide::Workspace workspace;
      const Path path = ide::path_of_uri("untitled:1");
      workspace.buffers[path].set_text(path, text.substr(0, size));
      const ide::Cursor cursor{workspace, workspace.buffers[path].source, size};
      REQUIRE(language.complete(cursor).replaced.begin <= size);
      const auto outside = [&](const ide::Mention& mention) { return mention.span.end > size; };
      REQUIRE(std::ranges::count_if(language.index(cursor).mentions, outside) == 0);
    }
  };
  cut(*ide::goblin_language(), "examples/harbor/deck.goblin");
  cut(*ide::untap_language(), "examples/harbor/board.untap");
}

TEST_CASE("Neovim works with both servers through the shipped set-up") {
  const Scratch folder;
  folder.write("my deck/Cards.csv", "name,cost\nx,many\n");
  folder.write("my deck/deck.goblin", kDeck + std::string("Template: Face\n    If: \"😀\"==\"[cost]\"\n"));
  folder.write("my deck/board.untap", "state n = 0\nonReady() {\nlog(\"😀\" + n + m);\n}\n");
  const Outcome outcome =
      shell(fmt::format("cd '{0}/my deck' && PATH='{1}':$PATH HOME='{0}' XDG_CACHE_HOME='{0}' timeout 120 "
                        "nvim --headless -n -i NONE -u NONE "
                        "-S '{2}' -S '{3}' </dev/null",
                        folder.path().native(), Path(tool("tmplc")).parent_path().native(),
                        project_path("tools/editors/neovim/cardlathe.lua").native(),
                        project_path("tests/tooling/ide/neovim.lua").native()));
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  CHECK(read_text(folder / "my deck/deck.goblin").ends_with("Template: Face\n  If: \"😀\" == \"[price]\"\n"));
  CHECK(read_text(folder / "my deck/board.untap") ==
        "state total = 0\nonReady() {\n  log(\"😀\" + total + 1);\n}\n");
}

}  // namespace cardlathe::test
