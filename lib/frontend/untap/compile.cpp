#include "frontend/untap/compile.h"

#include "frontend/untap/lower.h"
#include "frontend/untap/parser.h"

namespace cardlathe::untap {
namespace {

struct Checked {
  Syntax syntax;
  Bindings bindings;
  bool sound = false;
};

Checked parse_and_check(const Source& source, const Game& game, ScriptKind kind,
                        const ExtraNames* extra_names, Diagnostics& diagnostics) {
  Findings findings;
  const std::string_view text = source.text();
  Checked result{extra_names == nullptr ? parse(text, findings) : parse_expression(text, findings)};
  if (findings.errors() == 0) {
    result.bindings = extra_names == nullptr
                          ? check(result.syntax, text, game, kind, findings)
                          : check_expression(result.syntax, text, game, kind, *extra_names, findings);
  }
  result.sound = findings.errors() == 0;
  findings.report(source, diagnostics);
  return result;
}

}  // namespace

void check_script(const Source& source, const Game& game, ScriptKind kind, Diagnostics& diagnostics) {
  parse_and_check(source, game, kind, nullptr, diagnostics);
}

ProgramRef compile(const Source& source, const Game& game, ScriptKind kind, Diagnostics& diagnostics) {
  const Checked checked = parse_and_check(source, game, kind, nullptr, diagnostics);
  if (!checked.sound) return nullptr;
  return std::make_shared<const Program>(lower(checked.syntax, checked.bindings, source, kind));
}

std::optional<Condition> compile_condition(const Source& source, const Game& game, ScriptKind kind,
                                           const ExtraNames& extra_names, Diagnostics& diagnostics) {
  const Checked checked = parse_and_check(source, game, kind, &extra_names, diagnostics);
  if (!checked.sound) return std::nullopt;
  Condition condition = lower_expression(checked.syntax, checked.bindings, source);
  for (const std::string& name : extra_names.states) condition.program.states.push_back({name});
  return condition;
}

}  // namespace cardlathe::untap
