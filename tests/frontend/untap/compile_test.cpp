#include "frontend/untap/compile.h"

#include <doctest/doctest.h>

#include "base/reporter.h"
#include "frontend/untap/limits.h"
#include "frontend/untap/parser.h"
#include "frontend/untap/program_json.h"
#include "frontend/untap/reference.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

using untap::ScriptKind;

Diagnostics check(const std::string& text, ScriptKind kind = ScriptKind::board,
                  const std::string& name = "a.untap") {
  Diagnostics diagnostics;
  untap::compile(Source(name, text), untap::default_game(), kind, diagnostics);
  return diagnostics;
}

std::string codes_of(const std::string& text) {
  std::vector<std::string> codes;
  for (const Diagnostic& diagnostic : check(text).take()) codes.push_back(diagnostic.code);
  return join(codes, " ");
}

std::string codes_in_handler(const std::string& body) {
  return codes_of("onEmit(\"go\") {\n" + body + "\n}");
}

std::string repeated(int count, std::string_view part) {
  std::string text;
  for (int i = 0; i < count; ++i) text += replace_all(part, "@", std::to_string(i));
  return text;
}

std::string built(const std::string& text) {
  Diagnostics diagnostics;
  return untap::write_program(
      *untap::compile(Source("a.untap", text), untap::default_game(), ScriptKind::board, diagnostics));
}

// The program written again, or what is wrong with it.
std::string reread(const std::string& json) {
  Diagnostics diagnostics;
  JsonFile file(Source("a.json", json), code_text(untap::Code::malformed_file), diagnostics);
  const untap::ProgramRef program = untap::read_program(file, untap::default_game(), ScriptKind::board);
  return program ? untap::write_program(*program) : diagnostics.all().at(0).message;
}

}  // namespace

TEST_CASE("scripts give their diagnostics, and between them every code of the compiler") {
  std::string all;
  for (const Path& file : files_under("tests/frontend/untap/scripts", ".untap")) {
    const ScriptKind kind = file.string().ends_with(".card.untap") ? ScriptKind::card : ScriptKind::board;
    std::string text;
    for (const Diagnostic& diagnostic : check(read_text(file), kind, file.filename()).take()) {
      text += format_diagnostic(diagnostic, DiagnosticFormat::text);
    }
    check_snapshot(file, ".stderr", text);
    all += text;
  }
  all += codes_of(repeated(33, "tray \"@\" {}\n")) + codes_of(repeated(17, "state s@ = 0\n")) +
         codes_in_handler("tip(" + repeated(100, "[")) +
         codes_of(std::string(untap::kMaxScriptBytes + 1, ' '));
  for (const untap::CodeRow& row : untap::code_rows()) {
    const bool of_the_table = (row.code >= untap::Code::malformed_file && !is_warning(row.code)) ||
                              row.code >= untap::Code::no_faces;
    CHECK_MESSAGE((of_the_table || has(all, code_text(row.code))), code_text(row.code));
  }
}

TEST_CASE("a statement ends at a line break, unless the next line goes on with an operator") {
  CHECK(codes_in_handler("let a = 1\n  + 2\ntip(a)").empty());
  CHECK(codes_in_handler("let a = me.hand()\n  .length\ntip(a)").empty());
  CHECK(codes_in_handler("let a = me.hand()\n[1].where(it)").empty());
  CHECK(codes_in_handler("tip\n(1)") == "U101");
  CHECK(codes_in_handler("tip(1) tip(2)") == "U101");
  CHECK(codes_in_handler("tip(1) /* a\n b */ tip(2)").empty());
}

TEST_CASE("a name lasts to the end of its block, and functions have names of their own") {
  CHECK(codes_in_handler("let a = 1; if (a) { let a = 2; }").empty());
  CHECK(codes_in_handler("if (true) { let a = 2; } tip(a)") == "U201");
  CHECK(codes_in_handler("let a = a") == "U201");
  CHECK(codes_in_handler("let tap = card; tap(tap)").empty());
  CHECK(codes_in_handler("for c of [] { } for c of [] { }").empty());
  CHECK(codes_in_handler("tip([[1]].where(it.where(it > 0).length > 0))").empty());
  CHECK(codes_of("onReady() { n = n + 1 }\nstate n = -1").empty());
}

TEST_CASE("of two errors at one token the higher is given") {
  CHECK(codes_of("onReady() { let n = roll(6) }") == "U501");
  CHECK(codes_of("onReady() { card = 1 }") == "U205");
}

