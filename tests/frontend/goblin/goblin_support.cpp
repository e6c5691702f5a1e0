#include "frontend/goblin/goblin_support.h"

#include "base/strings.h"
#include "cli/tmplc/tmplc.h"
#include "frontend/goblin/compile.h"

namespace cardlathe::test {

Outcome tmplc(const std::vector<std::string>& arguments, const std::string& input) {
  return run(cli::tmplc_program(), arguments, input);
}

std::string Compiled::codes() const {
  std::vector<std::string> ids;
  ids.reserve(diagnostics.size());
  for (const Diagnostic& diagnostic : diagnostics) ids.push_back(diagnostic.code);
  return join(ids, " ");
}

Compiled compile(const std::string& code, const std::string& csv) {
  const Path folder = project_path("tests/frontend/goblin/pictures");
  Files files;
  files.allow(folder);
  files.overlay(folder / "unsaved.goblin", code);
  if (!csv.empty()) files.overlay(folder / "Items.csv", csv);
  Compiled compiled;
  goblin::compile(folder / "unsaved.goblin", {}, files, compiled);
  return compiled;
}

std::string card_block(const std::string& entries) {
  return "Card: Main\n  sheet: Items\n  size: poker\n  x_units: 20\n  y_units: auto\n  Front: Face\n" +
         entries;
}

std::string program_with(const std::string& nodes, const std::string& entries) {
  return "Sheet: Items\nTemplate: Face\n" + nodes + card_block(entries);
}

std::string node(std::string_view line, int depth) {
  std::string text;
  for (const std::string_view part : split(line, " | ")) {
    text += text.empty() ? fmt::format("{}{}:\n", repeated("  ", depth), part)
                         : fmt::format("{}{}\n", repeated("  ", depth + 1), part);
  }
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace cardlathe::test
