#include "frontend/goblin/generate/evaluator.h"

#include "base/escape.h"
#include "base/number.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/functions.h"
#include "frontend/goblin/generate/other_cards.h"
#include "frontend/goblin/limits.h"

namespace cardlathe::goblin {
namespace {

constexpr std::size_t kMaxTextRead = std::size_t{64} << 20;

using Op = Term::Op;

void append_padded(std::string& text, double number, int width) {
  const std::size_t start = text.size();
  append_number(text, number);
  const std::size_t length = text.size() - start;
  if (length < static_cast<std::size_t>(width))
    text.insert(start + (text[start] == '-' ? 1 : 0), width - length, '0');
}

double apply(Op op, double a, double b) {
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::remainder: return std::fmod(a, b);
    case Op::less: return Value::of(a < b).number;
    case Op::less_equal: return Value::of(a <= b).number;
    case Op::greater: return Value::of(a > b).number;
    default: return Value::of(a >= b).number;
  }
}

}  // namespace

Evaluator::Evaluator(const Deck& deck, const RowsBySheet& sheets, std::string_view language,
                     DataReport& report, OtherCards& others)
    : deck_(deck),
      sheets_(sheets),
      rows_(sheets.at(deck.sheet)),
      language_(language),
      report_(report),
      others_(others),
      globals_(deck.globals.size()) {}

void Evaluator::begin(const Position& position) {
  position_ = &position;
  ++generation_;
  arena_.clear();
  styled_.clear();
  text_read_ = 0;
  rows_scanned_ = 0;
  scans_.trim();
  reads_ = {};
  cell_log.clear();
  fault_.reset();
  box = {deck_.stock.x_units, deck_.stock.y_units};
}

Frame Evaluator::push_frame(int slots) {
  const Frame frame = slots_.size();
  slots_.resize(frame + slots);
  return frame;
}

Value Evaluator::descend(const Term& term, Frame frame) {
  if (depth_ >= kMaxLetDepth)
    fail(kFaceTooLarge, term.site,
         fmt::format("lets and arguments are nested more than {} deep", kMaxLetDepth));
  if (fault_) return {};
  ++depth_;
  const Value value = compute(term, frame);
  --depth_;
  return value;
}

Value Evaluator::compute(const Term& term, Frame frame) {
  const auto operand = [&](std::size_t index) { return evaluate(term.operands[index], frame); };
  switch (term.op) {
    case Op::constant: return term.value;
    case Op::local: return local(frame + term.index);
    case Op::global: return global(term.index);
    case Op::column: reads_.row = true; return read_cell(rows_, position_->row, term);
    case Op::blank: return Value::of(is_blank(term.operands[0], frame));
    case Op::escape: return {.text = keep(escape_markup(operand(0).text), term.site)};
    case Op::length: return length(term);
    case Op::loop:
      reads_.row = true;
      return Value::of_case(*term.type.enumeration, position_->cases[term.index]);
    case Op::built_in: return built_in(static_cast<BuiltIn>(term.index));
    case Op::lookup:
    case Op::cell: return cell(term, frame);
    case Op::scanned: return {static_cast<double>(scanned_[term.index])};
    case Op::row_number: return {operand(0).number + 1};
    case Op::all_rows: return all_rows(term.sheet);
    case Op::deck_size: return {static_cast<double>(others_.size_of(term.index))};
    case Op::select:
    case Op::sort:
    case Op::sum: return scan(term, frame);
    case Op::size:
      if (term.operands[0].type.is_rows()) return {operand(0).number};
      return {static_cast<double>(members_of(operand(0), term.operands[0].type).size())};
    case Op::box: return {term.value.number * box[term.index], term.value.text};
    case Op::negate: return {-operand(0).number};
    case Op::equal: return Value::of(equal(term, frame));
    case Op::not_equal: return Value::of(!equal(term, frame));
    case Op::invert: return Value::of(!operand(0).truth());
    case Op::both: return Value::of(operand(0).truth() && operand(1).truth());
    case Op::either: return Value::of(operand(0).truth() || operand(1).truth());
    case Op::choose: return operand(operand(0).truth() ? 1 : 2);
    case Op::join: return join(term, frame);
    case Op::member: return member(term, frame);
    case Op::call: return call(term, frame);
    default: return arithmetic(term, frame);
  }
}

Value Evaluator::local(std::size_t index) {
  Slot& slot = slots_[index];
  if (slot.value) {
    cell_log.add_again(slot.cells);
    return *slot.value;
  }
  const int outer = cell_log.begin_let();
  const Value value = evaluate(*slot.term, slot.frame);
  slot.cells = cell_log.end_let(outer);
  if (!fault_) slot.value = value;
  return value;
}