TEST_CASE("long chains compile, and deep ones are refused") {
  CHECK(codes_in_handler("tip(1" + repeated(50'000, "+1") + ")").empty());
  CHECK(codes_in_handler("if (card) { }" + repeated(5000, " else if (card) { }")).empty());
  CHECK(codes_in_handler("tip(" + repeated(98, "(") + "1" + repeated(98, ")") + ")").empty());
  CHECK(codes_in_handler("tip(" + repeated(99, "(") + "1" + repeated(99, ")") + ")") == "U113");
  CHECK(codes_in_handler("tip(" + repeated(50'000, "!") + "1)") == "U113");
  CHECK(codes_in_handler("tip(event.data" + repeated(50'000, ".a") + ")") == "U113");
  CHECK(codes_in_handler(repeated(50'000, "if (1) {")).starts_with("U113"));
}

TEST_CASE("a flood of warnings does not hide an error") {
  const Diagnostics diagnostics = check("onReady() {\n" + repeated(1000, "tap(self)\n") + "nope()\n}");
  CHECK(diagnostics.all().size() == untap::kMaxDiagnostics + 1);
  CHECK(diagnostics.all().back().code == "U301");
}

TEST_CASE("a script cut or holed anywhere gives a tree that the checker accepts") {
  for (const char* file : {"examples/harbor/board.untap", "examples/harbor/cards/corsair.untap"}) {
    const std::string whole = read_text(file);
    for (std::size_t at = 0; at < whole.size(); ++at) {
      for (const std::string& text : {whole.substr(0, at), whole.substr(0, at) + whole.substr(at + 1)}) {
        Diagnostics found;
        const Source source("a", text);
        const untap::Syntax syntax = untap::parse(source, found);
        CHECK(untap::check(syntax, source, untap::default_game(), ScriptKind::board, found).size() ==
              syntax.nodes.size());
        CHECK(std::ranges::all_of(syntax.nodes, [&](const untap::Node& node) {
          return node.span.begin <= node.span.end && node.span.end <= text.size();
        }));
      }
    }
  }
}

TEST_CASE("the parser keeps comments, and the handlers after a mistake") {
  Diagnostics found;
  const Source source("a", "// one\nonReady() {\n  tip(1 +);\n  tip(2);\n}\nonGameStart() { } /* two */");
  const untap::Syntax syntax = untap::parse(source, found);
  CHECK(found.error_count() == 1);
  CHECK(syntax.comments.size() == 2);
  REQUIRE(syntax.items.size() == 2);
  CHECK((*syntax.items[0])[0].size() == 2);
}

TEST_CASE("the rows of the tables stand in the order of their ids") {
  for (const untap::Function& row : untap::function_rows()) CHECK(&untap::function_row(row.id) == &row);
  for (const untap::HandlerRow& row : untap::handler_rows()) CHECK(&untap::handler_row(row.trigger) == &row);
  for (const untap::BuiltinRow& row : untap::builtin_rows())
    CHECK(&untap::builtin_rows()[static_cast<int>(row.builtin)] == &row);
  CHECK(untap::op_row(untap::Op::end_where).name == untap::op_rows().back().name);
  CHECK(word_of(untap::Member::length) == "length");
}

TEST_CASE("the reference page is what the tables give") {
  check_snapshot("docs/reference/untap-reference", ".md", untap::reference_page());
}

TEST_CASE("a built program reads back as it was written") {
  const std::string json =
      built(replace_all(read_text("examples/harbor/board.untap"), "pile-wrecks", "pile-discard"));
  CHECK(reread(json) == json);
}

TEST_CASE("a built program that was tampered with is refused") {
  const std::string json = built("state n = 0\nonReady() { for c of me.hand() { n = c.attr1 || 1; } }");
  const auto with = [&](std::string_view from, std::string_view to) {
    REQUIRE(has(json, from));
    return reread(replace_all(json, from, to));
  };
  CHECK(has(with("\"version\":1", "\"version\":2"), "not a program that this version"));
  CHECK(has(with("[\"setState\",0]", "[\"setState\",1]"), "malformed"));
  CHECK(has(with("[\"local\",0]", "[\"local\",-1]"), "malformed"));
  CHECK(has(with("\"hand\",1]", "\"hand\",0]"), "malformed"));
  CHECK(has(with("\"routine\":0", "\"routine\":1"), "malformed"));
  CHECK(has(with("[\"loop\"]", "[\"drop\"]"), "balanced"));
  CHECK(has(with("[\"setState\",0]", "[\"null\"]"), "balanced"));
  CHECK(has(with("\"board\"", "\"card\""), "a board script is needed"));
}

}  // namespace cardlathe::test
