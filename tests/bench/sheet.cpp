// How reading time grows with a sheet's rows, as CSV and as XLSX.
#include "sheet/sheet.h"

#include <ctime>

#include "support/workbook.h"

namespace cardlathe::test {
namespace {

std::string as_csv(int rows) {
  std::string text = "name,kind,cost,weight,rules,count\r\n";
  for (int i = 0; i < rows; ++i) {
    text += fmt::format(
        "Café Owl {0},Unit,{1},{1}.25,\"Draw {0} cards, then say \"\"north\"\" and rest.\",2\r\n", i, i % 9);
  }
  return text;
}

std::string as_xlsx(int rows) {
  std::string strings = "<si><t>Unit</t></si>";
  std::string xml = "<sheetData><row>";
  for (const char* name : {"name", "kind", "cost", "weight", "rules", "count"}) {
    xml += fmt::format(R"(<c t="str"><v>{}</v></c>)", name);
  }
  for (int i = 0; i < rows; ++i) {
    strings += fmt::format(
        R"(<si><t>Café Owl {0}</t></si><si><t>Draw {0} cards, then say "north" and rest.</t></si>)", i);
    xml += fmt::format(
        R"(</row><row r="{0}"><c r="A{0}" t="s"><v>{1}</v></c><c r="B{0}" t="s"><v>0</v></c>)"
        R"(<c r="C{0}"><v>{3}</v></c><c r="D{0}"><v>{3}.25</v></c><c r="E{0}" t="s"><v>{2}</v></c>)"
        R"(<c r="F{0}"><v>2</v></c>)",
        i + 2, 2 * i + 1, 2 * i + 2, i % 9);
  }
  return zipped(workbook_parts({{"Cards", xml + "</row></sheetData>"}}, strings));
}

// The least CPU time of a few runs.
double milliseconds(const std::string& bytes) {
  const sheet::Request request{.columns = {{"name"}}, .other_columns = true};
  double best = 1e9;
  for (int run = 0; run < 5; ++run) {
    Diagnostics diagnostics;
    const std::clock_t start = std::clock();
    sheet::read_sheet("cards", bytes, request, diagnostics).value();
    best = std::min(best, 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

void report(const char* format, std::string (*make)(int)) {
  const double small = milliseconds(make(10'000));
  const double large = milliseconds(make(100'000));
  fmt::print("{:5} 10,000 rows {:6.1f} ms   100,000 rows {:6.1f} ms   ratio {:.1f}\n", format, small, large,
             large / small);
}

}  // namespace
}  // namespace cardlathe::test

int main() {  // NOLINT(bugprone-exception-escape): a benchmark that cannot read its own sheet should abort.
  cardlathe::test::report("CSV", cardlathe::test::as_csv);
  cardlathe::test::report("XLSX", cardlathe::test::as_xlsx);
}
