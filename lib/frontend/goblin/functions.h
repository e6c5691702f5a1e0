// The built-in functions and references. One row serves the checker, the evaluator, completion and the
// manual.
#pragma once

#include <span>

#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

struct Call {
  std::span<const Value> arguments;
  Arena& arena;
  double mm_per_unit = 1;
  const Code* fault = nullptr;
  std::string message;

  double number(std::size_t index) const { return arguments[index].number; }
  std::string_view text(std::size_t index) const { return arguments[index].text; }
  Value give(std::string text) { return {.text = arena.keep(std::move(text))}; }
  Value fail(const Code& code, std::string why);
};

struct Function {
  std::string_view name;
  std::string_view signature;  // Its parameters, as the manual names them.
  Type result;
  std::vector<Type> parameters;
  Value (*run)(Call&) = nullptr;  // Null where the checker makes a term of its own.
  std::string_view doc;
  bool variadic = false;  // The last parameter repeats.
  bool optional = false;  // The last parameter may be left out.
};

std::span<const Function> functions();
const Function* find_function(std::string_view name);

struct BuiltInRef {
  std::string_view name;
  BuiltIn which;
  Type type;
  std::string_view doc;
  bool base = true;  // CardGoblin has it too. Code from there may use the others' names for anything.
};

std::span<const BuiltInRef> built_in_refs();
const BuiltInRef* find_built_in(std::string_view name);

}  // namespace cardlathe::goblin
