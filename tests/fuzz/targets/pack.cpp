// A frame pack's `pack.json` and SVG layers, with their expressions, zipped and then used for a few cards.
#include "base/json.h"
#include "base/strings.h"
#include "fuzz/harness/readers.h"
#include "support/support.h"
#include "support/workbook.h"

namespace cardlathe::fuzz {
namespace {

constexpr const char* kProbe = "tests/frontend/designer/probe";

Parts probe_files() {
  Parts parts;
  for (const char* suffix : {".svg", ".png"}) {
    for (const Path& file : test::files_under(kProbe, suffix))
      parts[file.lexically_relative(kProbe)] = test::read_text(file);
  }
  return parts;
}

void run(std::string_view input) {
  static const Parts kProbeFiles = probe_files();
  Parts parts = split_parts(input, "pack.json");
  parts.insert(kProbeFiles.begin(), kProbeFiles.end());
  parts.emplace("cards.csv", "name,type_line\nA,Land\n");
  draw_designs(
      {.source = "cards.csv", .pack = "pack.zip"},
      {{"pack.zip", test::zipped(parts, test::Packing::stored)}, {"cards.csv", parts.at("cards.csv")}});
}

Inputs seeds() {
  const auto read = [](const char* name) { return test::read_text(Path(kProbe) / name); };
  const std::string pack =
      parse_json(read("pack.json"))->dump() + part("layers/frame.svg", read("layers/frame.svg"));
  const std::string cards = read("cards.csv");
  const std::vector<std::string_view> rows = split(trim(cards), "\n");
  Inputs inputs;
  for (std::size_t row = 1; row < rows.size(); ++row)
    inputs.push_back(pack + part("cards.csv", fmt::format("{}\n{}\n", rows[0], rows[row])));

  const Path builtin = "lib/frontend/designer/builtin";
  inputs.push_back(parse_json(test::read_text(builtin / "pack.json"))->dump());
  for (const Path& file : test::files_under(builtin, ".svg"))
    inputs.back() += part(file.lexically_relative(builtin).native(), test::read_text(file));
  return inputs;
}

const Registration kTarget(
    {"pack", run, seeds, {"docs/reference/packs.md"}, {"{{", "}}", "{{= ", " + ", " - "}});

}  // namespace
}  // namespace cardlathe::fuzz
