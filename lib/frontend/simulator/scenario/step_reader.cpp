#include "frontend/simulator/scenario/step_reader.h"

#include "base/suggest.h"
#include "frontend/simulator/scenario/verbs.h"
#include "frontend/untap/compile.h"
#include "frontend/untap/values.h"

namespace cardlathe::simulator {
namespace {

constexpr int kMaxTurnsAtOnce = 1'000'000;
constexpr int kMaxWait = 2'000'000'000;

// Tokens are made as the steps run.
bool is_token_id(std::string_view id) {
  return id.size() > 1 && id[0] == 't' && id.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

class StepReader {
 public:
  StepReader(Scenario& scenario, Cast& cast, Library& library)
      : scenario_(scenario),
        file_(*scenario.file),
        cast_(cast),
        library_(library),
        game_(scenario.catalog->game()) {}

  bool read() {
    for (const Json& json : file_.at(file_.root(), "steps").list()) {
      if (!file_.failed()) step(json);
    }
    return cast_.compiled && conditions_compiled_ && !file_.failed();
  }

 private:
  const Verb* verb_of(const Json& json) {
    const Verb* verb = nullptr;
    if (json.object() != nullptr) {
      for (const auto& [key, value] : *json.object()) {
        const Verb* found = find_verb(key);
        if (found != nullptr && verb != nullptr)
          file_.fail(value, fmt::format("a step has one verb, and this one has `{}`", verb->name));
        if (verb == nullptr) verb = found;
      }
    }
    if (verb != nullptr) return verb;
    const bool keyed = json.object() != nullptr && !json.object()->empty();
    file_.fail(json, "this step has no verb",
               choice_hint(keyed ? json.object()->front().key : "", untap::names_of(verbs())));
    return nullptr;
  }

  void step(const Json& json) {
    const Verb* verb = verb_of(json);
    if (verb == nullptr) return;
    std::vector<StepKey> keys{{verb->name, verb->shape, true}, {"by", Shape::player}};
    if (!verb->expects) keys.push_back({"refused", Shape::flag});
    std::ranges::copy_if(verb->keys, std::back_inserter(keys),
                         [](const StepKey& key) { return !key.name.empty(); });
    if (!file_.object(json, "this step", untap::names_of(keys))) return;
    for (const StepKey& key : keys) {
      if (const Json* value = json.find(key.name); value != nullptr && (key.required || !value->is_null())) {
        check(json, key);
      } else if (key.required) {
        file_.fail(json, fmt::format("`{}` needs `{}`", verb->name, key.name));
      }
    }
    if (verb->name == "move" && json["to"].is_null() == json["box"].is_null())
      file_.fail(json, "`move` needs either `to` or `box`");
    if (file_.failed()) return;
    Step& added = scenario_.steps.emplace_back(Step{verb, &json});
    if (verb->name == "apply") compile_applied(added);
    if (verb->name == "expect") compile_expected(added);
  }

  bool is_card(const std::string& id) const {
    const auto found = cast_.names.find(id);
    return found != cast_.names.end() ? found->second.is_card : is_token_id(id);
  }
  bool is_helper(const std::string& name) const { return cast_.names.contains(name) && !is_card(name); }

  void check_name(const Json& value, Shape shape) {
    const bool cards = shape == Shape::card || shape == Shape::script || shape == Shape::targets;
    const bool players = shape == Shape::player || shape == Shape::targets;
    const bool helpers = shape == Shape::helper || shape == Shape::script;
    const std::string name = value.string() != nullptr ? *value.string() : value.dump();
    if (value.string() != nullptr && ((cards && is_card(name)) || (players && cast_.players.contains(name)) ||
                                      (helpers && is_helper(name)))) {
      return;
    }
    std::set<std::string_view> known;
    if (players) known.insert(cast_.players.begin(), cast_.players.end());
    for (const auto& [other, entry] : cast_.names) {
      if (entry.is_card ? cards : helpers) known.insert(other);
    }
    file_.fail(value,
               fmt::format("there is no {}{}{} `{}`", cards ? "card with the id" : "",
                           cards && shape != Shape::card ? ", and no " : "",
                           players   ? "player"
                           : helpers ? "helper"
                                     : "",
                           abbreviate(name)),
               choice_hint(name, {known.begin(), known.end()}));
  }

  void check(const Json& json, const StepKey& key) {
    using untap::Type;
    const Json& value = json[key.name];
    const auto must = [&](Type type, std::string_view choices = {}) {
      check_value(file_, value, value, {key.name, type, true, "", choices}, game_);
    };
    switch (key.shape) {
      case Shape::any: return;
      case Shape::text: return must(Type::text);
      case Shape::flag: return must(Type::flag);
      case Shape::number: return must(Type::number);
      case Shape::zone: return must(Type::zone_id);
      case Shape::degrees: return must(Type::degrees);
      case Shape::counter: return must(Type::word, "counter1 counter2 counter3");
      case Shape::text_or_null: file_.at(json, key.name).text(); return;
      case Shape::number_or_null: file_.at(json, key.name).number(); return;
      case Shape::texts: file_.at(json, key.name).texts(); return;
      case Shape::turns:
        if (value != true) file_.at(json, key.name).integer(1, 0, kMaxTurnsAtOnce);
        return;
      case Shape::milliseconds: file_.at(json, key.name).integer(0, 0, kMaxWait); return;
      case Shape::yes:
        if (value != true) file_.fail(value, fmt::format("`{}` must be `true`", key.name));
        return;
      case Shape::spot: return value.string() != nullptr ? check_name(value, Shape::card) : must(Type::spot);
      case Shape::targets:
        if (value.array() != nullptr) {
          for (const Json& item : *value.array()) check_name(item, key.shape);
        }
        if (value.array() != nullptr || value.is_null()) return;
        [[fallthrough]];
      default: return check_name(value, key.shape);
    }
  }

  void compile_applied(Step& step) {
    const std::string& helper = *step.value().string();
    const std::string owner = fmt::format("{} (step {})", helper, scenario_.steps.size());
    const std::optional<untap::ScriptLink> link = untap::read_script_link(file_, *step.json, owner);
    if (!link || file_.failed()) return;
    step.program = library_.script(*link, *scenario_.catalog, untap::ScriptKind::board);
    cast_.compiled = cast_.compiled && step.program;
    if (step.program) cast_.names[helper].programs.push_back(step.program.get());
  }

  std::vector<std::string> states_of(const std::string& script) const {
    std::set<std::string> states;
    const auto add = [&](const untap::Program* program) {
      if (program == nullptr) return;
      for (const untap::StateDeclaration& state : program->states) states.insert(state.name);
    };
    if (const auto found = cast_.names.find(script); found != cast_.names.end()) {
      std::ranges::for_each(found->second.programs, add);
    } else if (is_token_id(script)) {
      for (const Printing& printing : scenario_.catalog->printings()) add(printing.script.get());
      for (const Printing& printing : scenario_.printings) add(printing.script.get());
    }
    return {states.begin(), states.end()};
  }

  void compile_expected(Step& step) {
    // State of a script that did not compile would be reported as unknown.
    if (!cast_.compiled) return;
    const untap::ExtraNames extra_names{states_of(script_of(scenario_, step)),
                                        [&](std::string_view id) { return is_card(std::string(id)); }};
    Diagnostics found;
    std::optional<untap::Condition> condition = untap::compile_condition(
        Source(file_.name(), *step.value().string()), game_, untap::ScriptKind::card, extra_names, found);
    for (Diagnostic& diagnostic : found.take()) {
      diagnostic.labels.insert(diagnostic.labels.begin(), {file_.place(step.value()), "in this expectation"});
      diagnostic.place.file += fmt::format("#step {}", scenario_.steps.size());
      library_.diagnostics().add(std::move(diagnostic));
    }
    conditions_compiled_ = conditions_compiled_ && condition;
    if (condition) step.condition = std::make_shared<untap::Condition>(std::move(*condition));
  }

  Scenario& scenario_;
  JsonFile& file_;
  Cast& cast_;
  Library& library_;
  const untap::Game& game_;
  bool conditions_compiled_ = true;
};

}  // namespace

bool read_steps(Scenario& scenario, Cast& cast, Library& library) {
  return StepReader(scenario, cast, library).read();
}

void check_value(JsonFile& file, const Json& written, const Json& value, const untap::Parameter& row,
                 const untap::Game& game) {
  if (const Checked checked = untap::judge(row, value, game); !checked)
    file.fail(written, checked.error().message, checked.error().hint);
}

}  // namespace cardlathe::simulator
