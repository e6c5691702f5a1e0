// Large and broken input gets a message, quickly.
#include <doctest/doctest.h>

#include "frontend/goblin/goblin_support.h"
#include "frontend/goblin/limits.h"
#include "frontend/goblin/syntax/parser.h"

namespace cardlathe::test {
namespace {

std::string codes_for(const std::string& expression, const std::string& before = "") {
  return compile(before + program_with(node("Text | x: 0 | y: 0 | size: 1 | text: " + expression))).codes();
}

// `form` takes a link's number and the next one's.
std::string chain(int length, const std::string& form) {
  std::string text;
  for (int i = 0; i < length; ++i) text += fmt::format(fmt::runtime(form), i, i + 1);
  return text;
}

std::string nested(int depth, const std::string& header) {
  std::string text;
  for (int i = 1; i <= depth; ++i) text += repeated(" ", i) + header + "\n";
  return text;
}

}  // namespace

TEST_CASE("expressions nest to the limit and no further") {
  CHECK(codes_for(repeated("(", 500) + "1" + repeated(")", 500)).empty());
  CHECK(codes_for(repeated("(", 501) + "1" + repeated(")", 501)) == "E001");
  CHECK(codes_for(repeated("-", 100'000) + "1") == "E001");
  CHECK(codes_for(repeated("if true then 1 else ", 10'000) + "1") == "E001");
  CHECK(codes_for("1" + repeated("+1", 500)).empty());
  CHECK(codes_for("1" + repeated("+1", 100'000)) == "E003");
}

TEST_CASE("blocks, calls and containers nest to their limits") {
  CHECK(compile(program_with(nested(500, "If: true"))).codes().empty());
  CHECK(compile(program_with(nested(2000, "If: true"))).codes() == "E001");
  CHECK(compile(program_with(nested(64, "Group:"))).codes().empty());
  CHECK(compile(program_with(nested(65, "Group:"))).codes() == "E010");
  const auto calls = [](int depth) {
    return compile(chain(depth - 1, "Template: T{}\n  T{}:\n") + fmt::format("Template: T{}\n", depth - 1) +
                   program_with("  T0:\n"))
        .codes();
  };
  CHECK(calls(64).empty());
  CHECK(calls(65) == "E010");
  CHECK(calls(20'000) == "E010");
}

TEST_CASE("lets chain far, but not for ever") {
  CHECK(codes_for("[a0]", chain(1000, "let a{}: [a{}] + 1\n") + "let a1000: 0\n").empty());
  CHECK(codes_for("[a0]", chain(30'000, "let a{}: [a{}] + 1\n") + "let a30000: 0\n") == "E010");
  // In this order each is checked before the one that reads it.
  const std::string lets = "  let a0: 0\n" + chain(30'000, "  let a{1}: [a{0}] + 1\n");
  CHECK(compile(program_with(lets + "  Repeat: [a30000] * 0 as i\n")).codes() == "D010");
  CHECK(codes_for("[a0]", chain(60, "let a{0}: \"[a{1}][a{1}]\"\n") + "let a60: \"x\"\n") == "D010");
}

TEST_CASE("a face has a budget of nodes, and a card one of iterations") {
  CHECK(compile(chain(40, "Template: T{0}\n  T{1}:\n  T{1}:\n") + "Template: T40\n" + program_with("  T0:\n"))
            .codes() == "E010");
  const std::string busy = "Template: Busy\n" + repeated("  If: false\n", 99);
  CHECK(compile(busy + program_with("  Repeat: 100 as i\n    Busy:\n")).codes().empty());
  CHECK(compile(busy + program_with("  Repeat: 101 as i\n    Busy:\n")).codes() == "D010");
  CHECK(compile(program_with("  Repeat: 250 as i\n", "  Back: Face\n")).codes().empty());
  CHECK(compile(program_with("  Repeat: 251 as i\n", "  Back: Face\n")).codes() == "D004");
}

TEST_CASE("a deck is cut at the card limit") {
  const Scratch folder;
  const Outcome checked =
      tmplc({"check", folder.write("a.goblin", program_with("", "  count: 99999999999\n"))});
  CHECK(has(checked.err, "error[D007]: `Main` is cut at the limit of 1000000 cards"));
}

TEST_CASE("a script that is cut off or lacks a line gets a tree and a clear verdict") {
  const std::string text = read_text("tests/frontend/goblin/errors/types.goblin") +
                           read_text("tests/frontend/goblin/decks/containers.goblin");
  for (std::size_t length = 0; length <= text.size(); ++length) {
    Diagnostics mistakes;
    const goblin::Syntax syntax = goblin::parse({Source("a", text.substr(0, length))}, mistakes);
    CHECK((length == 0 || syntax.declarations.back().extent.end <= length));
    for (const Diagnostic& diagnostic : compile(text.substr(0, length)).diagnostics)
      CHECK(diagnostic.place.line > 0);
  }
  const std::string whole = read_text("tests/frontend/goblin/decks/containers.goblin");
  const Source source("a", whole);
  for (int line = 1; line <= source.line_count(); ++line) {
    const Span gap = source.line_span(line);
    const Compiled compiled = compile(whole.substr(0, gap.begin) + whole.substr(gap.end));
    CHECK_MESSAGE((compiled.cards.size() == 1 || has(compiled.codes(), "E0")), line);
  }
}

TEST_CASE("text that is not UTF-8, or not Goblin at all, gives few messages") {
  CHECK(compile("Sheet: Caf\xE9\n").codes() == "E001");
  CHECK(compile(repeated("$\n", 5000)).diagnostics.size() == goblin::kMaxSyntaxErrors);
  CHECK(compile("\xEF\xBB\xBF" + program_with("")).cards.size() == 1);
}

}  // namespace cardlathe::test
