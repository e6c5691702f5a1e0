// Pieces on a seat's board, and the counters on its boxes. Settings have been judged before they come here.
#pragma once

#include "frontend/simulator/table.h"

namespace cardlathe::simulator {

Piece* find_piece(Seat& seat, const untap::PieceRow& kind, std::string_view title);
Piece& add_piece(Seat& seat, const untap::PieceRow& kind, const std::string& title);
// The cards of a box are left on the open table.
void remove_piece(Table& table, Seat& seat, Piece& piece);
// A reload loses the boxes that `createBox` made. One that a script makes again before the reload ends keeps
// its cards and its tallies.
void begin_reload(Seat& seat);
void end_reload(Table& table, Seat& seat);
// The other box that already shows the pile which `settings` map.
const Piece* rival_for_pile(const Seat& seat, std::string_view title, const Json& settings);

// What loading and Apply do: add and adjust.
void declare_piece(Table& table, Script& script, const untap::PieceDeclaration& declaration);
// What `createBox` does. Says whether anything changed.
bool create_box(Table& table, const Blame& blame, Seat& seat, const std::string& title, const Json& settings);

std::string_view cut_label(std::string_view label);
// Notes the first time that a label is cut.
std::string noted_label(Table& table, const Blame& blame, const std::string& label);
// By label, by index among those that are no gaps, or as the counter itself.
Counter* find_counter(Piece& box, const Value& which);
Counter& add_counter(Table& table, Piece& box, Counter counter);
// Raises onResource if the number changes.
bool set_counter(Table& table, Seat& seat, const Piece& box, Counter& counter, double value);

}  // namespace cardlathe::simulator
