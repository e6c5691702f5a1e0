#include "frontend/untap/program.h"

namespace cardlathe::untap {
namespace {

using enum Operand;

constexpr OpRow kOps[] = {
    {"step", number, 0, 0, "Counts a step. The operand is the source line."},
    {"mark", mark, 0, 0, "Notes, for coverage, that this entry of `marks` was reached."},
    {"return", none, 0, 0, "Ends the routine."},
    {"null", none, 0, 1, "Pushes null."},
    {"true", none, 0, 1, "Pushes true."},
    {"false", none, 0, 1, "Pushes false."},
    {"number", number, 0, 1, "Pushes the number."},
    {"text", text, 0, 1, "Pushes the text."},
    {"list", count, 1, 1, "Replaces that many values by a list of them."},
    {"object", count, 2, 1, "Replaces that many pairs of a key and a value by an object."},
    {"routine", routine, 0, 1, "Pushes a routine, for a `do:`, `when:` or `offer:`."},
    {"local", slot, 0, 1, "Pushes the value in a slot."},
    {"setLocal", slot, 1, 0, "Pops a value into a slot."},
    {"state", state, 0, 1, "Pushes the value of an entry of `states`."},
    {"setState", state, 1, 0, "Pops a value into an entry of `states`."},
    {"builtin", builtin, 0, 1, "Pushes the value of a built-in name."},
    {"card", text, 0, 1, "Pushes the card with that id. Only expectations use it."},
    {"member", member, 1, 1, "Replaces a value by its member."},
    {"index", none, 2, 1, "Replaces a value and an index by the item."},
    {"call", call, 1, 1,
     "Replaces that many arguments, a receiver first, by the result. An effect gives null."},
    {"drop", none, 1, 0, "Pops a value."},
    {"!", none, 1, 1, "Logical not."},
    {"negate", none, 1, 1, "Unary minus."},
    {"+", none, 2, 1, "Adds or joins."},
    {"-", none, 2, 1, "Subtracts."},
    {"*", none, 2, 1, "Multiplies."},
    {"/", none, 2, 1, "Divides."},
    {"%", none, 2, 1, "Takes the remainder."},
    {"==", none, 2, 1, "Equal, or a member."},
    {"!=", none, 2, 1, "The opposite of `==`."},
    {"<", none, 2, 1, "Less."},
    {">", none, 2, 1, "Greater."},
    {"<=", none, 2, 1, "At most."},
    {">=", none, 2, 1, "At least."},
    {"jump", target, 0, 0, "Goes to that instruction."},
    {"unless", target, 1, 0, "Pops a value, and jumps if it is false."},
    {"&&", target, 1, 0, "Jumps if the top value is false, and else pops it."},
    {"||", target, 1, 0, "Jumps if the top value is true, and else pops it."},
    {"loop", none, 1, 0, "Pops a list and opens a loop over it."},
    {"next", target, 0, 1, "Counts a step and pushes the loop's next item, or jumps if there is none."},
    {"keep", none, 1, 0, "Pops a value, and keeps the loop's item if it is true."},
    {"endFor", none, 0, 0, "Closes the loop."},
    {"endWhere", none, 0, 1, "Closes the loop and pushes the items kept."},
};

}  // namespace

std::span<const OpRow> op_rows() { return kOps; }

}  // namespace cardlathe::untap
