// One effect while it is being applied. The first unusable argument is refused, after which failed() holds
// and the other accessors give harmless values.
#pragma once

#include <functional>

#include "frontend/simulator/runtime/reads.h"

namespace cardlathe::simulator {

class Action {
 public:
  Action(Table& on, Script& by, const Effect& call, Cause why)
      : table(on), script(by), seat(*by.seat), effect(call), cause(why), reader{on, *by.seat} {}

  Table& table;
  Script& script;
  Seat& seat;
  const Effect& effect;
  const Cause cause;
  const Reader reader;

  // A positional argument or an option, with its name for messages.
  struct Argument {
    const Value& value;
    std::string_view name;

    bool given() const { return !value.is_null(); }
  };
  Argument operator[](std::size_t index) const {
    return {effect.arguments[index], effect.function->parameters.rows[index].name};
  }
  Argument option(std::string_view key) const { return {effect.option(key), key}; }
  bool is(untap::FunctionId id) const { return effect.function->id == id; }
  Blame blame() const { return {script, effect.line}; }

  bool failed() const { return failed_; }
  void fail(Refusal code, std::string_view message);
  void unusable(const Argument& argument, std::string_view wanted);
  // Fails if `count` has reached `most`.
  bool has_room(std::size_t count, std::size_t most, std::string_view what);

  // Truncated toward 0.
  double number(const Argument& argument);
  double count(const Argument& argument);
  // A tag, a title or the like.
  std::string name(const Argument& argument);
  std::optional<std::string> optional_name(const Argument& argument);
  std::optional<std::string> prose(const Argument& argument);
  std::optional<std::string> color(const Argument& argument);
  std::optional<std::vector<std::string>> zone_filters(const Argument& argument);
  Card* card(const Argument& argument);
  // Anybody's, each once, without the nulls.
  std::vector<Card*> cards(const Argument& argument);
  // Refuses the others, once.
  std::vector<Card*> only_mine(std::vector<Card*> cards);
  Zone* zone(const Argument& argument);
  Seat* player(const Argument& argument);
  const untap::Routine* routine(const Argument& argument);
  // Null too if the box is not there yet, in which case the effect waits for it.
  Piece* box(const Argument& argument);
  // With its numbers truncated, once it has been judged against the tables.
  Json judged(const Argument& argument, const untap::Parameter& row);
  Json plain(const Value& value) const;

  // Waits for the rate limits if anything is sent, and writes the effect's record.
  void send(std::size_t asked, std::size_t sent, const std::vector<Card*>& changed = {});
  void send(bool changed = true) { send(1, changed ? 1 : 0); }
  // Changes each of my cards in the first argument, and sends those for which `change` says so.
  void for_cards(const std::function<bool(Card&)>& change);
  // From this script, addressed as its emits are by default.
  Event emit(std::string name) const;

 private:
  void throttle();
  // The arguments, as the record shows them.
  std::string detail() const;

  bool failed_ = false;
};

// card_effects.cpp
void apply_tag(Action& action);
void apply_rotation(Action& action);
void apply_attr(Action& action);
void apply_note(Action& action);
void apply_add_stats(Action& action);
void apply_set_stats(Action& action);
void apply_move(Action& action);
void apply_attach(Action& action);
void apply_fx(Action& action);
void apply_create_card(Action& action);
// box_effects.cpp
void apply_create_box(Action& action);
void apply_tally(Action& action);
void apply_create_resource(Action& action);
void apply_empty_resource(Action& action);
// zone_effects.cpp
void apply_draw(Action& action);
void apply_look(Action& action);
void apply_find(Action& action);
void apply_flip_top(Action& action);
void apply_reveal(Action& action);
void apply_shuffle(Action& action);
void apply_random_card(Action& action);
// seat_effects.cpp
void apply_log(Action& action);
void apply_tip(Action& action);
void apply_chat(Action& action);
void apply_emit(Action& action);
void apply_player_counter(Action& action);
void apply_roll(Action& action);
// prompts.cpp, buttons.cpp and offers.cpp
void apply_ask(Action& action);
void apply_ask_card(Action& action);
void apply_target(Action& action);
void apply_add_button(Action& action);
void make_offers(Action& action);

}  // namespace cardlathe::simulator
