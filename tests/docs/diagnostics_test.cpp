// docs/reference/diagnostics.md, which is also what `explain` prints.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "docs/markdown.h"
#include "docs/workshop.h"
#include "frontend/untap/codes.h"
#include "support/system.h"
#include "tooling/manual/explanations.h"

namespace cardlathe::test {
namespace {

bool is_code(std::string_view word) {
  return word.size() == 4 && word[0] >= 'A' && word[0] <= 'Z' &&
         word.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

// Untap's are numbered by an enum; every other code is a string literal.
std::set<std::string> codes_in_source() {
  std::set<std::string> codes;
  for (const untap::CodeRow& row : untap::code_rows()) codes.insert(untap::code_text(row.code));
  for (const char* suffix : {".h", ".cpp"}) {
    for (const Path& file : files_under("lib", suffix)) {
      const std::string text = read_text(file);
      for (const std::string_view between_quotes : split(text, "\"")) {
        if (is_code(between_quotes)) codes.emplace(between_quotes);
      }
    }
  }
  return codes;
}

Outcome try_out(const manual::Example& example) {
  const Workshop workshop;
  std::string commands;
  for (const manual::Part& part : example) {
    if (part.file.empty()) {
      commands += part.text + '\n';
    } else {
      workshop.write(part.file, part.text);
    }
  }
  return workshop.run(commands);
}

// A sanitizer reserves terabytes of addresses, so it cannot start under `ulimit -v`. macOS has no such limit.
bool can_run(const manual::Explanation& entry) {
  return !has(explanation_text(entry), "ulimit -v") ||
         (!kOnMac && run_in("/", "ulimit -v 4000000; tmplc --version").status == 0);
}

Outcome explain(const std::string& arguments) { return run_in("/", arguments); }

}  // namespace

TEST_CASE("the codes that are explained are those in the source") {
  const std::set<std::string> in_source = codes_in_source();
  std::set<std::string> explained;
  for (const manual::Explanation& entry : manual::explanations()) {
    const std::string code(entry.code);
    CHECK_MESSAGE(explained.insert(code).second, code, " has two entries in docs/reference/diagnostics.md");
    CHECK_MESSAGE(in_source.contains(code), "lib/ has no code ", code,
                  ": remove it from docs/reference/diagnostics.md");
    CHECK_MESSAGE((!entry.title.empty() && !entry.text.empty()), code, " needs a title and a paragraph");
  }
  for (const std::string& code : in_source) {
    CHECK_MESSAGE(explained.contains(code), "Add `### ", code,
                  ": Title` to docs/reference/diagnostics.md, then a paragraph, then a ```diff block whose "
                  "`-` lines provoke "
                  "the code and whose `+` lines mend it. The top of that page tells how examples are run.");
  }
}

TEST_CASE("every code that the manual mentions exists") {
  const std::set<std::string> in_source = codes_in_source();
  for (const Page& page : manual_pages()) {
    for (const std::string& word : words_in(page.prose, "")) {
      const auto same_series = [&](const std::string& code) { return code[0] == word[0]; };
      if (is_code(word) && std::ranges::any_of(in_source, same_series))
        CHECK_MESSAGE(in_source.contains(word), page.file.native(), " mentions ", word);
    }
  }
}

TEST_CASE("each example provokes its code, and its mended form gives no message") {
  for (const manual::Explanation& entry : manual::explanations()) {
    const std::string code(entry.code);
    if (!can_run(entry)) continue;
    const Outcome provoked = try_out(entry.provoking);
    CHECK_MESSAGE(has(provoked.err + provoked.out, "[" + code + "]"), code, " is not provoked:\n",
                  provoked.err);
    if (entry.mended == entry.provoking) continue;
    const Outcome mended = try_out(entry.mended);
    CHECK_MESSAGE((mended.status == 0 && mended.err.empty()), code, " is not mended:\n", mended.err);
  }
}

TEST_CASE("explain prints an entry, however its code is spelled") {
  const Outcome plain = explain("tmplc explain E002");
  CHECK(plain.status == 0);
  check_snapshot("tests/docs/explain-E002", ".out", plain.out);
  for (const char* command : {"tmplc explain e002", "untapc explain e2", "tmplc explain 'error[E002]:'"})
    CHECK(explain(command).out == plain.out);
  CHECK(has(explain("untapc explain u304").out, "(docs/reference/untap-reference.md#options)"));
}

TEST_CASE("explain lists the codes, and suggests the nearest for one that is unknown") {
  const Outcome list = explain("untapc explain");
  for (const std::string& code : codes_in_source()) CHECK(has(list.out, "  " + code + "  "));
  const Outcome gap = explain("tmplc explain E006");
  CHECK((gap.status == 2 && gap.out.empty()));
  CHECK(has(gap.err, "did you mean `E005` or `E007`?"));
  CHECK(has(explain("untapc explain Y311").err, "`U311`"));
  CHECK(has(explain("tmplc explain EOO2").err, "`E002`"));
  CHECK_FALSE(has(explain("tmplc explain 'no such thing'").err, "did you mean"));
}

}  // namespace cardlathe::test
