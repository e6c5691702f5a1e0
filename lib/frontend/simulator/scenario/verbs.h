// What a scenario's step can do or expect: one row for each verb, which the reader checks steps against.
#pragma once

#include "base/result.h"
#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

class Session;

// clang-format off
enum class Shape {
  any, text, text_or_null, texts, flag, yes, number, number_or_null, count, rounds, turns, milliseconds, degrees, counter,
  zone, player, newcomer, helper, script, expression, steps, card, spot, mount, answer, targets,
};
// clang-format on

// Whether `{"card": EXPRESSION}` may stand for it.
constexpr bool takes_card(Shape shape) { return shape >= Shape::card; }

struct StepKey {
  std::string_view name;
  Shape shape = Shape::any;
  bool required = false;
};

// A `move` is one player's, and an `event` the whole table's. The others change nothing by themselves.
enum class VerbKind { move, event, expectation, measure, group };

struct Verb {
  std::string_view name;
  Shape shape;
  // Fails if the step is impossible, or the expectation does not hold.
  Status (*perform)(Session& session, const Step& step);
  std::array<StepKey, 4> keys;  // Besides those that all of its kind have.
  VerbKind kind = VerbKind::move;

  bool acts() const { return kind == VerbKind::move || kind == VerbKind::event; }
};

std::span<const Verb> verbs();
const Verb* find_verb(std::string_view name);
// All that may stand beside the verb.
std::vector<StepKey> keys_of(const Verb& verb);

// expectations.cpp
Status expect_condition(Session& session, const Step& step);
Status expect_said(Session& session, const Step& step);
Status expect_buttons(Session& session, const Step& step);
Status expect_prompt(Session& session, const Step& step);
Status expect_offer(Session& session, const Step& step);

}  // namespace cardlathe::simulator
