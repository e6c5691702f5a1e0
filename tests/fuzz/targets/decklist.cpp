// A decklist, whose lines are looked up in records.
#include "frontend/designer/input/card_index.h"
#include "fuzz/harness/target.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

const designer::CardIndex& index() {
  static Diagnostics diagnostics;
  static const std::unique_ptr<designer::Input> kRecords = designer::open_json(
      {"records.json", "en"}, test::read_text("examples/lanternfall/records.json"), diagnostics);
  static const designer::CardIndex kIndex(*kRecords, "en");
  return kIndex;
}

void run(std::string_view input) {
  Diagnostics diagnostics;
  const std::unique_ptr<designer::Input> list =
      designer::open_decklist({"deck.txt", "en", "", &index()}, std::string(input), diagnostics);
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
