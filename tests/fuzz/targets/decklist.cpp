// A decklist, whose lines are looked up in records.
#include "frontend/designer/input/card_file.h"
#include "fuzz/harness/target.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  Files files;
  designer::CardFile cards({.path = "examples/lanternfall/records.json", .language = "en", .files = &files});
  Diagnostics diagnostics;
  const std::unique_ptr<designer::Input> list =
      designer::open_decklist({"deck.txt", "en", "", &cards, &files}, std::string(input), diagnostics);
  require(list || diagnostics.has_errors(), "a refusal says why");
  print(diagnostics);
  for (std::size_t line = 0; list && line < list->size(); ++line) {
    designer::Entry entry = list->read(line);
    require(!entry.problems.empty() || !entry.design.faces.empty(), "a line gives a card or a problem");
    for (Diagnostic& problem : entry.problems) {
      problem.place = list->place(line, problem.field);
      print(problem);
    }
  }
}

Inputs seeds() {
  return {test::read_text("examples/lanternfall/deck.txt"),
          "// Mine\r\nSB: 4x unlit tower (LNF) 41 *F* [Lands{noDeck}] ^Have,#37d67a^ # two\r\nMaybeboard "
          "(3)\r\n1 A // B"};
}

const Registration kTarget({"decklist",
                            run,
                            seeds,
                            {},
                            {"SB:", "x ", "(", ")", "[", "]", "^", "*F*", "#", "//", "Commander",
                             "\xFF\xFE"}});

}  // namespace
}  // namespace cardlathe::fuzz
