// What reads a sheet as a whole: `rows`, `count`, `sum`, `sorted`, pages, and `[row.column]`.
#include "base/suggest.h"
#include "frontend/goblin/check/expression_checker.h"
#include "frontend/goblin/functions.h"

namespace cardlathe::goblin {
namespace {

using Op = Term::Op;

Term around(Op op, Type type, Site site, Term operand) {
  Term term{op, type, site};
  term.operands.push_back(std::move(operand));
  return term;
}

bool is_scan(const Term& term) { return term.op == Op::select || term.op == Op::sort || term.op == Op::sum; }

bool is_variable(const Term& term) { return term.op == Op::local || term.op == Op::global; }

// Whether its value can differ from one run of the scan at `level` to the next.
bool is_input(const Term& term, int level) {
  if (term.op == Op::scanned) return term.index < level;
  if (term.op == Op::blank) return is_variable(term.operands[0]) || term.operands[0].op == Op::column;
  return is_variable(term) || term.op == Op::column || term.op == Op::loop || term.op == Op::built_in ||
         term.op == Op::box;
}

bool compares_with_itself(const Term& term, int level) {
  const auto is_scanned_cell = [&](const Term& side) {
    return side.op == Op::cell && side.operands[0].op == Op::scanned && side.operands[0].index == level;
  };
  return term.type == kBool && term.operands.size() == 2 &&
         std::ranges::all_of(term.operands, is_scanned_cell) &&
         term.operands[0].index == term.operands[1].index;
}

}  // namespace

Sheet* ExpressionChecker::use_sheet(const Expr& word) {
  Sheet* sheet = symbols_.need_sheet({word.name, word.site});
  if (sheet != nullptr && (card_.reached || user_ != &symbols_.root)) user_->needs.push_back(&sheet->usage);
  return sheet;
}

Term ExpressionChecker::rows_call(const Expr& expr, const Function& function, const Setting& setting) {
  if (setting.kind == Setting::Kind::constant) {
    report_.add(kWrongType, expr.site, "a default is a constant, so it cannot read a sheet");
    return failed(expr.site);
  }
  const Expr& first = expr.operands[0];
  const bool only_counts = expr.name == "count" && expr.operands.size() == 1;
  if (const std::optional<int> deck =
          only_counts && first.kind == Expr::Kind::word ? symbols_.find_card(first.name) : std::nullopt) {
    deck_size_use_ = expr.site;
    return {.op = Op::deck_size, .type = kNumber, .site = expr.site, .index = *deck};
  }
  Term rows = rows_argument(first, setting);
  if (only_counts && rows.type.is_collection()) return around(Op::size, kNumber, expr.site, std::move(rows));
  if (!rows.type.is_rows()) {
    if (!rows.type.is_unknown())
      report_.add(kWrongType, first.site, "`{}` takes a Sheet or rows first, but this is {}", expr.name,
                  rows.type.name());
    return failed(expr.site);
  }
  if (function.run != nullptr) {
    const Type result = function.result == kRows ? rows.type : function.result;
    Term term = around(Op::call, result, expr.site, std::move(rows));
    term.function = &function;
    for (const Expr& number : std::span(expr.operands).subspan(1))
      term.operands.push_back(require(number, kNumber, fmt::format("`{}`", expr.name), setting));
    return term;
  }
  if (expr.operands.size() > 1) rows = scan(expr, std::move(rows), setting);
  return expr.name == "count" ? around(Op::size, kNumber, expr.site, std::move(rows)) : std::move(rows);
}

Term ExpressionChecker::rows_argument(const Expr& expr, const Setting& setting) {
  if (expr.kind != Expr::Kind::word) return infer(expr, std::nullopt, setting);
  const Sheet* sheet = use_sheet(expr);
  if (sheet == nullptr) return failed(expr.site);
  return {.op = Op::all_rows,
          .type = {.kind = Type::Kind::rows, .sheet = sheet},
          .site = expr.site,
          .sheet = sheet};
}

Term ExpressionChecker::scan(const Expr& call, Term rows, const Setting& setting) {
  const Type listed = rows.type;
  const Scan scan{listed.sheet, setting.scan != nullptr ? setting.scan->level + 1 : 0, setting.scan};
  Setting inside = setting;
  inside.scan = &scan;
  const Op op = call.name == "sum" ? Op::sum : call.name == "sorted" ? Op::sort : Op::select;
  const Expr& written = call.operands[1];
  const Term each = op == Op::sort ? infer(written, std::nullopt, inside)
                                   : require(written, op == Op::sum ? kNumber : kBool,
                                             fmt::format("`{}`", call.name), inside);
  if (op == Op::sort && !each.type.fits(kNumber) && each.type != kText && each.type != kBool &&
      !each.type.is_enum())
    report_.add(kWrongType, written.site,
                "`sorted` takes a Number, Text, a case or a Bool as its key, but this is {}",
                each.type.name());

  Term term = around(op, op == Op::sum ? kNumber : listed, call.site, std::move(rows));
  term.index = scan.level;
  term.sheet = scan.sheet;
  term.operands.push_back(each);
  if (!note_inputs(each, term) && std::ranges::any_of(std::span(term.operands).subspan(2), is_variable)) {
    report_
        .add(kRowUnread, written.site, "this reads no cell of `{}`, so it is the same for every row",
             scan.sheet->name.text)
        .hint = "a let or a parameter keeps the card's own value; name the columns here";
  }
  return term;
}

// Adds to the scan's operands, and says whether `part` reads the scanned row.
bool ExpressionChecker::note_inputs(const Term& part, Term& scan) {
  if (is_input(part, scan.index)) {
    scan.operands.push_back(part);
    return false;
  }
  if (compares_with_itself(part, scan.index)) {
    const std::string_view column = scan.sheet->columns[part.operands[0].index].name.text;
    report_
        .add(kSelfCompared, part.site, "both sides read `{}` in the same row of `{}`", column,
             scan.sheet->name.text)
        .hint = fmt::format("for the card's own, write `let mine: [{}]` and compare with `[mine]`", column);
  }
  bool reads_row = part.op == Op::scanned && part.index == scan.index;
  for (const Term& operand : std::span(part.operands).first(is_scan(part) ? 2 : part.operands.size()))
    reads_row = note_inputs(operand, scan) || reads_row;
  return reads_row;
}

std::optional<Term> ExpressionChecker::scanned_reference(const Expr& expr, const Setting& setting) {
  const auto cell_in = [&](const Scan& scan) {
    return cell_of({.op = Op::scanned,
                    .type = {.kind = Type::Kind::row, .sheet = scan.sheet},
                    .site = expr.site,
                    .index = scan.level},
                   expr, expr.site);
  };
  for (const Scan* scan = setting.scan; scan != nullptr; scan = scan->outer) {
    if (scan->sheet->find(expr.name)) return cell_in(*scan);
  }
  return setting.scan != nullptr && expr.name == "row" ? std::optional(cell_in(*setting.scan)) : std::nullopt;
}

Term ExpressionChecker::cell_of(Term row, const Expr& column, Site site) {
  if (row.type.is_unknown()) return failed(site);
  if (!row.type.is_row()) {
    report_.add(kWrongType, site, "only a row has columns, but this is {}", row.type.name()).hint =
        row.op == Op::built_in ? fmt::format("the card's own cell is `[{}]`", column.name)
                               : "`ForEach: rows(Sheet) as item, i` gives rows";
    return failed(site);
  }
  const Sheet& sheet = *row.type.sheet;
  const std::optional<int> index = sheet.find(column.name);
  if (!index && column.name == "row") return around(Op::row_number, kNumber, site, std::move(row));
  if (!index) {
    const bool is_virtual = std::ranges::count(sheet.virtual_columns, column.name,
                                               [](const Column& c) { return c.name.text; }) > 0;
    report_.add(kUnknownName, column.site, "no column `{}` in `{}`", column.name, sheet.name.text).hint =
        is_virtual ? "a virtual column only fills the manifest"
                   : choice_hint(column.name, sheet.column_names());
    return failed(site);
  }
  Term cell = around(Op::cell, sheet.columns[*index].type, site, std::move(row));
  cell.index = *index;
  cell.sheet = &sheet;
  return cell;
}

}  // namespace cardlathe::goblin
