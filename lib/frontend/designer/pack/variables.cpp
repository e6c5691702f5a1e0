#include "frontend/designer/pack/variables.h"

#include <fmt/format.h>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {

Result<Expression> Expression::parse(std::string_view text, Scope scope) {
  Expression expression;
  text = trim(text);
  do {
    double sign = 1;
    for (const char mark : consume_run(text, "+- ")) sign = mark == '-' ? -sign : sign;
    const std::string_view written = text.substr(0, text.find_first_of("+-"));
    text.remove_prefix(written.size());
    const std::string_view term = trim(written);
    const std::optional<Measure> measure = from_either_word<Measure>(term);
    if (const std::optional<double> number = parse_number(term)) {
      expression.constant_ += sign * std::min(*number, kMaxLength);
    } else if (measure && (scope == Scope::svg || *measure < Measure::type_y04 ||
                           (scope == Scope::part && *measure >= Measure::width))) {
      expression.terms_.push_back({sign, *measure});
    } else {
      return Failure{term.empty() ? "a number or a variable is missing"
                                  : fmt::format("`{}` is neither a number nor a variable", abbreviate(term))};
    }
  } while (!text.empty());
  return expression;
}

std::optional<double> Expression::evaluate(const Measures& measures) const {
  double sum = constant_;
  for (const Term& term : terms_) {
    if (!measures[term.measure]) return std::nullopt;
    sum += term.sign * *measures[term.measure];
  }
  return std::clamp(sum, -kMaxLength, kMaxLength);
}

std::optional<Box> Zone::evaluate(const Measures& measures) const {
  for (const Expression* side : {&x, &y, &width, &height}) {
    if (!side->evaluate(measures)) return std::nullopt;
  }
  return evaluate_or_zero(measures);
}

Box Zone::evaluate_or_zero(const Measures& measures) const {
  return {x.evaluate(measures).value_or(0), y.evaluate(measures).value_or(0),
          width.evaluate(measures).value_or(0), height.evaluate(measures).value_or(0)};
}

}  // namespace cardlathe::designer