// It follows names back to the cell without reading it, which would be a fault for a blank Number.
bool Evaluator::is_blank(const Term& term, Frame frame) {
  for (const Term* at = &term; at != nullptr && !fault_;) {
    if (at->op == Op::column) {
      reads_.row = true;
      return logged_cell(rows_, position_->row, at->index).is_blank();
    }
    if (at->op == Op::lookup || at->op == Op::cell) {
      const std::optional<std::size_t> row = find_row(*at, frame);
      return row && logged_cell(sheets_.at(at->sheet), *row, at->index).is_blank();
    }
    if (at->op == Op::local) {
      const Slot& slot = slots_[frame + at->index];
      at = slot.term;
      frame = slot.frame;
    } else if (at->op == Op::global) {
      at = &deck_.globals[at->index];
    } else if (at->op == Op::choose) {
      at = &at->operands[evaluate(at->operands[0], frame).truth() ? 1 : 2];
    } else if (at->op == Op::join && at->operands.size() == 1) {
      at = at->operands.data();
    } else {
      return at->type == kText && trim(evaluate(*at, frame).text).empty();
    }
  }
  return false;
}

Value Evaluator::length(const Term& term) const {
  const ir::Stock& stock = deck_.stock;
  const bool down = static_cast<Axis>(term.index) == Axis::y;
  return {term.value.number / (down ? stock.height_mm / stock.y_units : mm_per_unit())};
}

Value Evaluator::global(int index) {
  GlobalSlot& slot = globals_[index];
  if (slot.generation == generation_) {
    cell_log.add_again(slot.cells);
    return slot.value;
  }
  const int outer = cell_log.begin_let();
  const Value value = evaluate(deck_.globals[index]);
  const int cells = cell_log.end_let(outer);
  if (!fault_) slot = {generation_, value, cells};
  return value;
}

Cell Evaluator::logged_cell(const SheetRows& rows, std::size_t row, std::size_t column) {
  const Cell cell = rows.cell(row, column);
  // A total reads every row, and a list of them all would tell nothing.
  if (!cell_log.is_enabled() || !scanned_.empty()) return cell;
  const std::string_view name = rows.sheet().columns[column].name.text;
  const bool is_own = &rows == &rows_ && row == position_->row;
  cell_log.add(
      is_own ? std::string(name) : fmt::format("{}.{}, row {}", rows.sheet().name.text, name, row + 1),
      cell.text());
  return cell;
}

Value Evaluator::read_cell(const SheetRows& rows, std::size_t row, const Term& term) {
  const Column& column = rows.sheet().columns[term.index];
  const Cell cell = logged_cell(rows, row, term.index);
  if (column.fallback && cell.is_blank()) return evaluate(*column.fallback);
  if (column.type == kText) {
    if (const std::string* tagged = cell.tagged()) styled_.add(cell.text(), *tagged);
    return {.text = cell.text()};
  }
  const Result<Value, CellFault> value = rows.parse(cell, term.index);
  if (value) return *value;
  Diagnostic diagnostic = rows.describe(value.error(), row, term.index);
  if (value.error().code == &kEmptyCell) {
    diagnostic.labels.push_back({term.site.place(), "it is read here"});
    diagnostic.hint = fmt::format(
        "fill it in, give the column a default with `= VALUE`, or test `empty([{}])`", column.name.text);
  }
  fail(diagnostic, fmt::format("{}: {}", column.name.text, value.error().message));
  return {};
}

Value Evaluator::built_in(BuiltIn which) {
  const auto of_copy = [&](int number) {
    reads_.copy = true;
    return Value{static_cast<double>(number)};
  };
  switch (which) {
    case BuiltIn::row: reads_.row = true; return {static_cast<double>(position_->row + 1)};
    case BuiltIn::card:
    case BuiltIn::deck_card: return of_copy(position_->number);
    case BuiltIn::project_card: return of_copy(position_->earlier_cards + position_->number);
    case BuiltIn::copy: return of_copy(position_->copy);
    case BuiltIn::deck: return {.text = deck_.name.text};
    case BuiltIn::lang: return {.text = language_};
    case BuiltIn::deck_size: return {static_cast<double>(position_->deck_size)};
    case BuiltIn::bleed: return {deck_.stock.bleed_mm / mm_per_unit()};
    case BuiltIn::safe: return {deck_.stock.safe_mm / mm_per_unit()};
  }
  return {};
}

std::optional<std::size_t> Evaluator::find_row(const Term& cell, Frame frame) {
  const Value which = evaluate(cell.operands[0], frame);
  if (fault_) return std::nullopt;
  if (cell.op == Op::cell) return static_cast<std::size_t>(which.number);
  const SheetRows& rows = sheets_.at(cell.sheet);
  if (const std::optional<std::size_t> row = rows.find(which.text)) return row;
  fail(kBadKey, cell.site,
       fmt::format("no row of {} has the key `{}`", cell.sheet->name.text, abbreviate(which.text)),
       rows.hint_for(which.text));
  return std::nullopt;
}

Value Evaluator::cell(const Term& term, Frame frame) {
  const std::optional<std::size_t> row = find_row(term, frame);
  return row ? read_cell(sheets_.at(term.sheet), *row, term) : Value();
}

