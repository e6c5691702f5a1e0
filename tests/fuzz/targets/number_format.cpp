// A workbook's number format, on numbers of every size and on text.
#include "frontend/sheet/format/number_format.h"

#include "base/strings.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const sheet::NumberFormat format(input);
  std::string text = format.changes_text() ? format.applied_to("wörd") : "";
  for (const double value :
       {0.0, 1.0, -1.0, 0.999999, 60.0, 46450.75, -693594.0, 2958465.99999999, 1e15, -1.7e308, 5e-324}) {
    for (const sheet::Epoch epoch : {sheet::Epoch::from_1900, sheet::Epoch::from_1904})
      format.append(text, value, epoch);
  }
  require(find_invalid_utf8(input) || !find_invalid_utf8(text), "a format in UTF-8 shows UTF-8", text);
  static_cast<void>(sheet::parse_days(input, sheet::Epoch::from_1900));
}

Inputs seeds() {
  return {"General",
          "#,##0.00_);[Red](#,##0.00);\"–\";@",
          "##0.0E+0",
          "# ?\?/16",
          "[>=100]0,,\"M\";[<0]0%;?/?",
          "[$€-407]dddd d. mmmm yyyy",
          "[h]:mm:ss.00 AM/PM",
          "2027-03-04T18:00:00",
          "PT01H30M00S"};
}

const Registration kTarget({"number_format",
                            run,
                            seeds,
                            {"docs/reference/sheet-files.md"},
                            {"0", "#", "?", ";", "\\", "_", "*", "[$-F800]", "[mm]", "A/P", "e-", "mmmmm"}});

}  // namespace
}  // namespace cardlathe::fuzz
