// Delimited text.
#include "fuzz/harness/readers.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) { read_sheet(std::string(input)); }

Inputs seeds() { return texts_under("tests/frontend/sheet/saved", ".csv"); }

const Registration kTarget({"csv",
                            run,
                            seeds,
                            {"docs/reference/sheet-files.md"},
                            {",", ";", "\"", "\"\"", "\r\n", "sep=;\n", "\xEF\xBB\xBF", "\xFF\xFE",
                             "\xFE\xFF"}});

}  // namespace
}  // namespace cardlathe::fuzz
