// The life of a script at a seat, and the queue of events that makes it run.
#pragma once

#include "frontend/simulator/cards.h"
#include "frontend/simulator/runtime/machine.h"

namespace cardlathe::simulator {

// Not yet loaded.
Script& add_script(Table& table, std::string name, Seat& seat, const untap::Program& program);
// Loads or applies `program`, whose furniture goes on the board and whose state carries over by name. False,
// after a refusal, if it clashes with another helper.
bool load_helper(Table& table, Script& script, const untap::Program& program);
// Takes its furniture off too.
void unload_helper(Table& table, Script& script);
// Gives a card its printing's script, at its current seat, and arms it if that seat allows.
void bind_card(Table& table, Card& card);

// Stops it for good.
void unload(Script& script);
// Puts a new card on the table, with its script and its event. A card without an id becomes the next `tN`.
Card& add_token(Table& table, Card card, const Destination& destination);

// Drops its buttons and raises onReady.
void arm(Table& table, Script& script);
void disarm(Script& script);

// Runs a routine. Its effects land in the next drain(), once every `emit` call has been heard.
void run_routine(Table& table, const untap::Routine& routine, std::string_view handler, const Run& run);
// Runs handlers until no event is left. False if they used up the work allowed.
bool drain(Table& table);
// Gives up on the effects that still wait for a box.
void end_step(Table& table);

}  // namespace cardlathe::simulator
