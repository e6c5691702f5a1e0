#include "frontend/sheet/total_row.h"

#include <cmath>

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

bool is_label(std::string_view text) {
  return std::ranges::count(kLabels, name_key(text, Matching::letters_and_digits)) > 0;
}

// Of at least `least` numbers above it.
bool is_sum(const Sheet& sheet, std::size_t column, std::size_t least) {
  const std::size_t last = sheet.row_count() - 1;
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

}  // namespace

LastRow check_total_row(const Sheet& sheet, const Record& last, Diagnostics& diagnostics) {
  if (sheet.row_count() < 2) return LastRow::card;
  const Texts& texts = sheet.contents().texts;
  std::vector<std::string_view> words;
  bool has_number = false;
  for (const Field& field : last.fields) {
    const std::string_view text = trim(texts[field.text]);
    const bool is_number = field.is_number || sheet.to_number(text);
    has_number = has_number || is_number;
    if (!is_number && !text.empty() && !field.from_above) words.push_back(text);
  }
  if (!has_number || !(words.empty() || is_label(words[0]))) return LastRow::card;
  const std::size_t row = sheet.row_count() - 1;
  bool adds_up = false;
  bool has_gap = false;
  for (std::size_t column = 0; column < sheet.column_count(); ++column) {
    adds_up = adds_up || is_sum(sheet, column, words.empty() ? 3 : 1);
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
