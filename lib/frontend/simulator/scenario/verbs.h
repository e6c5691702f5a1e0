// What a scenario's step can do or expect: one row for each verb, which the reader checks steps against.
#pragma once

#include "base/result.h"
#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

class Session;

// clang-format off
enum class Shape {
  any, text, text_or_null, texts, flag, yes, number, number_or_null, turns, milliseconds, degrees, counter, zone, spot,
  card, player, helper, script, targets,
};
// clang-format on

struct StepKey {
  std::string_view name;
  Shape shape = Shape::any;
  bool required = false;
};

struct Verb {
  std::string_view name;
  Shape shape;
  // Fails if the step is impossible, or the expectation does not hold.
  Status (*perform)(Session& session, const Step& step);
  std::array<StepKey, 4> keys;  // Besides `by` and `refused`.
  bool expects = false;
};

std::span<const Verb> verbs();
const Verb* find_verb(std::string_view name);

// The script that an `expect` speaks in: that of `in`, else the first helper; empty if there is none.
std::string script_of(const Scenario& scenario, const Step& step);

// expectations.cpp
Status expect_condition(Session& session, const Step& step);
Status expect_said(Session& session, const Step& step);
Status expect_buttons(Session& session, const Step& step);
Status expect_prompt(Session& session, const Step& step);

}  // namespace cardlathe::simulator
