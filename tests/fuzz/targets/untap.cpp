// A script or a built program, run as a board helper if it is one and else on a card.
#include "frontend/untap/compile.h"
#include "frontend/untap/program_json.h"
#include "fuzz/harness/readers.h"

namespace cardlathe::fuzz {
namespace {

constexpr int kRandomSteps = 12;

constexpr const char* kScenario = R"({{"players": [
  {{"name": "alice", {} "cards": {{
    "play-1": [{{{} "title": "Emberling"}}, "Stone Sentinel"], "hand-1": ["Bolt", "Meadow"],
    "deck-1": ["Hollow Egg", "Bolt"]}}}},
  {{"name": "bob", "cards": {{"play-1": ["Meadow"]}}}}],
  "steps": [{{"newRound": true}}, {{"nextTurn": 2}}]}})";

void run(std::string_view input) {
  const std::string text(input);
  bool on_board = true;
  if (!untap::is_built_program(text)) {
    Diagnostics diagnostics;
    const untap::ProgramRef program =
        untap::compile(Source("script", text), untap::default_game(), untap::ScriptKind::board, diagnostics);
    print(diagnostics);
    on_board = program != nullptr;
  }
  const std::string scenario =
      fmt::format(kScenario, on_board ? R"("helpers": [{"scriptFile": "script"}],)" : "",
                  on_board ? "" : R"("scriptFile": "script",)");
  play({{"scenario.json", scenario}, {"script", text}}, kRandomSteps);
}

void add_scripts(const Json& json, Inputs& scripts) {
  if (const Json::Array* lines = json["script"].array()) {
    scripts.emplace_back();
    for (const Json& line : *lines) scripts.back() += *line.string() + "\n";
  } else if (json.array() != nullptr) {
    for (const Json& item : *json.array()) add_scripts(item, scripts);
  } else if (json.object() != nullptr) {
    for (const Json::Member& member : *json.object()) add_scripts(member.value, scripts);
  }
}

Inputs seeds() {
  Inputs scripts = texts_under("examples/harbor", ".untap") + texts_under("tests/frontend/untap", ".untap");
  for (const std::string& text : texts_under("tests/frontend/simulator", ".json")) {
    // A scenario with comments is no plain JSON.
    if (const Result<Json, JsonError> scenario = parse_json(text)) add_scripts(*scenario, scripts);
  }
  Inputs built;
  for (const std::string& text : scripts) {
    Diagnostics diagnostics;
    if (const auto program = untap::compile(Source("script", text), untap::default_game(),
                                            untap::ScriptKind::board, diagnostics))
      built.push_back(untap::write_program(*program));
  }
  return scripts + built;
}

const Registration kTarget(
    {"untap", run, seeds, {"docs/reference/untap-language.md", "docs/reference/untap-reference.md"}});

}  // namespace
}  // namespace cardlathe::fuzz
