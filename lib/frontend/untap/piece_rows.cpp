#include "frontend/untap/language.h"

namespace cardlathe::untap {
namespace {

constexpr Parameter open_ended(Parameter row) {
  row.open = true;
  return row;
}

constexpr Parameter kPos{"pos", Type::position, false, "`[top, left]` or `[top, left, board]`."};
constexpr Parameter kColor{"color", Type::color, false, "Its colour."};
constexpr Parameter kPinned{"pinned", Type::flag, false, "Whether it is fixed in place."};
constexpr Parameter kValue{"value", Type::number, false, "The number that it starts at."};

constexpr Parameter kCreateBox[] = {
    {"title", Type::text, true, "Its title."},
    kPos,
    kColor,
    kPinned,
    open_ended({"stack", Type::word, false, "Which way its cards fan.", "vertical horizontal"}),
    open_ended({"overlap", Type::number, false,
                "How much of a card the next one covers, in percent; the sign is the direction.", "", -100,
                100}),
    {"space", Type::number, false, "The gap between cards that do not overlap, in quarters of a card.", "",
     0},
    {"minWidth", Type::number, false, "The number of cards that it has room for while empty.", "", 0},
    {"align", Type::word, false, "The end that stays put as it fills; `center` by default.",
     "start center end"},
    {"maps", Type::pile_id, false, "A pile that it shows instead of cards of its own."},
    {"counters", Type::counters, false, "Its counters, with `null` for a gap."},
};
constexpr Parameter kDie[] = {kPos, kColor, kPinned,
                              open_ended({"sides", Type::number, false, "Its number of sides.", "", 2, 1000}),
                              kValue};
constexpr Parameter kTray[] = {kPos, kColor, kPinned};
constexpr Parameter kCounter[] = {
    kPos,
    kColor,
    kPinned,
    kValue,
    {"label", Type::flag, false, "Whether its title is shown. Apply cannot change it."}};
constexpr Parameter kPile[] = {kPos, kColor, kPinned,
                               open_ended({"mode", Type::word, false, "Face down or face up.", "deck pile"})};
constexpr Parameter kBoxCounter[] = {
    {"label", Type::text, false, "Its name, cut to 40 characters."},
    kColor,
    {"locked", Type::flag, false, "Whether only scripts can change it."},
    {"reserved", Type::flag, false, "Whether it is a slot for `createResource` to fill."},
    kValue,
};

constexpr PieceRow kPieces[] = {
    {"box", Keys(kCreateBox).subspan(1), "A titled outline that holds cards and counters."},
    {"die", kDie, "A die. Scripts cannot read it."},
    {"tray", kTray, "A tray of counters. Scripts cannot read it."},
    {"counter", kCounter, "A number on the table. Scripts cannot read it."},
    {"pile", kPile, "A spare pile. Scripts cannot read it."},
};

}  // namespace

std::span<const PieceRow> piece_rows() { return kPieces; }
const PieceRow* find_piece(std::string_view name) { return find_named(piece_rows(), name); }
Keys counter_keys() { return kBoxCounter; }
Keys create_box_keys() { return kCreateBox; }

}  // namespace cardlathe::untap
