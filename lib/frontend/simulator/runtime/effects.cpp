#include "frontend/simulator/runtime/effects.h"

#include "frontend/simulator/runtime/action.h"

namespace cardlathe::simulator {
namespace {

// No default, so that an effect without a function here fails to compile.
void dispatch(Action& action) {
  using enum untap::FunctionId;
  switch (action.effect.function->id) {
    case tag:
    case untag: return apply_tag(action);
    case tap:
    case untap:
    case rotate: return apply_rotation(action);
    case attr: return apply_attr(action);
    case note: return apply_note(action);
    case add_stats: return apply_add_stats(action);
    case set_stats: return apply_set_stats(action);
    case move_card: return apply_move(action);
    case attach:
    case detach: return apply_attach(action);
    case fx: return apply_fx(action);
    case create_card: return apply_create_card(action);
    case create_box: return apply_create_box(action);
    case add_resource:
    case remove_resource:
    case set_resource: return apply_tally(action);
    case create_resource: return apply_create_resource(action);
    case empty_resource: return apply_empty_resource(action);
    case log: return apply_log(action);
    case tip: return apply_tip(action);
    case emit: return apply_emit(action);
    case ask: return apply_ask(action);
    case ask_card: return apply_ask_card(action);
    case add_button: return apply_add_button(action);
    case chat: return apply_chat(action);
    case draw: return apply_draw(action);
    case life:
    case other_counter: return apply_player_counter(action);
    case peek:
    case walk: return apply_look(action);
    case find: return apply_find(action);
    case flip_top: return apply_flip_top(action);
    case reveal_zone:
    case conceal_zone: return apply_reveal(action);
    case shuffle: return apply_shuffle(action);
    case roll: return apply_roll(action);
    case random_card: return apply_random_card(action);
    case target: return apply_target(action);
    case zone:
    case box:
    case has_tag:
    case cut:
    case where:
    case hand:
    case top:
    case resource: return;  // Reads.
  }
}

}  // namespace

void apply_effect(Table& table, Script& script, const Effect& effect, Cause cause) {
  if (table.work <= 0) return;
  Action action(table, script, effect, cause);
  if (effect.function->is(untap::Trait::button_only) && cause.press == 0) {
    return action.fail(Refusal::not_pressed, "this works only behind a button, and no press led here");
  }
  table.cause = {cause.depth + 1, cause.press};
  dispatch(action);
}

}  // namespace cardlathe::simulator
