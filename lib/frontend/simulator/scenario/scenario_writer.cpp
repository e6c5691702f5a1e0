#include "frontend/simulator/scenario/scenario_writer.h"

#include "base/strings.h"
#include "frontend/sheet/decode.h"
#include "frontend/simulator/scenario/player_reader.h"
#include "frontend/simulator/scenario/session.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kLineWidth = 100;

// What fits on a line stays on one.
std::string laid_out(const Json& json, const std::string& indent, bool may_join = true) {
  if (json.array() == nullptr && json.object() == nullptr) return json.dump();
  const std::string inner = indent + "  ";
  std::vector<std::string> parts;
  if (const Json::Array* items = json.array()) {
    for (const Json& item : *items) parts.push_back(laid_out(item, inner));
  } else {
    for (const auto& [key, value] : *json.object())
      parts.push_back(Json(key).dump() + ": " + laid_out(value, inner, key != "steps"));
  }
  const std::string_view brackets = json.array() != nullptr ? "[]" : "{}";
  const std::string line = join(parts, ", ");
  if (parts.empty() ||
      (may_join && indent.size() + line.size() < kLineWidth && line.find('\n') == std::string::npos))
    return brackets[0] + line + brackets[1];
  return fmt::format("{}\n{}{}\n{}{}", brackets[0], inner, join(parts, ",\n" + inner), indent, brackets[1]);
}

Json lines_of(const Source& source) {
  Json::Array lines;
  for (int line = 1; line <= source.line_count(); ++line)
    lines.emplace_back(std::string(source.text(source.line_span(line))));
  return lines;
}

class ScenarioWriter {
 public:
  ScenarioWriter(const Scenario& scenario, const Path& folder, Outside outside, Library& library)
      : scenario_(scenario),
        folder_(real_path(folder.empty() ? "." : folder)),
        outside_(outside),
        library_(library) {}

  WrittenScenario write(const Test& test) {
    Json::Object root;
    if (Json game = this->game(); !game.is_null()) root.push_back({"game", std::move(game)});
    if (test.seed != 0) root.push_back({"seed", static_cast<double>(static_cast<std::int64_t>(test.seed))});
    if (scenario_.turn != 1) root.push_back({"turn", scenario_.turn});
    const JsonFile& players = scenario_.file_with("players");
    root.push_back({"players", moved(players.root()["players"], players.folder())});

    Session session(scenario_, test, {.unexpected_refusals = Severity::warning});
    session.play();
    std::set<std::string> allowed = session.unexpected_codes();
    allowed.insert(test.allowed_refusals.begin(), test.allowed_refusals.end());
    if (!allowed.empty()) root.push_back({"allowRefusals", Json::Array(allowed.begin(), allowed.end())});

    Json::Array steps;
    for (const Step& step : test.steps)
      steps.push_back(moved(*step.json, step.file != nullptr ? step.file->folder() : Path()));
    root.push_back({"steps", std::move(steps)});
    return {laid_out(root, "", false) + "\n", needs_root_};
  }

 private:
  bool lies_inside(const untap::FileLink& link) const {
    return is_inside(real_path(link.folder / link.written), folder_);
  }

  Json linked(const untap::FileLink& link) {
    needs_root_ = needs_root_ || !lies_inside(link);
    return real_path(link.folder / link.written).lexically_relative(folder_).generic_string();
  }

  Json copied(const untap::ScriptLink& link) {
    const std::optional<Source> source = library_.source(link);
    const std::optional<Source> text =
        source ? sheet::decode(source->name(), std::string(source->text()), "", library_.diagnostics())
               : std::nullopt;
    return text ? lines_of(*text) : Json();
  }

  // `json` with its paths, which lead from the folder `from`, made to suit the new file.
  Json moved(Json json, const Path& from) {
    if (Json::Array* items = json.array()) {
      for (Json& item : *items) item = moved(std::move(item), from);
    }
    if (json.object() == nullptr) return json;
    for (auto& [key, value] : *json.object()) {
      const bool is_path = value.string() != nullptr && (key == "scriptFile" || key == "database" ||
                                                         (key == "deck" && names_a_file(value)));
      if (!is_path) {
        if (key != "meta") value = moved(std::move(value), from);
      } else if (const untap::FileLink link{from, *value.string()};
                 outside_ == Outside::linked || lies_inside(link)) {
        value = linked(link);
      } else {
        value = copied({.file = link});
        if (key == "scriptFile") key = "script";
      }
    }
    return json;
  }

  Json game() {
    const JsonFile& file = scenario_.file_with("game");
    const Json& written = file.root()["game"];
    const untap::Game& game = scenario_.catalog->game();
    // A database that the command line named is in no file.
    bool at_hand = !library_.overrides_database() && (!game.database || lies_inside(*game.database));
    for (const untap::CardEntry& card : game.cards)
      at_hand = at_hand && (!card.script || !card.script->file || lies_inside(*card.script->file));
    if (written.string() != nullptr) at_hand = at_hand && lies_inside({file.folder(), *written.string()});
    if (!at_hand && outside_ == Outside::copied) return copy_of(game);
    return written.string() != nullptr ? linked({file.folder(), *written.string()})
                                       : moved(written, file.folder());
  }

  Json copy_of(const untap::Game& game) {
    Json::Array zones;
    for (const untap::Zone& zone : game.zones) {
      zones.push_back(Fields()
                          .add("id", zone.id)
                          .add("title", zone.title)
                          .add("kind", word_of(zone.kind))
                          .add("hidden", zone.hidden)
                          .take());
    }
    Json::Array cards;
    for (const untap::CardEntry& card : game.cards) {
      Fields fields = Fields().add("title", card.title).add("meta", card.meta);
      if (!card.set.empty()) fields.add("set", card.set);
      if (card.script) fields.add("script", copied(*card.script));
      cards.push_back(fields.take());
    }
    Fields fields = Fields().add("code", game.code).add("format", game.format).add("style", game.style);
    fields.add("life", game.life).add("stats", game.stats).add("meta", game.meta);
    return fields.add("zones", std::move(zones)).add("cards", std::move(cards)).take();
  }

  const Scenario& scenario_;
  Path folder_;
  Outside outside_;
  Library& library_;
  bool needs_root_ = false;
};

}  // namespace

WrittenScenario write_scenario(const Scenario& scenario, const Test& test, const Path& folder,
                               Outside outside, Library& library) {
  return ScenarioWriter(scenario, folder, outside, library).write(test);
}

}  // namespace cardlathe::simulator
