// Goblin, or a project file, with its sheets and imports as further parts.
#include "base/strings.h"
#include "fuzz/harness/readers.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  const std::string source = input.starts_with('{') ? "deck.cardgoblin.json" : "deck.goblin";
  draw_goblin(source, split_parts(input, source), Depth::paint);
}

// A file that only has Templates gets a Card of its first one.
std::string whole_project(const Path& file) {
  std::string text = test::read_text(file);
  if (!test::has(text, "Card:") && test::has(text, "Template: ")) {
    text += fmt::format(
        "Sheet: One\nCard: A\n  sheet: One\n  size: poker\n  x_units: 20\n  y_units: auto\n  Front: {}\n",
        split(split(text, "Template: ")[1], "\n")[0]);
  }
  for (const Path& other : test::files_under(file.parent_path(), "")) {
    const Path name = other.lexically_relative(file.parent_path());
    const bool is_sheet =
        name.extension() == ".csv" && test::has(text, "Sheet: " + name.stem().stem().native());
    if (is_sheet || (name.has_parent_path() && test::has(text, name.native()) && name.extension() != ".ttf"))
      text += part(name.native(), test::read_text(other));
  }
  return text;
}

Inputs seeds() {
  Inputs inputs = texts_under("tests/frontend/goblin", ".cardgoblin.json");
  for (const char* folder : {"tests/frontend/goblin", "examples/harbor", "examples/monsters"}) {
    for (const Path& file : test::files_under(folder, ".goblin")) inputs.push_back(whole_project(file));
  }
  return inputs;
}

const Registration kTarget(
    {"goblin", run, seeds, {"docs/reference/goblin-language.md", "docs/reference/goblin-reference.md"}});

}  // namespace
}  // namespace cardlathe::fuzz
