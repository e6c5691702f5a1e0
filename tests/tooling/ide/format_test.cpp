#include "tooling/ide/format.h"

#include <doctest/doctest.h>

#include <random>
#include <sstream>

#include "base/json.h"
#include "base/strings.h"
#include "cli/tmplc/tmplc.h"
#include "cli/untapc/untapc.h"
#include "frontend/goblin/compile.h"
#include "frontend/goblin/syntax/parser.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/lexer.h"
#include "frontend/untap/program_json.h"
#include "ir/writer.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

namespace fs = std::filesystem;

std::string formatted(const cli::Program& program, const std::string& text) {
  return run(program, {"fmt", "-"}, text).out;
}

// Other spaces between the tokens, another indent, and new comments and blank lines.
std::string disturbed(const Source& source, bool is_goblin, std::minstd_rand& random) {
  std::set<std::uint32_t> ends;
  if (Diagnostics mistakes; is_goblin) {
    for (const goblin::Token& token : goblin::parse({source}, mistakes).tokens.tokens)
      ends.insert(token.span.end);
  } else {
    for (const untap::Token& token : untap::lex(source.text()).tokens) ends.insert(token.span.end);
  }
  const std::string unit = std::array{" ", "   ", "\t"}[random() % 3];
  const std::string line_end = random() % 2 == 0 ? "\n" : "\r\n";
  std::string text;
  for (int line = 1; line <= source.line_count(); ++line) {
    Span span = source.line_span(line);
    for (; span.begin < span.end && source.text()[span.begin] == ' '; ++span.begin) text += unit;
    for (std::uint32_t at = span.begin; at < span.end; ++at) {
      text += source.text()[at];
      if (ends.contains(at + 1) && random() % 4 == 0) text += ' ';
    }
    if (random() % 8 == 0)
      text += line_end + std::string(random() % 9, ' ') + (is_goblin ? "# note" : "// note");
    for (int ends = random() % 8 == 0 ? 3 : 1; ends > 0; --ends) text += line_end;
  }
  return text;
}

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  return text;
}

// The IR or the program without its positions, after the codes of its diagnostics.
std::string meaning(const std::string& text, const Path& file) {
  std::string kept;
  if (file.extension() == ".goblin") {
    Files files;
    files.allow(file.parent_path());
    files.overlay(file, text);
    std::ostringstream out;
    goblin::compile(file, {}, files, *ir::make_writer(out, false));
    const std::string records = out.str();
    for (const std::string_view record : split(records, "\n")) {
      const Result<Json, JsonError> json = parse_json(record);
      const bool placed = json && (json->find("line") != nullptr || json->find("severity") != nullptr);
      kept += placed ? (*json)["code"].dump() : std::string(record);
    }
    return kept;
  }
  const Source source("", text);
  Diagnostics diagnostics;
  const auto program = untap::compile(source, untap::default_game(), untap::ScriptKind::board, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.all()) kept += diagnostic.code;
  const std::string json = program ? untap::write_program(*program) : "";
  for (const char c : json) {
    const bool in_position = kept.ends_with("\"line\":") || kept.ends_with("[\"step\",");
    if (!in_position || c < '0' || c > '9') kept += c;
  }
  return kept;
}

void check_formatting(const cli::Program& program, const Path& file, std::minstd_rand& random) {
  const bool is_goblin = file.extension() == ".goblin";
  const Source source("", read_text(file));
  if (run(program, {"fmt", "-"}, std::string(source.text())).status != 0) return;
  const std::string before = disturbed(source, is_goblin, random);
  const Outcome after = run(program, {"fmt", "-"}, before);
  INFO(file.string(), "\n", before);
  REQUIRE(after.status == 0);
  CHECK(formatted(program, after.out) == after.out);
  CHECK(without_spaces(after.out) == without_spaces(before));
  CHECK(meaning(before, file) == meaning(after.out, file));
}

}  // namespace

TEST_CASE("Goblin is tidied") {
  CHECK(formatted(cli::tmplc_program(),
                  "\n\n# top \nSheet :S\n\tcolumn a:Set < E >\n\t# inside\n\n\n# next\nlet b:-1- -min (2,E . "
                  "x)*(3)#c\n\t\t+ #aabbcc") ==
        "# top\nSheet: S\n  column a: Set<E>\n  # inside\n\n# next\nlet b: -1 - -min(2, E.x) * (3) #c\n  + "
        "#aabbcc\n");
}

TEST_CASE("Untap Script is tidied") {
  CHECK(formatted(cli::untapc_program(),
                  "\uFEFFonReady ( ){\r\n\r\nif(! a&&\nb [0]){x=- -1+\n2 ;}else{ }//c\nask({\ntext:/* d */[ "
                  "1,2 ]\n})\n\n}") ==
        "\uFEFFonReady() {\r\n  if (!a &&\r\n    b[0]) { x = - -1 +\r\n      2; } else {} //c\r\n  ask({\r\n"
        "    text: /* d */ [1, 2]\r\n  })\r\n}\r\n");
}

TEST_CASE("an offer is not pushed over its limit") {
  std::string sum = "1";
  for (int i = 0; i < 150; ++i) sum += "+1";
  const std::string text = "onReady() { log(1, { to: \"all\", offer: () => {life(" + sum + ")} }) }\n";
  CHECK(formatted(cli::untapc_program(), text) == text);
}

TEST_CASE("formatting is idempotent, keeps comments, and changes no meaning") {
  std::minstd_rand random(7);
  for (const char* folder : {"examples", "tests/frontend/goblin"}) {
    for (const Path& file : files_under(folder, ".goblin"))
      check_formatting(cli::tmplc_program(), file, random);
  }
  for (const char* folder : {"examples", "tests/frontend/untap"}) {
    for (const Path& file : files_under(folder, ".untap"))
      check_formatting(cli::untapc_program(), file, random);
  }
}

TEST_CASE("the examples are formatted") {
  for (const Path& file : files_under("examples", ".goblin"))
    CHECK(run(cli::tmplc_program(), {"fmt", "--check", file}).out == "");
  for (const Path& file : files_under("examples", ".untap"))
    CHECK(run(cli::untapc_program(), {"fmt", "--check", file}).out == "");
}

TEST_CASE("fmt keeps modes and links, and leaves alone what it cannot do") {
  const Scratch folder;
  const std::string file = folder.write("a.goblin", "let a:1");
  const std::string broken = folder.write("b.goblin", "let  a:");
  CHECK(run(cli::tmplc_program(), {"fmt", "--check", file}).status == 1);
  CHECK(run(cli::tmplc_program(), {"fmt", "--check", file}).out == file + "\n");
  fs::create_hard_link(file, folder / "hard");
  CHECK(run(cli::tmplc_program(), {"fmt", file}).status == 2);
  CHECK(read_text(file) == "let a:1");

  fs::remove(folder / "hard");
  fs::permissions(file, fs::perms::owner_all);
  fs::create_symlink(file, folder / "link");
  CHECK(run(cli::tmplc_program(), {"fmt", broken, folder / "link"}).status == 1);
  CHECK(read_text(file) == "let a: 1\n");
  CHECK(fs::status(file).permissions() == fs::perms::owner_all);
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(read_text(broken) == "let  a:");
  CHECK(formatted(cli::tmplc_program(), "let  a:") == "let  a:");
}

}  // namespace cardlathe::test
