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

// `found` must be empty if the step says null, and else hold what it says.
Status expect_among(const Step& step, const std::vector<std::string>& found, std::string_view noun,
                    std::string_view there_is, bool whole = false) {
  const std::string* wanted = step.value().string();
  const auto fits = [&](const std::string& text) {
    return whole ? text == *wanted : text.find(*wanted) != std::string::npos;
  };
  if (wanted == nullptr ? found.empty() : std::ranges::any_of(found, fits)) return Done();
  return Failure{fmt::format(
      "expected {}, but {} {}",
      wanted == nullptr ? fmt::format("no {}", noun)
      : whole           ? fmt::format("the {} {}", noun, untap::quote(*wanted))
              : fmt::format("{} {} with {}", noun == "offer" ? "an" : "a", noun, untap::quote(*wanted)),
      there_is, as_literals(found))};
}

}  // namespace

Status expect_condition(Session& session, const Step& step) {
  const untap::Condition& condition = *step.expressions.at(&step.value());
  Script script = session.stand_in(step, condition.program);
  const Event event{.card = script.card, .source = script.card};
  const auto evaluate = [&](std::size_t routine) {
    return execute(session.table(), script.program->routines[routine], {script, event, std::nullopt, true});
  };
  const RunResult result = evaluate(0);
  if (result.value.truthy()) return Done();
  std::vector<std::string> facts;
  if (!result.cut_short.empty()) facts.push_back(result.cut_short);
  const Reader reader{session.table(), *script.seat};
  for (std::size_t i = 0; i < condition.probes.size() && result.cut_short.empty(); ++i) {
    facts.push_back(fmt::format("`{}` is {}", condition.probes[i],
                                abbreviate(reader.nested_text(evaluate(i + 1).value), kMaxShown)));
  }
  return Failure{fmt::format("expected `{}`, but {}", *step.value().string(),
                             facts.empty() ? "it is false" : join(facts, " and "))};
}

Status expect_said(Session& session, const Step& step) {
  const std::string_view verb = step.verb->name;
  const RecordType type = verb == "expectLog"    ? RecordType::log
                          : verb == "expectTip"  ? RecordType::tip
                          : verb == "expectChat" ? RecordType::chat
                                                 : RecordType::refused;
  const bool refusal = type == RecordType::refused;
  std::vector<std::string> found;
  for (const Session::Said& said : session.recently_said()) {
    if (said.type == type && (step["by"].is_null() || step["by"] == said.player)) found.push_back(said.text);
  }
  Status status =
      expect_among(step, found, refusal ? "refusal" : word_of(type), "the last step gave", refusal);
  if (status && refusal && !step.value().is_null()) session.excuse(*step.value().string());
  return status;
}

Status expect_offer(Session& session, const Step& step) {
  std::vector<std::string> labels;
  for (const Seat& seat : session.table().seats) {
    if (!step["by"].is_null() && step["by"] != seat.name) continue;
    for (const Offer& offer : seat.offers) labels.push_back(offer.label);
  }
  return expect_among(step, labels, "offer", "those open are");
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
