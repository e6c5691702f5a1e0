#include "frontend/simulator/scenario/step_reader.h"

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/simulator/scenario/verbs.h"
#include "frontend/untap/compile.h"

namespace cardlathe::simulator {
namespace {

constexpr int kMaxTurnsAtOnce = 1'000'000;
// Of a `repeat`, times those of the ones around it.
constexpr int kMaxRounds = 1'000'000;
constexpr int kMaxWait = 2'000'000'000;

class StepReader {
 public:
  explicit StepReader(const Reading& reading) : reading_(reading), file_(reading.file), cast_(reading.cast) {}

  bool read(std::span<const Json> written, std::vector<Step>& steps) {
    for (const Json& json : written) {
      number_ = steps.size() + 1;
      add(json, steps, 1);
    }
    return cast_.compiled && expressions_compiled_ && !file_.failed();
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

  // `rounds` is how often the step may be taken.
  void add(const Json& json, std::vector<Step>& steps, int rounds) {
    const Verb* verb = file_.failed() || !cast_.complete ? nullptr : verb_of(json);
    if (verb == nullptr) return;
    std::vector<StepKey> keys = keys_of(*verb);
    keys.insert(keys.begin(), {verb->name, verb->shape, true});
    if (!file_.object(json, "this step", untap::names_of(keys))) return;
    Step step{verb, &json, &file_, script_of(*verb, json)};
    for (const StepKey& key : keys) {
      if (const Json* value = json.find(key.name); value != nullptr && (key.required || !value->is_null())) {
        check(step, key);
      } else if (key.required) {
        file_.fail(json, fmt::format("`{}` needs `{}`", verb->name, key.name));
      }
    }
    if (verb->name == "move" && json["to"].is_null() == json["box"].is_null())
      file_.fail(json, "`move` needs either `to` or `box`");
    if (file_.failed()) return;
    if (verb->name == "apply") compile_applied(step);
    if (verb->name == "create") name_created(step);
    if (verb->name == "repeat") read_repeated(step, rounds);
    steps.push_back(std::move(step));
  }

  // That of `in`, else the player's first helper. An `expect` that names nobody takes the first of anybody's.
  std::string script_of(const Verb& verb, const Json& json) const {
    if (const std::string* name = json["in"].string()) return *name;
    for (const PlayerSetupRef& player : cast_.players) {
      if (!json["by"].is_null() && json["by"] != player->name) continue;
      if (!player->helpers.empty()) return player->helpers.front().name;
      if (verb.name != "expect") break;
    }
    return {};
  }

  bool is_card(const std::string& id) const {
    const Cast::Entry* found = cast_.find(id);
    return found != nullptr ? found->is_card : is_token_id(id);
  }
  bool is_helper(const std::string& name) const { return cast_.find(name) != nullptr && !is_card(name); }

  void check_name(const Json& value, Shape shape) {
    const bool cards = shape == Shape::card || shape == Shape::script || shape == Shape::targets;
    const bool players = shape == Shape::player || shape == Shape::targets;
    const bool helpers = shape == Shape::helper || shape == Shape::script;
    const std::string name = value.string() != nullptr ? *value.string() : value.dump();
    if (value.string() != nullptr &&
        ((cards && is_card(name)) || (players && cast_.find_player(name)) || (helpers && is_helper(name)))) {
      return;
    }
    std::set<std::string_view> known;
    for (const PlayerSetupRef& player : cast_.players) {
      if (players) known.insert(player->name);
    }
    for (const Cast* cast = &cast_; cast != nullptr; cast = cast->outer) {
      for (const auto& [other, entry] : cast->names) {
        if (entry.is_card ? cards : helpers) known.insert(other);
      }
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

  // Whether `value` is meant as `{"card": EXPRESSION}`.
  bool computed_card(Step& step, const Json& value) {
    if (value.object() == nullptr) return false;
    if (file_.object(value, "a card", {"card"}) && !file_.required_text(value, "card").empty())
      compile(step, value["card"]);
    step.computes_cards = true;
    return true;
  }

  void check_targets(Step& step, const Json& value) {
    if (value.is_null()) return;
    for (const Json& item : value.array() != nullptr ? std::span(*value.array()) : std::span(&value, 1)) {
      if (!computed_card(step, item)) check_name(item, Shape::targets);
    }
  }

  void check(Step& step, const StepKey& key) {
    using untap::Type;
    const Json& value = step[key.name];
    const JsonView view = file_.at(*step.json, key.name);
    const auto must = [&](Type type, std::string_view choices = {}) {
      reading_.check(value, value, {key.name, type, true, "", choices});
    };
    if (takes_card(key.shape) && computed_card(step, value)) return;
    switch (key.shape) {
      case Shape::any:
      case Shape::answer: return;
      case Shape::text:
      case Shape::mount: return must(Type::text);
      case Shape::flag: return must(Type::flag);
      case Shape::number: return must(Type::number);
      case Shape::zone: return must(Type::zone_id);
      case Shape::degrees: return must(Type::degrees);
      case Shape::counter: return must(Type::word, "counter1 counter2 counter3");
      case Shape::text_or_null: view.text(); return;
      case Shape::number_or_null: view.number(); return;
      case Shape::texts: view.texts(); return;
      case Shape::steps: view.list(); return;
      case Shape::turns:
        if (value != true) view.integer(1, 0, kMaxTurnsAtOnce);
        return;
      case Shape::count:
        must(Type::number);
        view.integer(1, 0, kMaxCards);
        return;
      case Shape::rounds:
        must(Type::number);
        view.integer(1, 0, kMaxRounds);
        return;
      case Shape::milliseconds: view.integer(0, 0, kMaxWait); return;
      case Shape::yes:
        if (value != true) file_.fail(value, fmt::format("`{}` must be `true`", key.name));
        return;
      case Shape::expression: must(Type::text); return compile(step, value);
      case Shape::newcomer:
        if (value.string() != nullptr) step.newcomer = cast_.find_player(*value.string());
        if (!step.newcomer) step.newcomer = read_player(reading_, value);
        return;
      case Shape::spot: return value.string() != nullptr ? check_name(value, Shape::card) : must(Type::spot);
      case Shape::targets: return check_targets(step, value);
      default: return check_name(value, key.shape);
    }
  }

  void compile_applied(Step& step) {
    const std::string& helper = *step.value().string();
    const std::optional<untap::ScriptLink> link =
        untap::read_script_link(file_, *step.json, fmt::format("{} (step {})", helper, number_));
    if (!link || file_.failed()) return;
    step.program = reading_.library.script(*link, reading_.catalog(), untap::ScriptKind::board);
    cast_.compiled = cast_.compiled && step.program;
    if (!step.program) return;
    Cast::Entry entry = *cast_.find(helper);
    entry.programs.push_back(step.program.get());
    cast_.names[helper] = std::move(entry);
  }

  void name_created(const Step& step) {
    const std::string* id = step["id"].string();
    if (id == nullptr) return;
    if (!step["count"].is_null() && step["count"] != 1)
      file_.fail(step["id"], "several copies cannot share an `id`", "leave out `id` or `count`");
    const Printing* printing = reading_.catalog().find(*step.value().string()).printing;
    reading_.claim_name(step["id"], *id, true, printing != nullptr ? printing->script : nullptr);
  }

  void read_repeated(Step& step, int rounds) {
    const double total = std::max(*step.value().number(), 1.0) * rounds;
    if (total > kMaxRounds)
      return file_.fail(step.value(),
                        fmt::format("with those around it, a `repeat` may have {} rounds", kMaxRounds));
    for (const Json& json : file_.at(*step.json, "steps").list())
      add(json, step.steps, static_cast<int>(total));
  }

  std::vector<std::string> states_of(const std::string& script) const {
    std::set<std::string> states;
    const auto add = [&](const untap::Program* program) {
      if (program == nullptr) return;
      for (const untap::StateDeclaration& state : program->states) states.insert(state.name);
    };
    if (const Cast::Entry* found = cast_.find(script)) {
      std::ranges::for_each(found->programs, add);
    } else if (is_token_id(script)) {
      for (const Printing& printing : reading_.catalog().printings()) add(printing.script.get());
      for (const Printing& printing : reading_.scenario.printings) add(printing.script.get());
    }
    return {states.begin(), states.end()};
  }

  void compile(Step& step, const Json& text) {
    // State of a script that did not compile would be reported as unknown.
    if (!cast_.compiled || file_.failed()) return;
    const untap::ExtraNames extra_names{states_of(step.script),
                                        [&](std::string_view id) { return is_card(std::string(id)); }};
    Diagnostics found;
    std::optional<untap::Condition> condition =
        untap::compile_condition(Source(fmt::format("{}#step {}", file_.name(), number_), *text.string()),
                                 reading_.catalog().game(), untap::ScriptKind::card, extra_names, found);
    for (Diagnostic& diagnostic : found.take()) {
      diagnostic.labels.insert(diagnostic.labels.begin(), {file_.place(text), "in this expression"});
      reading_.library.diagnostics().add(std::move(diagnostic));
    }
    expressions_compiled_ = expressions_compiled_ && condition;
    if (condition) step.expressions[&text] = std::make_shared<const untap::Condition>(std::move(*condition));
  }

  const Reading& reading_;
  JsonFile& file_;
  Cast& cast_;
  std::size_t number_ = 0;
  bool expressions_compiled_ = true;
};

}  // namespace

bool is_token_id(std::string_view id) {
  return id.size() > 1 && id[0] == 't' && id.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

bool read_steps(const Reading& reading, std::span<const Json> written, std::vector<Step>& steps) {
  return StepReader(reading).read(written, steps);
}

}  // namespace cardlathe::simulator
