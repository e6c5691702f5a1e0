#include "frontend/untap/compile.h"

#include "frontend/untap/cross_check.h"
#include "frontend/untap/lower.h"
#include "frontend/untap/mentions.h"
#include "frontend/untap/parser.h"

namespace cardlathe::untap {
namespace {

struct CheckedScript {
  Syntax syntax;
  Bindings bindings;
  bool sound = false;
};

CheckedScript parse_and_check(const Source& source, const Game& game, ScriptKind kind,
                              const ExtraNames* extra_names, Diagnostics& diagnostics) {
  Diagnostics found;
  CheckedScript result{extra_names == nullptr ? parse(source, found) : parse_expression(source, found)};
  if (!found.has_errors()) {
    result.bindings = extra_names == nullptr
                          ? check(result.syntax, source, game, kind, found)
                          : check_expression(result.syntax, source, game, kind, *extra_names, found);
  }
  result.sound = !found.has_errors();
  show_in_order(std::move(found), diagnostics);
  return result;
}

}  // namespace

void check_script(const Source& source, const Game& game, ScriptKind kind, Diagnostics& diagnostics) {
  if (const ProgramRef program = compile(source, game, kind, diagnostics))
    cross_check({.subjects = {program.get()}}, game, diagnostics);
}

ProgramRef compile(const Source& source, const Game& game, ScriptKind kind, Diagnostics& diagnostics) {
  const CheckedScript checked = parse_and_check(source, game, kind, nullptr, diagnostics);
  if (!checked.sound) return nullptr;
  Program program = lower(checked.syntax, checked.bindings, source, kind);
  program.mentions = std::make_shared<const Mentions>(find_mentions(checked.syntax, source));
  return std::make_shared<const Program>(std::move(program));
}

std::optional<Condition> compile_condition(const Source& source, const Game& game, ScriptKind kind,
                                           const ExtraNames& extra_names, Diagnostics& diagnostics) {
  const CheckedScript checked = parse_and_check(source, game, kind, &extra_names, diagnostics);
  if (!checked.sound) return std::nullopt;
  Condition condition = lower_expression(checked.syntax, checked.bindings, source);
  for (const std::string& name : extra_names.states) condition.program.states.push_back({name});
  condition.program.mentions = std::make_shared<const Mentions>(find_mentions(checked.syntax, source));
  return condition;
}

}  // namespace cardlathe::untap
