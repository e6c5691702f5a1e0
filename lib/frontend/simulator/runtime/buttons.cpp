#include "frontend/simulator/runtime/buttons.h"

#include <fmt/format.h>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/simulator/runtime/action.h"
#include "frontend/simulator/runtime/scripts.h"

namespace cardlathe::simulator {
namespace {

void mount(Action& action, Button& button) {
  const Action::Argument at = action.option("at");
  const Value on = at.given() ? at.value : action.script.card;
  if (on.card() != nullptr || on.as<BoxRef>() != nullptr) {
    button.mount = on.card() != nullptr ? Mount::card : Mount::box;
    button.on = on;
  } else if (on.text() != nullptr && *on.text() == word_of(Mount::board)) {
    const Action::Argument left = action.option("left");
    button.mount = Mount::board;
    button.left = left.given()
                      ? *action.judged(left, *untap::find_key(action.effect.function->keys, "left")).number()
                      : 50;
  } else if (at.given() && (on.text() == nullptr || *on.text() != word_of(Mount::hand))) {
    action.unusable(at, "\"hand\", \"board\", a box or a card");
  }
}

std::size_t helper_buttons(const Seat& seat) {
  std::size_t count = 0;
  for (const Script* script : seat.with_buttons) {
    if (script->card != nullptr) break;
    count += script->buttons.size();
  }
  return count;
}

Event press_event(const Button& button) {
  Card* card = button.on.card();
  return {.seat = button.script->seat,
          .subject = button.emit,
          .card = card,
          .place = button.mount == Mount::box ? button.on : Value(),
          .address = card,
          .source = button.script->card != nullptr ? button.script->card : button.on};
}

// Empty if it is shown.
std::string why_hidden(Table& table, const Button& button) {
  if (const BoxRef* box = button.on.as<BoxRef>();
      box != nullptr && box->seat->find_box(*box->title) == nullptr) {
    return fmt::format("there is no box \"{}\"", abbreviate(*box->title));
  }
  if (button.mount == Mount::card) {
    const std::deque<Prompt>& prompts = button.script->seat->prompts;
    if (!prompts.empty() && prompts.front().kind == PromptKind::card) return "a card is being picked";
    if (button.on.card()->is_gone()) return "its card has left the game";
  }
  const Card* card = button.mount == Mount::card ? button.on.card() : button.script->card;
  if (card != nullptr && button.zones && std::ranges::count(*button.zones, card->zone->info->id) == 0) {
    return fmt::format("`{}` is in {}, which is not among its `zones`", card->id, card->zone->info->id);
  }
  if (button.when == nullptr) return {};
  const RunResult result =
      execute(table, *button.when, {*button.script, press_event(button), std::nullopt, true});
  if (result.value.truthy()) return {};
  return fmt::format("its `when:` on line {} {}", button.when->line,
                     result.cut_short.empty() ? "is false" : "was cut short: " + result.cut_short);
}

void press(Table& table, const Button& button) {
  Event event = press_event(button);
  event.button = button.text;
  event.cause = table.cause = {.press = ++table.presses};
  if (button.body == nullptr) return table.raise(std::move(event));
  run_routine(table, *button.body, "do", {*button.script, event});
}

}  // namespace

void apply_add_button(Action& action) {
  Script& script = action.script;
  Button button{.script = &script,
                .text = action.prose(action.option("text")).value_or("null"),
                .color = action.color(action.option("color")),
                .tip = action.prose(action.option("tip")),
                .zones = action.zone_filters(action.option("zones")),
                .when = action.routine(action.option("when")),
                .body = action.routine(action.option("do"))};
  if (button.body == nullptr) button.emit = action.name(action.option("emit"));
  mount(action, button);
  const bool on_card = script.card != nullptr;
  const std::size_t most = on_card ? kMaxCardButtons : kMaxHelperButtons;
  if ((on_card ? script.buttons.size() : helper_buttons(action.seat)) >= most) {
    action.fail(Refusal::button_limit,
                fmt::format("\"{}\" was left out: {} may have {} buttons", abbreviate(button.text),
                            on_card ? "a card" : "a seat's helpers", most));
  }
  if (action.failed() || !script.armed) return;
  script.buttons.push_back(std::move(button));
  action.seat.with_buttons.insert(&script);
  action.send();
}

std::vector<const Button*> shown_buttons(Table& table, Seat& seat) {
  std::vector<const Button*> shown;
  for (const Script* script : seat.with_buttons) {
    for (const Button& button : script->buttons) {
      if (why_hidden(table, button).empty()) shown.push_back(&button);
    }
  }
  table.work = kMaxWork;
  return shown;
}

std::optional<std::string> mount_name(const Button& button) {
  if (const Card* card = button.on.card()) return card->id;
  return button.mount == Mount::box ? std::optional(*button.on.as<BoxRef>()->title) : std::nullopt;
}

Status press_button(Table& table, Seat& seat, const std::string& text, const std::string* on) {
  std::string hidden;
  std::set<std::string_view> texts;
  for (const Script* script : seat.with_buttons) {
    for (const Button& button : script->buttons) {
      if (button.text != text || (on != nullptr && mount_name(button) != *on)) continue;
      std::string why = why_hidden(table, button);
      if (why.empty()) {
        press(table, button);
        return Done();
      }
      if (hidden.empty()) hidden = std::move(why);
    }
  }
  if (!hidden.empty()) return Failure{fmt::format("the button \"{}\" is hidden: {}", text, hidden)};
  for (const Script* script : seat.with_buttons) {
    for (const Button& button : script->buttons) texts.insert(button.text);
  }
  const std::optional<std::string> near = texts.contains(text) ? std::nullopt : closest(text, texts);
  return Failure{fmt::format("{} has no button \"{}\"{}{}", seat.name, text,
                             on != nullptr ? " on `" + *on + "`" : "",
                             near ? "; did you mean \"" + *near + "\"?" : "")};
}

}  // namespace cardlathe::simulator
