// SVG path data, filled, stretched and stroked.
#include "base/path_data.h"
#include "fuzz/harness/drawing.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const Result<Outline> outline = parse_path_data(input);
  if (!outline) return;
  const std::string written = to_path_data(*outline);
  const Result<Outline> again = parse_path_data(written);
  require(again && to_path_data(*again) == written, "path data survives a round trip", written);
  const ir::PathShape stretched{.d = *outline, .width = 9, .height = 9, .color = kWhite};
  const ir::PathShape stroked{.d = *outline, .stroke = {.paint = kWhite, .width = 0.5}};
  draw({{stretched}, {stroked}});
}

Inputs seeds() {
  return {"M1 1L9 1 9 9H4V5Z", "m2,2c1-1 2 1 3 0s2 1 3 0q1 2 3 0t2 2zl1 1",
          "M5 5a3 2 30 01.5.5A1e1 +4 0 1 0 9 9Z"};
}

const Registration kTarget(
    {"path_data", run, seeds, {}, {"a", "A", "s", "T", "z", "M", "e", "-", ".", "1e154"}});

}  // namespace
}  // namespace cardlathe::fuzz
