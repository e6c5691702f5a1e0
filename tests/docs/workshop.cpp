#include "docs/workshop.h"

#include "base/json.h"
#include "base/strings.h"
#include "support/press_profile.h"

namespace cardlathe::test {
namespace {

constexpr std::pair<const char*, const char*> kBorrowed[] = {
    {"game.xlsx", "tests/frontend/sheet/saved/formulas.xlsx"},
    {"scripted.xlsx", "tests/frontend/sheet/saved/formulas-uncached.xlsx"},
    {"drafts.ods", "tests/frontend/sheet/saved/drafts.ods"},
    {"fonts/Serif.ttf", "examples/wildcourt/fonts/Alegreya-Regular.ttf"},
    {"fonts/Serif-Bold.ttf", "examples/wildcourt/fonts/Alegreya-Bold.ttf"},
    {"fonts/Painted.ttf", "tests/drawing/text/fonts/colr1.ttf"},
    {"fonts/Kanji.ttf", "tests/frontend/goblin/pictures/fonts/cjk.ttf"},
    {"hyph_en_US.dic", "tests/frontend/goblin/pictures/patterns.dic"},
    {"art/small.jpg", "tests/render/pictures/quarters.jpg"},
    {"art/whelp.jpg", "tests/render/pictures/large.jpg"},
    {"icons/lantern.svg", "tests/docs/project/assets/lantern.svg"},
};

bool is_declaration(std::string_view line) {
  constexpr std::string_view kHeads[] = {
      "Enum:", "Sheet:", "Template:", "Card:", "Font:", "Icons:", "Style:", "Import:", "let ", "param "};
  return std::ranges::any_of(kHeads, [&](std::string_view head) { return line.starts_with(head); });
}

// Lone shapes become the Face, and the project's declarations are added unless the example has its own.
std::string whole_source(const std::string& example, const std::string& project) {
  std::string source;
  std::string shapes;
  bool declaring = true;
  for (const std::string_view line : split(example, "\n")) {
    if (!line.empty() && line[0] != ' ' && line[0] != '#') declaring = is_declaration(line);
    (declaring ? source : shapes += "    ").append(line) += '\n';
  }
  if (!shapes.empty()) source += "Template: Face\n  Group:\n" + shapes;
  for (const std::string_view declaration : split(project, "\n\n")) {
    if (!has(source, declaration.substr(0, declaration.find('\n') + 1))) source.append(declaration) += '\n';
  }
  return source;
}

void merge(Json& into, const Json& patch) {
  if (into.object() == nullptr || patch.object() == nullptr) {
    into = patch;
    return;
  }
  for (const Json::Member& member : *patch.object()) {
    const auto found = std::ranges::find(*into.object(), member.key, &Json::Member::key);
    if (found == into.object()->end()) {
      into.object()->push_back(member);
    } else {
      merge(found->value, member.value);
    }
  }
}

std::string whole_pack(const std::string& example, const std::string& project) {
  const Result<Json, JsonError> patch = parse_json(example);
  if (!patch) return example;
  Json pack = *parse_json(project);
  merge(pack, *patch);
  return pack.dump();
}

}  // namespace

Workshop::Workshop() {
  static const std::string kProfile = press_profile(2.1);
  std::filesystem::copy(project_path("tests/docs/project"), folder_.path(),
                        std::filesystem::copy_options::recursive);
  for (const auto& [name, from] : kBorrowed) folder_.write(name, read_text(project_path(from)));
  folder_.write("swop.icc", kProfile);
}

void Workshop::write(std::string_view file, const std::string& example) const {
  folder_.write(file, file == "deck.goblin"          ? whole_source(example, read_text(folder_ / file))
                      : file.ends_with("/pack.json") ? whole_pack(example, read_text(folder_ / file))
                                                     : example);
}

Outcome Workshop::run(const std::string& commands) const { return run_in(folder_.path(), commands); }

Outcome run_in(const Path& folder, const std::string& commands) {
  return shell(fmt::format("set -e; export PATH='{}':$PATH; cd '{}'\n{}",
                           Path(tool("tmplc")).parent_path().native(), folder.native(), commands));
}

}  // namespace cardlathe::test
