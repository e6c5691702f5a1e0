// Function calls.
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/check/expression_checker.h"
#include "frontend/goblin/functions.h"

namespace cardlathe::goblin {

using Op = Term::Op;

Term ExpressionChecker::call(const Expr& expr, const Setting& setting) {
  const Function* function = find_function(expr.name);
  const std::size_t given = expr.operands.size();
  if (function == nullptr) {
    std::vector<std::string_view> names;
    for (const Function& known : functions()) names.push_back(known.name);
    report_.add(kUnknownName, expr.site, "no function `{}`", expr.name).hint = did_you_mean(expr.name, names);
    return failed(expr.site);
  }
  const std::size_t wanted = function->parameters.size();
  if (given < wanted - (function->optional ? 1 : 0) || (given > wanted && !function->variadic)) {
    report_
        .add(kWrongType, expr.site, "`{}` takes {}{}, not {}", expr.name,
             function->variadic   ? "at least "
             : function->optional ? fmt::format("{} or ", wanted - 1)
                                  : "",
             counted(wanted, "argument"), given)
        .hint = fmt::format("write `{}({})`", expr.name, function->signature);
    return failed(expr.site);
  }
  if (expr.name == "contains") return contains(expr, *function, setting);
  if (expr.name == "empty") return blank(expr, setting);
  if (expr.name == "lookup") return lookup(expr, setting);
  if (function->parameters[0] == kRows) return rows_call(expr, *function, setting);
  Term term{.op = Op::call, .type = function->result, .site = expr.site, .function = function};
  const std::string what = fmt::format("`{}`", expr.name);
  for (std::size_t i = 0; i < given; ++i) {
    term.operands.push_back(
        argument(expr.operands[i], function->parameters[std::min(i, wanted - 1)], what, setting));
  }
  return term;
}

// Where a function wants Text, a case gives its name.
Term ExpressionChecker::argument(const Expr& expr, Type wanted, std::string_view what,
                                 const Setting& setting) {
  Term term = infer(expr, wanted, setting);
  return wanted == kText && term.type.is_enum() ? term : fitted(std::move(term), wanted, what);
}

Term ExpressionChecker::contains(const Expr& expr, const Function& function, const Setting& setting) {
  Term term{.op = Op::call, .type = kBool, .site = expr.site, .function = &function};
  Type piece = term.operands.emplace_back(infer(expr.operands[0], std::nullopt, setting)).type;
  if (piece.is_collection()) {
    term.op = Op::member;
    piece = piece.element();
  } else if (!piece.fits(kText)) {
    report_.add(kWrongType, expr.operands[0].site,
                "`contains` searches a Set, a List or Text, but this is {}", piece.name());
    piece = {};
  }
  term.operands.push_back(require(expr.operands[1], piece, "`contains`", setting));
  return term;
}

Term ExpressionChecker::blank(const Expr& expr, const Setting& setting) {
  Term term{Op::blank, kBool, expr.site};
  const Term& cell = term.operands.emplace_back(infer(expr.operands[0], std::nullopt, setting));
  const bool may_be_cell = cell.op == Op::column || cell.op == Op::cell || cell.op == Op::lookup ||
                           cell.op == Op::local || cell.op == Op::global;
  if (!may_be_cell && !cell.type.is_unknown()) {
    report_
        .add(kWrongType, cell.site,
             "`empty` takes a column, a parameter, a let or a `lookup`, as in `empty([cost])`")
        .hint = cell.type == kText ? "compare other text with \"\"" : "";
  }
  return term;
}

Term ExpressionChecker::lookup(const Expr& expr, const Setting& setting) {
  Term key = argument(expr.operands[1], kText, "the key of `lookup`", setting);
  const Expr& target = expr.operands[0];
  if (target.kind != Expr::Kind::qualified || setting.kind == Setting::Kind::constant) {
    report_.add(kWrongType, target.site, "{}",
                target.kind == Expr::Kind::qualified ? "a default is a constant, so it cannot read a sheet"
                                                     : "`lookup` takes `Sheet.column` first");
    return failed(expr.site);
  }
  Sheet* sheet = use_sheet(target.operands[0]);
  if (sheet == nullptr) return failed(expr.site);
  const Expr& name = target.operands[1];
  const std::optional<int> column = sheet->find(name.name);
  if (!column) {
    report_.add(kUnknownName, name.site, "no column `{}` in `{}`", name.name, sheet->name.text).hint =
        choice_hint(name.name, sheet->column_names());
    return failed(expr.site);
  }
  if (!sheet->key) {
    report_.add(kBadProperty, target.site, "`lookup` needs a key, and `{}` has none", sheet->name.text).hint =
        "add `key: COLUMN` to the Sheet";
  }
  Term term{.op = Op::lookup,
            .type = sheet->columns[*column].type,
            .site = expr.site,
            .index = *column,
            .sheet = sheet};
  term.operands.push_back(std::move(key));
  return term;
}

std::optional<Type> ExpressionChecker::result_type(const Expr& call) const {
  const Function* function = find_function(call.name);
  if (function == nullptr) return Type();
  if (call.name != "lookup" || call.operands.empty() || call.operands[0].kind != Expr::Kind::qualified)
    return function->result;
  const std::vector<Expr>& names = call.operands[0].operands;
  const Sheet* sheet = symbols_.find_sheet(names[0].name);
  const std::optional<int> column = sheet != nullptr ? sheet->find(names[1].name) : std::nullopt;
  return column ? sheet->columns[*column].type : Type();
}

}  // namespace cardlathe::goblin
