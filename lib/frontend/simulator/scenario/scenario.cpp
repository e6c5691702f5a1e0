#include "frontend/simulator/scenario/scenario.h"

#include <cmath>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/simulator/scenario/step_reader.h"
#include "frontend/untap/codes.h"

namespace cardlathe::simulator {
namespace {

constexpr int kMaxTurn = 1'000'000;
constexpr std::size_t kMaxSetups = 8;
constexpr const char* kSeedRule = "must be a whole number of at most 53 bits";

// JSON numbers are read as doubles, which would round a larger seed to a neighbour.
std::optional<std::uint64_t> seed_from(double number) {
  if (number != std::trunc(number) || std::abs(number) >= static_cast<double>(kSeeds)) return std::nullopt;
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(number));
}

void add_programs(const std::vector<Step>& steps, std::vector<const untap::Program*>& programs) {
  for (const Step& step : steps) {
    for (const auto& [text, expression] : step.expressions) programs.push_back(&expression->program);
    add_programs(step.steps, programs);
  }
}

Json plain_json(const Value& value) {
  if (value.list() == nullptr) return value.text() != nullptr ? Json(*value.text()) : Json();
  Json::Array items;
  std::ranges::transform(value.list()->values, std::back_inserter(items), plain_json);
  return items;
}

// A scenario has the whole game in view.
void cross_check(const Scenario& scenario, Library& library) {
  untap::GameView view{.has_every_script = true};
  const auto add_test = [&](const Test& test) {
    for (const auto& [name, entry] : test.cast.names)
      view.subjects.insert(view.subjects.end(), entry.programs.begin(), entry.programs.end());
    add_programs(test.steps, view.subjects);
  };
  add_test(scenario.shared);
  std::ranges::for_each(scenario.tests, add_test);
  std::set<const untap::Program*> seen;
  std::erase_if(view.subjects, [&](const untap::Program* program) { return !seen.insert(program).second; });
  std::ranges::stable_sort(view.subjects, {}, &untap::Program::source);
  for (const Printing& printing : scenario.catalog->printings()) {
    if (printing.script) view.others.push_back(printing.script.get());
  }
  for (const Printing& printing : scenario.printings) {
    untap::CardEntry& card = view.more_cards.emplace_back(untap::CardEntry{*printing.title});
    const Members& meta = *printing.meta.object();
    for (std::size_t i = 0; i < meta.keys.size(); ++i)
      card.meta.push_back({*meta.keys[i], plain_json(meta.values[i])});
  }
  library.cross_check(view, scenario.catalog->game());
}

class ScenarioReader {
 public:
  ScenarioReader(Scenario& scenario, Library& library) : scenario_(scenario), library_(library) {}

  bool read(const Path& path) {
    if (!open(path, {})) return false;
    JsonFile& game = scenario_.file_with("game");
    scenario_.catalog = library_.catalog(game, game.root()["game"]);
    if (scenario_.catalog == nullptr) return false;
    JsonFile& turn = scenario_.file_with("turn");
    scenario_.turn = turn.at(turn.root(), "turn").integer(1, 0, kMaxTurn);
    read_players(scenario_.file_with("players"));
    for (auto file = scenario_.files.rbegin(); file != scenario_.files.rend() && !failed(); ++file)
      read_test(**file, (*file)->root(), scenario_.shared);
    if (failed()) return false;
    JsonFile& own = *scenario_.files.front();
    for (const Json& json : own.at(own.root(), "tests").list()) add_test(own, json);
    return !failed() && compiled_;
  }

 private:
  bool failed() const { return std::ranges::any_of(scenario_.files, &JsonFile::failed); }

  bool open(const Path& path, Place named) {
    std::unique_ptr<JsonFile> opened = library_.json_file(path, std::move(named));
    if (!opened) return false;
    JsonFile& file = *scenario_.files.emplace_back(std::move(opened));
    const Json& root = file.root();
    file.object(root, "a scenario",
                {"setup", "game", "seed", "turn", "players", "allowRefusals", "steps", "tests"});
    const std::string setup = file.at(root, "setup").text();
    if (setup.empty() || file.failed()) return !file.failed();
    if (scenario_.files.size() > kMaxSetups) {
      file.fail(root["setup"], fmt::format("`setup` may lead through {} files", kMaxSetups),
                "a file cannot be its own set-up");
      return false;
    }
    const std::optional<Path> next = library_.follow({file.folder(), setup, file.place(root["setup"])});
    return next && open(*next, file.place(root["setup"]));
  }

