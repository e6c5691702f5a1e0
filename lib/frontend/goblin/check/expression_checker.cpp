#include "frontend/goblin/check/expression_checker.h"

#include "frontend/goblin/data/resources.h"
#include "frontend/goblin/limits.h"

namespace cardlathe::goblin {
namespace {

using Op = Term::Op;

struct Operator {
  std::string_view spelled;
  std::size_t operands;
  Op op;
  Type takes;
  Type gives;
};

constexpr Operator kOperators[] = {
    {"-", 1, Op::negate, kNumber, kNumber},   {"+", 2, Op::add, kNumber, kNumber},
    {"-", 2, Op::subtract, kNumber, kNumber}, {"*", 2, Op::multiply, kNumber, kNumber},
    {"/", 2, Op::divide, kNumber, kNumber},   {"%", 2, Op::remainder, kNumber, kNumber},
    {"<", 2, Op::less, kNumber, kBool},       {"<=", 2, Op::less_equal, kNumber, kBool},
    {">", 2, Op::greater, kNumber, kBool},    {">=", 2, Op::greater_equal, kNumber, kBool},
    {"not", 1, Op::invert, kBool, kBool},     {"and", 2, Op::both, kBool, kBool},
    {"or", 2, Op::either, kBool, kBool}};

// Null for `==` and `!=`.
const Operator* operator_of(const Expr& expr) {
  const auto* found = std::ranges::find_if(kOperators, [&](const Operator& row) {
    return row.spelled == expr.name && row.operands == expr.operands.size();
  });
  return found == std::end(kOperators) ? nullptr : found;
}

// Whether bare names resolve against it, rather than on their own.
bool guides_words(Type type) { return type != kText && type != kBool && !type.is_collection(); }

std::string hint_for_mismatch(const Term& term, Type wanted, std::string_view what) {
  if ((term.type == kText || term.type.is_enum()) && what == "`+`")
    return "to join texts, put them in one string: \"[a] and [= upper([b])]\"";
  if (term.type == kText && (wanted == kColor || wanted == kPaint)) {
    return "write a colour without quotes, or declare the column as Color";
  }
  if (term.type == kText && wanted == kNumber) return "`number(text)` reads a number from text";
  if (wanted == kText && (term.type == kNumber || term.type.is_enum()))
    return "a string converts it: \"[name]\"";
  if (term.type == kNumber && wanted == kBool) return "compare it, as in `[cost] > 0`";
  return {};
}

}  // namespace

Term ExpressionChecker::fitted(Term term, Type wanted, std::string_view what) {
  if (term.type.fits(wanted)) return term;
  report_
      .add(kWrongType, term.site, "{} takes {}, but this is {}", what,
           wanted == kPaint ? "Color or Paint" : wanted.name(), term.type.name())
      .hint = hint_for_mismatch(term, wanted, what);
  return failed(term.site);
}

Term ExpressionChecker::require(const Expr& expr, Type wanted, std::string_view what,
                                const Setting& setting) {
  return fitted(infer(expr, wanted, setting), wanted, what);
}

bool ExpressionChecker::converts_to_text(const Term& term, std::string_view what) {
  if (term.type.fits(kText) || term.type == kNumber || term.type.is_enum()) return true;
  report_
      .add(kWrongType, term.site, "{} takes Text, a Number or a case, but this is {}", what, term.type.name())
      .hint = term.type == kBool          ? "choose the words with `if ... then \"yes\" else \"no\"`"
              : term.type.is_collection() ? "`ForEach:` draws its members"
              : term.type.is_rows()       ? "`ForEach:` draws them, and `count` counts them"
              : term.type.is_row()        ? "name one of its columns, as in `[item.name]`"
                                          : "";
  return false;
}

Term ExpressionChecker::require_text(const Expr& expr, std::string_view what, const Setting& setting) {
  Term term = infer(expr, kText, setting);
  if (!converts_to_text(term, what)) return failed(expr.site);
  if (term.type != kNumber) return term;
  Term text{Op::join, kText, expr.site};
  text.operands.push_back(std::move(term));
  return text;
}

Term ExpressionChecker::infer(const Expr& expr, std::optional<Type> expected, const Setting& setting) {
  if (depth_ >= kMaxLetDepth) {
    // One message for the whole chain, at its first let.
    report_.add(kTooLarge, open_lets_.front()->name.site, "lets and expressions are nested more than {} deep",
                kMaxLetDepth);
    return failed(expr.site);
  }
  ++depth_;
  Term term = by_kind(expr, expected, setting);
  --depth_;
  return term;
}

Term ExpressionChecker::by_kind(const Expr& expr, std::optional<Type> expected, const Setting& setting) {
  switch (expr.kind) {
    case Expr::Kind::error: break;
    case Expr::Kind::long_chain:
      report_.add(kWrongType, expr.site, "this expression chains more than {} operators", kMaxNesting).hint =
          "move a part of it into a `let`";
      break;
    case Expr::Kind::number: return constant(kNumber, expr.site, {expr.number});
    case Expr::Kind::length:
      return {Op::length, kNumber, expr.site, {expr.number}, setting.axis == Axis::y ? 1 : 0};
    case Expr::Kind::color: return constant(kColor, expr.site, {.color = expr.color});
    case Expr::Kind::text: {
      const bool font = expected == kFont && (expr.text.starts_with("font:") || is_url(expr.text));
      return constant(font ? kFont : kText, expr.site, {.text = expr.text});
    }
    case Expr::Kind::interpolation: return interpolation(expr, setting);
    case Expr::Kind::ref: return reference(expr, setting);
    case Expr::Kind::word: return word(expr, expected, setting);
    case Expr::Kind::qualified: return qualified(expr);
    case Expr::Kind::call: return call(expr, setting);
    case Expr::Kind::unary:
    case Expr::Kind::binary:
      return operator_of(expr) != nullptr ? operation(expr, setting) : equality(expr, setting);
    case Expr::Kind::conditional: return conditional(expr, expected, setting);
  }
  return failed(expr.site);
}

Term ExpressionChecker::interpolation(const Expr& expr, const Setting& setting) {
  Term text{Op::join, kText, expr.site};
  for (const Expr& part : expr.operands) {
    Term& term = text.operands.emplace_back(infer(part, kText, setting));
    term.padding = part.padding;
    if (part.padding == 0) {
      converts_to_text(term, "a string");
    } else {
      term = fitted(std::move(term), kNumber, "padding");
    }
  }
  return text;
}

Term ExpressionChecker::operation(const Expr& expr, const Setting& setting) {
  const Operator& row = *operator_of(expr);
  Term term{row.op, row.gives, expr.site};
  for (const Expr& operand : expr.operands) term.operands.push_back(infer(operand, row.takes, setting));
  // `"a" + "b"` is one mistake.
  const auto wrong =
      std::ranges::find_if(term.operands, [&](const Term& side) { return !side.type.fits(row.takes); });
  return wrong == term.operands.end()
             ? term
             : fitted(std::move(*wrong), row.takes, fmt::format("`{}`", row.spelled));
}

// The type that it has with no expectation. Absent where that is of no use to the other side of `==` or `if`.
std::optional<Type> ExpressionChecker::own_type(const Expr& expr, bool with_words, const Setting& setting) {
  std::optional<Type> type;
  if (expr.kind == Expr::Kind::conditional) {
    type = own_type(expr.operands[1], with_words, setting);
    return type ? type : own_type(expr.operands[2], with_words, setting);
  }
  if (expr.kind == Expr::Kind::word) {
    const std::vector<Enum*> enums = symbols_.enums_with_case(expr.name);
    if (with_words && enums.size() == 1) type = {Type::Kind::enumeration, enums[0]};
  } else if (expr.kind == Expr::Kind::unary || expr.kind == Expr::Kind::binary) {
    if (const Operator* row = operator_of(expr)) type = row->gives;
  } else if (expr.kind == Expr::Kind::call) {
    type = result_type(expr);
  } else if (expr.kind != Expr::Kind::interpolation) {
    type = infer(expr, std::nullopt, setting).type;
  }
  return type && (type->is_unknown() || type->is_enum() || type == kNumber || type == kColor ||
                  type == kPaint)
             ? type
             : std::nullopt;
}

// What each side expects of its bare names. A bare case lends its enum only when nothing firmer does.
std::array<std::optional<Type>, 2> ExpressionChecker::lent_types(const Expr& left, const Expr& right,
                                                                 const Setting& setting) {
  const std::optional<Type> from_left = own_type(left, false, setting);
  const std::optional<Type> from_right = own_type(right, false, setting);
  if (from_left || from_right)
    return {from_right ? from_right : from_left, from_left ? from_left : from_right};
  if (const std::optional<Type> type = own_type(left, true, setting)) return {std::nullopt, type};
  return {own_type(right, true, setting), std::nullopt};
}

Term ExpressionChecker::equality(const Expr& expr, const Setting& setting) {
  const auto lent = lent_types(expr.operands[0], expr.operands[1], setting);
  Term term{expr.name == "==" ? Op::equal : Op::not_equal, kBool, expr.site};
  for (const std::size_t side : {0, 1})
    term.operands.push_back(infer(expr.operands[side], lent[side], setting));
  const Type left = term.operands[0].type;
  const Type right = term.operands[1].type;
  if (left.is_unknown() || right.is_unknown()) return term;
  if (left != right) {
    report_.add(kWrongType, expr.site, "`{}` cannot compare {} with {}", expr.name, left.name(), right.name())
        .hint = (left.is_enum() && right == kText) || (left == kText && right.is_enum())
                    ? "write a case without quotes"
                    : "";
  } else if (left != kNumber && left != kText && !left.is_enum()) {
    report_
        .add(kWrongType, expr.site, "`{}` compares Numbers, Texts or cases, not {}", expr.name, left.name())
        .hint = left == kBool ? "a Bool is a condition already: write `[flag]` or `not [flag]`" : "";
  }
  return term;
}

Term ExpressionChecker::conditional(const Expr& expr, std::optional<Type> expected, const Setting& setting) {
  Term term{Op::choose, {}, expr.site};
  term.operands.push_back(require(expr.operands[0], kBool, "`if`", setting));
  const auto lent = expected && guides_words(*expected)
                        ? std::array{expected, expected}
                        : lent_types(expr.operands[1], expr.operands[2], setting);
  for (const std::size_t side : {0, 1})
    term.operands.push_back(infer(expr.operands[side + 1], lent[side], setting));
  const Type taken = term.operands[1].type;
  const Type other = term.operands[2].type;
  if (taken.is_unknown() || other.is_unknown()) return term;
  if (taken.fits(other) || other.fits(taken)) {
    term.type = taken.fits(other) ? other : taken;
  } else {
    report_
        .add(kWrongType, expr.operands[2].site, "this branch is {}, but the other is {}", other.name(),
             taken.name())
        .labels.push_back({expr.operands[1].site.place(), "both branches of an `if` have one type"});
  }
  return term;
}

}  // namespace cardlathe::goblin
