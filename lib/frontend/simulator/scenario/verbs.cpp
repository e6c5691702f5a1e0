#include "frontend/simulator/scenario/verbs.h"

#include "frontend/simulator/cards.h"
#include "frontend/simulator/furniture.h"
#include "frontend/simulator/runtime/buttons.h"
#include "frontend/simulator/runtime/prompts.h"
#include "frontend/simulator/runtime/scripts.h"
#include "frontend/simulator/scenario/session.h"

namespace cardlathe::simulator {
namespace {

using untap::Trigger;

const std::string& text(const Json& json) { return *json.string(); }

template <class... Args>
Failure no(fmt::format_string<Args...> format, Args&&... args) {
  return {fmt::format(format, std::forward<Args>(args)...)};
}

// Finds the step's card, which only its controller may handle.
template <Status (*Change)(Table&, Card&, const Step&)>
Status on_card(Session& session, const Step& step) {
  Card* card = session.table().find_card(text(step.value()));
  if (card == nullptr) return no("there is no token `{}` yet", text(step.value()));
  if (&session.actor(step, card) != &card->seat())
    return no("`{}` is {}'s card", card->id, card->seat().name);
  return Change(session.table(), *card, step);
}

Status move(Table& table, Card& card, const Step& step) {
  Seat& seat = card.seat();
  if (has_tag(card, "locked")) return no("`{}` is tagged `locked`", card.id);
  Destination destination;
  if (step["box"].is_null()) {
    destination.zone = seat.find_zone(text(step["to"]));
  } else if (Piece* box = seat.find_box(text(step["box"]))) {
    destination = Destination::of(seat, *box);
  }
  if (destination.zone == nullptr) return no("{} has no box \"{}\"", seat.name, text(step["box"]));
  destination.bottom = step["bottom"] == true;
  const Json& near = step["near"];
  if (near.array() != nullptr) destination.near = spot_at(near);
  if (near.string() != nullptr) {
    const Card* beside = table.find_card(text(near));
    if (beside == nullptr) return no("there is no token `{}` yet", text(near));
    destination.near = spot_of(*beside);
  }
  if (!near.is_null() && !destination.takes_spot())
    table.note(seat, Note::position, std::string(kSpotDropped));
  move_card(table, card, destination);
  return Done();
}

Status rotate(Table& table, Card& card, const Step& step) {
  const double* degrees = step["to"].number();
  rotate_card(table, card,
              degrees != nullptr         ? static_cast<int>(*degrees)
              : step.verb->name == "tap" ? 90
                                         : 0);
  return Done();
}

Status tag(Table& table, Card& card, const Step& step) {
  tag_card(table, card, text(step["name"]), step.verb->name == "tag");
  return Done();
}

Status attr(Table& table, Card& card, const Step& step) {
  const std::size_t index = std::ranges::find(kAttrNames, text(step["name"])) - kAttrNames.begin();
  set_attr(table, card, index, from_json(step["to"]).numeric());
  return Done();
}

Status give(Table& table, Card& card, const Step& step) {
  Seat& seat = *table.find_seat(text(step["to"]));
  if (&seat == &card.seat()) return no("{} already controls `{}`", seat.name, card.id);
  reseat_card(table, card, seat);
  bind_card(table, card);
  return Done();
}

Status press(Session& session, const Step& step) {
  const std::string* on = step["on"].string();
  const Card* card = on != nullptr ? session.table().find_card(*on) : nullptr;
  return press_button(session.table(), session.actor(step, card), text(step.value()), on);
}

// The card that is picked is often another player's, so it names the actor only if the first has no prompt.
Seat& asked_seat(Session& session, const Step& step) {
  Seat& first = session.actor(step);
  const std::string* id = step.value().string();
  return first.prompts.empty() && id != nullptr ? session.actor(step, session.table().find_card(*id)) : first;
}

Status answer(Session& session, const Step& step) {
  return answer_prompt(session.table(), asked_seat(session, step), step.value());
}

Status target(Session& session, const Step& step) {
  return aim_arrow(session.table(), asked_seat(session, step), step.value());
}

Status accept(Session& session, const Step& step) {
  return accept_offer(session.table(), *session.table().find_seat(text(step.value())));
}

Status click_counter(Session& session, const Step& step) {
  Seat& seat = session.actor(step);
  const std::string& label = text(step.value());
  for (Piece& box : seat.pieces) {
    Counter* counter =
        step["box"].is_null() || box.title == text(step["box"]) ? find_counter(box, label) : nullptr;
    if (counter == nullptr) continue;
    if (counter->locked) return no("the counter \"{}\" is locked", label);
    set_counter(session.table(), seat, box, *counter,
                counter->value + from_json(step["delta"]).numeric().value_or(1));
    return Done();
  }
  return no("{} has no counter \"{}\"{}", seat.name, label,
            step["box"].is_null() ? "" : " on \"" + text(step["box"]) + "\"");
}

Status next_turn(Session& session, const Step& step) {
  Table& table = session.table();
  bool within_limits = true;
  for (int left = static_cast<int>(from_json(step.value()).numeric().value_or(1)); left > 0 && within_limits;
       --left) {
    table.raise({Trigger::turn_end, &table.seats[table.turn_seat]});
    within_limits = drain(table);
    table.turn_seat = (table.turn_seat + 1) % table.seats.size();
    ++table.turn_count;
    table.raise({Trigger::turn_start, &table.seats[table.turn_seat]});
    within_limits = drain(table) && within_limits;
  }
  return Done();
}

Status refresh(Session& session, const Step& step) {
  Seat& seat = session.actor(step);
  seat.prompts.clear();
  for (Script* script : seat.scripts) {
    if (script->armed) arm(session.table(), *script);
  }
  return Done();
}

Status new_round(Session& session, const Step& /*step*/) {
  session.table().raise({Trigger::game_start});
  return Done();
}

Status new_game(Session& session, const Step& /*step*/) {
  session.start();
  return Done();
}

Status close_view(Session& session, const Step& step) {
  if (Zone* deck = session.actor(step).deck) {
    for (Card* card : deck->cards) drop_reveals(*card);
  }
  return Done();
}

Status apply(Session& session, const Step& step) {
  Script& helper = *session.find_helper(text(step.value()));
  load_helper(session.table(), helper, step.program ? *step.program : *helper.program);
  return Done();
}

Status disable(Session& session, const Step& step) {
  Script& helper = *session.find_helper(text(step.value()));
  if (!helper.armed) return no("`{}` is not running", helper.name);
  disarm(helper);
  return Done();
}

Status unload(Session& session, const Step& step) {
  Script& helper = *session.find_helper(text(step.value()));
  if (!helper.loaded) return no("`{}` is not loaded", helper.name);
  unload_helper(session.table(), helper);
  return Done();
}

Status card_scripts(Session& session, const Step& step) {
  Seat& seat = session.actor(step);
  const bool on = step.value() == true;
  if (std::exchange(seat.card_scripts, on) == on) return Done();
  for (Script* script : seat.scripts) {
    if (script->card != nullptr) on ? arm(session.table(), *script) : disarm(*script);
  }
  return Done();
}

Status wait(Session& session, const Step& step) {
  session.table().now += static_cast<std::int64_t>(from_json(step.value()).to_number());
  return Done();
}

constexpr StepKey kTagName{"name", Shape::text, true};

// clang-format off
constexpr Verb kVerbs[] = {
    {"move", Shape::card, on_card<move>, {{{"to", Shape::zone}, {"box", Shape::text}, {"bottom", Shape::flag}, {"near", Shape::spot}}}},
    {"tap", Shape::card, on_card<rotate>},
    {"untap", Shape::card, on_card<rotate>},
    {"rotate", Shape::card, on_card<rotate>, {{{"to", Shape::degrees, true}}}},
    {"tag", Shape::card, on_card<tag>, {kTagName}},
    {"untag", Shape::card, on_card<tag>, {kTagName}},
    {"attr", Shape::card, on_card<attr>, {{{"name", Shape::counter, true}, {"to", Shape::number_or_null, true}}}},
    {"give", Shape::card, on_card<give>, {{{"to", Shape::player, true}}}},
    {"press", Shape::text, press, {{{"on", Shape::text}}}},
    {"answer", Shape::any, answer},
    {"target", Shape::targets, target},
    {"acceptOffer", Shape::player, accept},
    {"clickCounter", Shape::text, click_counter, {{{"box", Shape::text}, {"delta", Shape::number}}}},
    {"nextTurn", Shape::turns, next_turn},
    {"refresh", Shape::yes, refresh},
    {"newRound", Shape::yes, new_round},
    {"newGame", Shape::yes, new_game},
    {"closeView", Shape::yes, close_view},
    {"apply", Shape::helper, apply, {{{"script"}, {"scriptFile"}}}},
    {"disable", Shape::helper, disable},
    {"unload", Shape::helper, unload},
    {"cardScripts", Shape::flag, card_scripts},
    {"wait", Shape::milliseconds, wait},
    {"expect", Shape::text, expect_condition, {{{"in", Shape::script}}}, true},
    {"expectLog", Shape::text, expect_said, {}, true},
    {"expectTip", Shape::text, expect_said, {}, true},
    {"expectRefusal", Shape::text, expect_said, {}, true},
    {"expectButtons", Shape::texts, expect_buttons, {}, true},
    {"expectPrompt", Shape::text_or_null, expect_prompt, {}, true},
};
// clang-format on

}  // namespace

std::span<const Verb> verbs() { return kVerbs; }
const Verb* find_verb(std::string_view name) { return untap::find_named(verbs(), name); }

const Json& Step::value() const { return (*json)[verb->name]; }

}  // namespace cardlathe::simulator
