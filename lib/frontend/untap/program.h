// A lowered script: flat routines for a stack machine, with every name resolved.
// docs/reference/untap-program.md has its JSON form.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/json.h"
#include "frontend/untap/checker.h"
#include "frontend/untap/language.h"

namespace cardlathe::untap {

// clang-format off
enum class Op : std::uint8_t {
  step, mark, stop,
  null, yes, no, number, text, list, object, routine,
  local, set_local, state, set_state, builtin, card,
  member, index, call, drop,
  logical_not, negate, add, subtract, multiply, divide, remainder,
  equal, unequal, less, greater, at_most, at_least,
  jump, unless, logical_and, logical_or,
  loop, next, keep, end_for, end_where,
};
// clang-format on

enum class Operand { none, number, text, count, slot, state, mark, routine, target, builtin, member, call };

struct OpRow {
  std::string_view name;
  Operand operand;
  int pops;  // With a count, for each.
  int pushes;
  std::string_view doc;
};
// In the order of the enumerators.
std::span<const OpRow> op_rows();
inline const OpRow& op_row(Op op) { return op_rows()[static_cast<std::size_t>(op)]; }

// Shared with the values of a run, so that a literal costs no copy.
using Text = std::shared_ptr<const std::string>;

struct Instruction {
  Op op = Op::stop;
  int index = 0;  // The operand: a number, or a Builtin, FunctionId or Member (-1 if the word is none).
  int count = 0;  // The arguments of a call, with its receiver.
  double number = 0;
  Text text;
};

struct Routine {
  int line = 0;
  int slots = 0;
  std::vector<Instruction> code;
};

struct Handler {
  Trigger trigger = Trigger::ready;
  std::string filter = "*";
  Scope scope = Scope::any;
  int routine = 0;
};

struct StateDeclaration {
  std::string name;
  Json start;
};

struct PieceDeclaration {
  const PieceRow* kind = nullptr;
  std::string title;
  Json settings;
};

// A handler, body or branch, whose use coverage counts.
struct Mark {
  int line = 0;
  std::string what;
};

struct Mentions;

struct Program {
  std::string source;
  ScriptKind kind = ScriptKind::board;
  int grammar = 0;
  std::vector<StateDeclaration> states;
  std::vector<PieceDeclaration> pieces;
  std::vector<Handler> handlers;
  std::vector<Routine> routines;
  std::vector<Mark> marks;
  std::shared_ptr<const Mentions> mentions;  // Null for a program that was read as JSON.
};
using ProgramRef = std::shared_ptr<const Program>;

// A scenario's expectation. Routine 0 gives its value, and routine n that of `probes[n - 1]`, a part of it
// that is worth showing if it fails.
struct Condition {
  Program program;
  std::vector<std::string> probes;
};

}  // namespace cardlathe::untap