  void read_players(JsonFile& file) {
    const std::span<const Json> players = file.at(file.root(), "players").list();
    if (players.empty() || players.size() > kMaxPlayers) {
      return file.fail(players.empty() ? file.root() : file.root()["players"],
                       fmt::format("a scenario needs 1 to {} `players`", kMaxPlayers));
    }
    for (const Json& json : players)
      scenario_.players.push_back(read_player({scenario_, file, scenario_.shared.cast, library_}, json));
  }

  // Adds what `json` says to what `test` has so far.
  void read_test(JsonFile& file, const Json& json, Test& test) {
    if (const std::optional<double> number = file.at(json, "seed").number()) {
      const std::optional<std::uint64_t> seed = seed_from(*number);
      if (!seed) return file.fail(json["seed"], fmt::format("`seed` {}", kSeedRule));
      test.seed = *seed;
    }
    constexpr auto kCodes = words_of(Refusal{});
    for (const std::string& code : file.at(json, "allowRefusals").texts()) {
      if (!from_word<Refusal>(code)) {
        file.fail(json["allowRefusals"], fmt::format("no refusal has the code `{}`", abbreviate(code)),
                  choice_hint(code, {kCodes.begin(), kCodes.end()}));
      }
      test.allowed_refusals.insert(code);
    }
    const bool read =
        read_steps({scenario_, file, test.cast, library_}, file.at(json, "steps").list(), test.steps);
    compiled_ = compiled_ && read;
  }

  void add_test(JsonFile& file, const Json& json) {
    if (!file.object(json, "a test", {"name", "seed", "allowRefusals", "steps"})) return;
    const Test& shared = scenario_.shared;
    Test& test =
        scenario_.tests.emplace_back(Test{file.required_text(json, "name"), shared.seed,
                                          shared.allowed_refusals, shared.steps, shared.cast.continued()});
    if (!test_names_.insert(test.name).second) file.fail(json["name"], "two tests have this name");
    read_test(file, json, test);
  }

  Scenario& scenario_;
  Library& library_;
  std::set<std::string> test_names_;
  bool compiled_ = true;
};

}  // namespace

const Cast::Entry* Cast::find(const std::string& name) const {
  const auto found = names.find(name);
  return found != names.end() ? &found->second : outer != nullptr ? outer->find(name) : nullptr;
}

PlayerSetupRef Cast::find_player(std::string_view name) const {
  const auto found = std::ranges::find(players, name, &PlayerSetup::name);
  return found != players.end() ? *found : nullptr;
}

JsonFile& Scenario::file_with(std::string_view key) const {
  const auto found =
      std::ranges::find_if(files, [&](const auto& file) { return !file->root()[key].is_null(); });
  return found != files.end() ? **found : *files.front();
}

std::unique_ptr<Scenario> read_scenario(const Path& path, Library& library) {
  auto scenario = std::make_unique<Scenario>();
  if (!ScenarioReader(*scenario, library).read(path)) return nullptr;
  cross_check(*scenario, library);
  return scenario;
}

Result<Test, Diagnostic> choose_test(const Scenario& scenario, const TestChoice& choice, bool whole) {
  const std::vector<Test>& tests = scenario.tests;
  const Test* chosen = &scenario.shared;
  if (!choice.name.empty() || (whole && !tests.empty())) {
    const auto found = choice.name.empty() && tests.size() == 1
                           ? tests.begin()
                           : std::ranges::find(tests, choice.name, &Test::name);
    std::vector<std::string_view> names;
    names.reserve(tests.size());
    for (const Test& test : tests) names.emplace_back(test.name);
    if (found == tests.end()) {
      return fatal(code::kUsage,
                   choice.name.empty() ? "the scenario has several tests, so name one with --test"
                                       : fmt::format("the scenario has no test `{}`", choice.name),
                   names.empty() ? "" : choice_hint(choice.name, names));
    }
    chosen = &*found;
  }
  const std::optional<std::uint64_t> seed = choice.seed ? seed_from(*choice.seed) : chosen->seed;
  if (!seed) return fatal(code::kUsage, fmt::format("--seed {}", kSeedRule));
  return Test{chosen->name, *seed, chosen->allowed_refusals, chosen->steps, chosen->cast.continued()};
}

}  // namespace cardlathe::simulator
