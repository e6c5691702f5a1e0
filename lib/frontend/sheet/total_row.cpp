#include "frontend/sheet/total_row.h"

#include <cmath>
#include <ranges>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/names.h"

namespace cardlathe::sheet {
namespace {

constexpr std::string_view kLabels[] = {
    "total",  "totals",    "grandtotal", "subtotal", "totalcards", "totalcount", "sum",  "summe",
    "gesamt", "insgesamt", "totaux",     "somme",    "totale",     "totales",    "suma", "totaal",
    "razem",  "итого",     "всего",      "合計",     "合计",       "总计"};

constexpr std::string_view kFillers[] = {"card",  "cards",  "cartes", "cartas",   "karten", "deck",  "set",
                                         "count", "copies", "qty",    "quantity", "number", "grand", "sub",
                                         "all",   "in",     "of",     "the",      "de"};
// An average or a note often follows a total.
constexpr std::size_t kClosingRows = 4;

// `Total`, `Total cards in deck` or `Total: 54`, and not `Total War`.
bool is_label(std::string_view text) {
  bool says_total = false;
  for (const std::string_view word : split(text, " ")) {
    std::string key = name_key(word, Matching::letters_and_digits);
    std::erase_if(key, is_digit);
    if (std::ranges::count(kLabels, key) > 0) {
      says_total = true;
    } else if (!key.empty() && std::ranges::count(kFillers, key) == 0) {
      return false;
    }
  }
  return says_total;
}

// Of at least `least` numbers above it.
bool is_sum(const Sheet& sheet, std::size_t last, std::size_t column, std::size_t least) {
  const double total = sheet.to_number(sheet.value(last, column)).value_or(0);
  if (total == 0) return false;
  double sum = 0;
  std::size_t terms = 0;
  for (std::size_t row = 0; row < last; ++row) {
    const double term = sheet.to_number(sheet.value(row, column)).value_or(0);
    sum += term;
    terms += term != 0 ? 1 : 0;
  }
  return terms >= least && std::abs(sum - total) <= 1e-9 * std::abs(total);
}

void warn_of_earlier_total(const Sheet& sheet, Diagnostics& diagnostics) {
  const std::size_t last = sheet.row_count() - 1;
  const auto columns = std::views::iota(std::size_t{0}, sheet.column_count());
  for (std::size_t row = last - std::min(last, kClosingRows); row < last; ++row) {
    const auto label =
        std::ranges::find_if(columns, [&](std::size_t at) { return is_label(sheet.cell(row, at)); });
    if (label == columns.end() ||
        std::ranges::none_of(columns, [&](std::size_t at) { return is_sum(sheet, row, at, 2); }))
      continue;
    diagnostics
        .warning(kTotalRow, sheet.place(row, *label),
                 "the row `{}` adds up the rows above, but is read like any other",
                 abbreviate(trim(sheet.cell(row, *label))))
        .hint = "move it and the rows under it above the header, or to another tab";
  }
}

}  // namespace

LastRow check_total_row(const Sheet& sheet, const Record& last, Diagnostics& diagnostics) {
  if (sheet.row_count() < 2) return LastRow::card;
  warn_of_earlier_total(sheet, diagnostics);
  const Texts& texts = sheet.contents().texts;
  std::vector<std::string_view> words;
  bool has_number = false;
  for (const Field& field : last.fields) {
    const std::string_view text = trim(texts[field.text]);
    const bool is_number = field.is_number || sheet.to_number(text);
    has_number = has_number || is_number || std::ranges::any_of(text, is_digit);
    if (!is_number && !text.empty() && !field.from_above) words.push_back(text);
  }
  if (!has_number || !(words.empty() || is_label(words[0]))) return LastRow::card;
  const std::size_t row = sheet.row_count() - 1;
  bool adds_up = false;
  bool has_gap = false;
  for (std::size_t column = 0; column < sheet.column_count(); ++column) {
    adds_up = adds_up || is_sum(sheet, row, column, words.empty() ? 3 : 1);
    has_gap = has_gap || (sheet.is_blank(row, column) && !sheet.is_blank(row - 1, column));
  }
  const Place place = sheet.contents().place(last.origin, kAbsent, "");
  if (words.size() == 1 && adds_up) {
    diagnostics
        .warning(kTotalRow, place, "the last row, `{}`, adds up the rows above, so it is left out",
                 abbreviate(words[0]))
        .hint = "move the total above the header, or to another tab";
    return LastRow::total;
  }
  if (!words.empty() || (adds_up && has_gap)) {
    diagnostics
        .warning(kTotalRow, place, "the last row{} looks like a total, but is read like any other",
                 words.empty() ? "" : fmt::format(", `{}`,", abbreviate(words[0])))
        .hint = "move a total above the header, or to another tab; move a card further up";
  }
  return LastRow::card;
}

}  // namespace cardlathe::sheet
