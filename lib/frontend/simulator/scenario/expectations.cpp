// Each failure says what was expected, and then what is so.
#include "base/strings.h"
#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/machine.h"
#include "frontend/simulator/runtime/reads.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/scenario/verbs.h"
#include "frontend/untap/lexer.h"

namespace cardlathe::simulator {
namespace {

constexpr std::size_t kMaxShown = 300;

std::string as_literals(const std::vector<std::string>& texts) {
  std::vector<std::string> quoted;
  std::ranges::transform(texts, std::back_inserter(quoted), untap::quote);
  return texts.empty() ? "none" : abbreviate(join(quoted, ", "), kMaxShown);
}

// Stands where the script does, with its state, but runs the condition's program.
Script stand_in(Session& session, const Step& step) {
  const std::string name = script_of(session.scenario(), step);
  Card* card = session.table().find_card(name);
  const Script* real = card != nullptr ? card->script : session.find_helper(name);
  Script script{.seat = real != nullptr ? real->seat : &session.actor(step, card),
                .card = card,
                .program = &step.condition->program};
  for (const untap::StateDeclaration& wanted : script.program->states) {
    script.state.push_back(real != nullptr ? real->state_named(wanted.name).value_or(Value()) : Value());
  }
  return script;
}

}  // namespace

std::string script_of(const Scenario& scenario, const Step& step) {
  if (const std::string* name = step["in"].string()) return *name;
  for (const PlayerSetup& player : scenario.players) {
    if (!player.helpers.empty() && (step["by"].is_null() || step["by"] == player.name))
      return player.helpers.front().name;
  }
  return {};
}

Status expect_condition(Session& session, const Step& step) {
  Script script = stand_in(session, step);
  const Event event{.card = script.card, .source = script.card};
  const auto evaluate = [&](std::size_t routine) {
    return execute(session.table(), script.program->routines[routine], {script, event, std::nullopt, true});
  };
  const RunResult result = evaluate(0);
  if (result.value.truthy()) return Done();
  std::vector<std::string> facts;
  if (!result.cut_short.empty()) facts.push_back(result.cut_short);
  const Reader reader{session.table(), *script.seat};
  for (std::size_t i = 0; i < step.condition->probes.size() && result.cut_short.empty(); ++i) {
    facts.push_back(fmt::format("`{}` is {}", step.condition->probes[i],
                                abbreviate(reader.nested_text(evaluate(i + 1).value), kMaxShown)));
  }
  return Failure{fmt::format("expected `{}`, but {}", *step.value().string(),
                             facts.empty() ? "it is false" : join(facts, " and "))};
}

Status expect_said(Session& session, const Step& step) {
  const std::string& wanted = *step.value().string();
  const RecordType type = step.verb->name == "expectLog"   ? RecordType::log
                          : step.verb->name == "expectTip" ? RecordType::tip
                                                           : RecordType::refused;
  const bool refusal = type == RecordType::refused;
  std::vector<std::string> found;
  for (const Session::Said& said : session.recently_said()) {
    if (said.type != type || (!step["by"].is_null() && step["by"] != said.player)) continue;
    if (refusal ? said.text == wanted : said.text.find(wanted) != std::string::npos) return Done();
    found.push_back(said.text);
  }
  return Failure{fmt::format("expected {} {}, but the last step gave {}",
                             refusal ? "the refusal" : fmt::format("a {} with", word_of(type)),
                             untap::quote(wanted), as_literals(found))};
}

Status expect_buttons(Session& session, const Step& step) {
  std::vector<std::string> wanted;
  if (const Json::Array* texts = step.value().array()) {
    for (const Json& text : *texts) wanted.push_back(*text.string());
  }
  std::vector<std::string> shown;
  for (const Button* button : shown_buttons(session.table(), session.actor(step)))
    shown.push_back(button->text);
  if (std::multiset(wanted.begin(), wanted.end()) == std::multiset(shown.begin(), shown.end())) return Done();
  return Failure{
      fmt::format("expected the buttons to be {}, but they are {}", as_literals(wanted), as_literals(shown))};
}

Status expect_prompt(Session& session, const Step& step) {
  const std::deque<Prompt>& prompts = session.actor(step).prompts;
  const Json open = prompts.empty() ? Json() : prompts.front().text;
  if (open == step.value()) return Done();
  const auto shown = [](const Json& text) {
    return text.is_null() ? "none" : abbreviate(text.dump(), kMaxShown);
  };
  return Failure{fmt::format("expected the prompt to be {}, but it is {}", shown(step.value()), shown(open))};
}

}  // namespace cardlathe::simulator
