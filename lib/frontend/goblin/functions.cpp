#include "frontend/goblin/functions.h"

#include "base/find_part.h"
#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/limits.h"

namespace cardlathe::goblin {
namespace {

constexpr int kMaxDigits = 20;

Value smallest(Call& call) { return std::ranges::min(call.arguments, {}, &Value::number); }
Value largest(Call& call) { return std::ranges::max(call.arguments, {}, &Value::number); }

Value to_number(Call& call) {
  if (const std::optional<double> number = parse_number(trim(call.text(0)))) return {*number};
  return call.fail(kBadCell, fmt::format("`{}` is not a number", abbreviate(call.text(0))));
}

std::vector<std::string_view> parts_of(const Call& call) {
  if (trim(call.text(0)).empty()) return {};
  return call.text(1).empty() ? std::vector{call.text(0)} : split(call.text(0), call.text(1));
}

Value part(Call& call) {
  const std::vector<std::string_view> parts = parts_of(call);
  const double index = call.number(2);
  if (index < 0 || index >= static_cast<double>(parts.size()) || index != std::floor(index)) return {};
  return {.text = trim(parts[static_cast<std::size_t>(index)])};
}

Value replace(Call& call) {
  if (call.text(1).empty()) return call.arguments[0];
  if ((split(call.text(0), call.text(1)).size() - 1) * call.text(2).size() > kMaxTextBytes) {
    return call.fail(kFaceTooLarge,
                     fmt::format("the result passes the text limit of {} MiB", kMaxTextBytes >> 20));
  }
  return call.give(replace_all(call.text(0), call.text(1), call.text(2)));
}

Value fixed(Call& call) {
  const double digits = call.number(1);
  if (digits < 0 || digits > kMaxDigits || digits != std::floor(digits)) {
    return call.fail(kBadValue,
                     fmt::format("`fixed` takes 0 to {} digits, not {}", kMaxDigits, number_text(digits)));
  }
  double magnitude = std::abs(call.number(0));
  // Printing takes a tie to the even digit, but `round` takes it away from 0.
  if (std::fmod(magnitude * std::pow(10, digits), 1) == 0.5) magnitude = std::nextafter(magnitude, HUGE_VAL);
  const std::string text = fmt::format("{:.{}f}", magnitude, static_cast<int>(digits));
  const bool negative = call.number(0) < 0 && text.find_first_not_of("0.") != std::string::npos;
  return call.give(negative ? "-" + text : text);
}

Value alpha(Call& call) {
  Color color = call.arguments[0].color;
  color.a = static_cast<std::uint8_t>(std::lround(255 * std::clamp(call.number(1), 0.0, 1.0)));
  return {.color = color};
}

Value mix_colors(Call& call) {
  return {.color =
              mix(call.arguments[0].color, call.arguments[1].color, std::clamp(call.number(2), 0.0, 1.0))};
}

Value gradient(Call& call, ir::Gradient paint, std::span<const Value> colors) {
  for (std::size_t i = 0; i < colors.size(); ++i) {
    paint.stops.push_back({static_cast<double>(i) / static_cast<double>(colors.size() - 1), colors[i].color});
  }
  return {.paint = call.arena.keep(ir::Paint(std::move(paint)))};
}

Value linear(Call& call) { return gradient(call, {.angle = call.number(0)}, call.arguments.subspan(1)); }
Value radial(Call& call) { return gradient(call, {.kind = ir::GradientKind::radial}, call.arguments); }

Value count_of(std::size_t count) { return {static_cast<double>(count)}; }

bool is_counting_number(double number) { return number >= 1 && number == std::floor(number); }

Value pages(Call& call) {
  if (is_counting_number(call.number(1))) return {std::ceil(call.number(0) / call.number(1))};
  return call.fail(kBadValue, fmt::format("a page cannot hold {} rows", number_text(call.number(1))));
}

Value page(Call& call) {
  const double last = pages(call).number;
  const double size = call.number(1);
  const double number = call.number(2);
  if (!is_counting_number(number))
    return call.fail(kBadValue,
                     fmt::format("pages count from 1, so there is no page {}", number_text(number)));
  if (number > last) return {};
  const double skipped = (number - 1) * size;
  return Value::of_rows(call.arguments[0].rows().subspan(
      static_cast<std::size_t>(skipped), static_cast<std::size_t>(std::min(size, call.number(0) - skipped))));
}

// clang-format off
constexpr BuiltInRef kBuiltIns[] = {
    {"row", BuiltIn::row, kNumber, "The sheet row, from 1"},
    {"card", BuiltIn::card, kNumber, "The card's number in its deck, from 1"},
    {"deck_card", BuiltIn::deck_card, kNumber, "The same as `[card]`"},
    {"project_card", BuiltIn::project_card, kNumber, "The card's number across all decks, from 1"},
    {"copy", BuiltIn::copy, kNumber, "Which copy of its row and loop cases this is, from 1"},
    {"deck", BuiltIn::deck, kText, "The name of the Card block"},
    {"lang", BuiltIn::lang, kText, "The language that `--lang` names, or `en`", false},
    {"deck_size", BuiltIn::deck_size, kNumber, "How many cards the deck has", false},
    {"bleed", BuiltIn::bleed, kNumber, "`bleed_mm` in x units", false},
    {"safe", BuiltIn::safe, kNumber, "`safe_mm` in x units", false},
};
// clang-format on

}  // namespace

Value Call::fail(const Code& code, std::string why) {
  fault = &code;
  message = std::move(why);
  return {};
}

std::span<const Function> functions() {
  // clang-format off
  static const Function kFunctions[] = {
      {"min", "a, b, ...", kNumber, {kNumber, kNumber}, smallest, "The smallest", true},
      {"max", "a, b, ...", kNumber, {kNumber, kNumber}, largest, "The largest", true},
      {"abs", "n", kNumber, {kNumber}, [](Call& c) { return Value{std::abs(c.number(0))}; }, "Without its sign"},
      {"floor", "n", kNumber, {kNumber}, [](Call& c) { return Value{std::floor(c.number(0))}; }, "Rounded down"},
      {"ceil", "n", kNumber, {kNumber}, [](Call& c) { return Value{std::ceil(c.number(0))}; }, "Rounded up"},
      {"round", "n", kNumber, {kNumber}, [](Call& c) { return Value{std::round(c.number(0))}; }, "The nearest whole number; a half goes away from 0"},
      {"sqrt", "n", kNumber, {kNumber}, [](Call& c) { return Value{std::sqrt(c.number(0))}; }, "The square root"},
      {"sin", "degrees", kNumber, {kNumber}, [](Call& c) { return Value{Matrix::rotate(c.number(0)).yx}; }, "The sine"},
      {"cos", "degrees", kNumber, {kNumber}, [](Call& c) { return Value{Matrix::rotate(c.number(0)).xx}; }, "The cosine"},
      {"mm", "n", kNumber, {kNumber}, [](Call& c) { return Value{c.number(0) / c.mm_per_unit}; }, "Millimetres in x units"},
      {"pt", "n", kNumber, {kNumber}, [](Call& c) { return Value{c.number(0) / kPointsPerMm / c.mm_per_unit}; }, "Points in x units"},
      {"len", "text", kNumber, {kText}, [](Call& c) { return count_of(count_code_points(c.text(0))); }, "How many code points it has"},
      {"number", "text", kNumber, {kText}, to_number, "The text, read as a Number cell is"},
      {"parts", "text, separator", kNumber, {kText, kText}, [](Call& c) { return count_of(parts_of(c).size()); }, "How many parts it has; 0 if it is blank"},
      {"part", "text, separator, index", kText, {kText, kText, kNumber}, part, "One part, trimmed, counting from 0; empty if there is none"},
      {"upper", "text", kText, {kText}, [](Call& c) { return c.give(to_upper(c.text(0))); }, "In upper case"},
      {"lower", "text", kText, {kText}, [](Call& c) { return c.give(to_lower(c.text(0))); }, "In lower case"},
      {"trim", "text", kText, {kText}, [](Call& c) { return Value{.text = trim(c.text(0))}; }, "Without white space at its ends"},
      {"replace", "text, old, new", kText, {kText, kText, kText}, replace, "With every `old` replaced"},
      {"fixed", "n, digits", kText, {kNumber, kNumber}, fixed, "With exactly that many decimals"},
      {"contains", "whole, piece", kBool, {kText, kText}, [](Call& c) { return Value::of(find_part(c.text(0), c.text(1)) != std::string_view::npos); }, "Whether a text holds another, or a Set or List holds a case"},
      {"empty", "[column]", kBool, {Type()}, nullptr, "Whether the cell is blank, also through a parameter, a let or a `lookup`"},
      {"lookup", "Sheet.column, key", Type(), {Type(), kText}, nullptr, "That column's cell in the row with that key"},
      {"rows", "Sheet, condition", kRows, {kRows, kBool}, nullptr, "Its rows in order, for `ForEach`: all, or those that meet the condition", false, true},
      {"count", "Sheet, condition", kNumber, {kRows, kBool}, nullptr, "How many such rows there are. Also the members of a Set or List, or the cards of a deck", false, true},
      {"sum", "Sheet, n", kNumber, {kRows, kNumber}, nullptr, "The total of `n` over the rows"},
      {"sorted", "Sheet, key", kRows, {kRows, Type()}, nullptr, "The rows by a rising Number, Text, case or Bool; equal ones keep their order"},
      {"pages", "Sheet, size", kNumber, {kRows, kNumber}, pages, "How many pages the rows fill, with `size` on each"},
      {"page", "Sheet, size, number", kRows, {kRows, kNumber, kNumber}, page, "The rows on that page, counting from 1"},
      {"alpha", "color, opacity", kColor, {kColor, kNumber}, alpha, "The colour with an opacity from 0 to 1"},
      {"mix", "from, to, share", kColor, {kColor, kColor, kNumber}, mix_colors, "A blend: 0 gives `from`, 1 gives `to`"},
      {"linear", "degrees, a, b, ...", kPaint, {kNumber, kColor, kColor}, linear, "A gradient across the node's box: 0 runs right, 90 down", true},
      {"radial", "a, b, ...", kPaint, {kColor, kColor}, radial, "A gradient from the centre of the node's box outwards", true},
  };
  // clang-format on
  return kFunctions;
}

const Function* find_function(std::string_view name) {
  const auto found = std::ranges::find(functions(), name, &Function::name);
  return found == functions().end() ? nullptr : &*found;
}

std::span<const BuiltInRef> built_in_refs() { return kBuiltIns; }

const BuiltInRef* find_built_in(std::string_view name) {
  const auto* found = std::ranges::find(kBuiltIns, name, &BuiltInRef::name);
  return found == std::end(kBuiltIns) ? nullptr : found;
}

}  // namespace cardlathe::goblin