Value Evaluator::arithmetic(const Term& term, Frame frame) {
  const double a = evaluate(term.operands[0], frame).number;
  const double b = evaluate(term.operands[1], frame).number;
  const double result = apply(term.op, a, b);
  if (std::isfinite(result)) return {result};
  fail(kNotFinite, term.site, b == 0 ? "division by zero" : "the result is too large");
  return {};
}

bool Evaluator::equal(const Term& term, Frame frame) {
  const Value a = evaluate(term.operands[0], frame);
  const Value b = evaluate(term.operands[1], frame);
  return term.operands[0].type == kText ? a.text == b.text : a.number == b.number;
}

Value Evaluator::join(const Term& term, Frame frame) {
  std::string text;
  std::string tagged;
  std::size_t copied = 0;  // So much of `text` is in `tagged`.
  for (const Term& part : term.operands) {
    const Value value = evaluate(part, frame);
    if (part.type == kNumber) {
      append_padded(text, value.number, part.padding);
    } else {
      check_text_limit(text.size() + value.text.size(), term.site);
      if (fault_) return {};
      if (const std::string_view twin = styled_.tagged(value.text); twin != value.text) {
        tagged.append(text, copied).append(twin);
        copied = text.size() + value.text.size();
      }
      text += value.text;
    }
  }
  const std::string_view plain = arena_.keep(std::move(text));
  if (copied > 0) styled_.add(plain, arena_.keep(std::move(tagged.append(plain.substr(copied)))));
  return {.text = plain};
}

Value Evaluator::member(const Term& term, Frame frame) {
  const std::vector<int> members = members_of(evaluate(term.operands[0], frame), term.operands[0].type);
  return Value::of(std::ranges::count(members, static_cast<int>(evaluate(term.operands[1], frame).number)) >
                   0);
}

Value Evaluator::call(const Term& term, Frame frame) {
  const std::size_t first = arguments_.size();
  for (const Term& operand : term.operands) {
    const Value argument = evaluate(operand, frame);
    arguments_.push_back(argument);
    text_read_ += argument.text.size();
  }
  if (text_read_ > kMaxTextRead)
    fail(kFaceTooLarge, term.site,
         fmt::format("this face's functions read more than the limit of {} MiB of text", kMaxTextRead >> 20));
  Call call{std::span(arguments_).subspan(first), arena_, mm_per_unit()};
  const Value result = fault_ ? Value() : term.function->run(call);
  if (!styled_.empty() && !fault_ && term.type == kText)
    call_with_tags(term, std::span(arguments_).subspan(first), result.text);
  arguments_.resize(first);
  if (call.fault != nullptr) fail(*call.fault, term.site, call.message);
  if (!std::isfinite(result.number))
    fail(kNotFinite, term.site, fmt::format("`{}` has no finite result", term.function->name));
  check_text_limit(0, term.site);
  return fault_ ? Value() : result;
}

void Evaluator::call_with_tags(const Term& term, std::span<Value> arguments, std::string_view plain) {
  bool has_runs = false;
  for (Value& argument : arguments) {
    const std::string_view twin = styled_.tagged(argument.text);
    has_runs |= std::exchange(argument.text, twin) != twin;
  }
  if (!has_runs) return;
  Call call{arguments, arena_, mm_per_unit()};
  if (const std::string_view tagged = term.function->run(call).text; is_twin(plain, tagged))
    styled_.add(plain, tagged);
}

void Evaluator::check_text_limit(std::size_t more, Site site) {
  if (arena_.text_bytes() + more <= kMaxTextBytes) return;
  fail(kFaceTooLarge, site, fmt::format("this face computes more than {} MiB of text", kMaxTextBytes >> 20));
}

std::string_view Evaluator::keep(std::string text, Site site) {
  check_text_limit(text.size(), site);
  return fault_ ? std::string_view() : arena_.keep(std::move(text));
}

Diagnostic Evaluator::describe(const Code& code, Site site, const std::string& message,
                               std::string hint) const {
  const auto [sheet, row] =
      innermost_.sheet != nullptr ? innermost_ : ScannedRow{deck_.sheet, static_cast<int>(position_->row)};
  Diagnostic diagnostic =
      diagnose(code, site.place(), fmt::format("row {} of {}: {}", row + 1, sheet->name.text, message),
               std::move(hint));
  diagnostic.row = row + 1;
  return diagnostic;
}

void Evaluator::fail(const Diagnostic& diagnostic, std::string message) {
  fault_ = {diagnostic.code, std::move(message)};
  cause_ = diagnostic;
  report_.add(diagnostic);
}

void Evaluator::fail(const Code& code, Site site, const std::string& message, std::string hint) {
  if (!fault_) fail(describe(code, site, message, std::move(hint)), message);
}

void Evaluator::warn(const Code& code, Site site, const std::string& message, std::string hint) {
  // The warning names the row, so no other row can reuse this result.
  reads_.row = true;
  if (!fault_) report_.add(describe(code, site, message, std::move(hint)));
}

}  // namespace cardlathe::goblin
