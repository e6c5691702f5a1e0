#include "frontend/sheet/doubts.h"

#include <unicode/uchar.h>

#include <cmath>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/faults.h"
#include "frontend/sheet/names.h"

namespace cardlathe::sheet {
namespace {

constexpr std::string_view kStatHeaders[] = {
    "pt",      "powertoughness",  "power",         "pow",          "toughness", "tough",
    "loyalty", "startingloyalty", "defense",       "defence",      "stat",      "stats",
    "attack",  "health",          "atk",           "def",          "hp",        "atkdef",
    "atkhp",   "attackdefense",   "attackdefence", "attackhealth", "cost",      "manacost",
    "players", "range",           "damage"};

// `0/1`, `2-4` or `*/3`.
bool is_pair_of_stats(std::string_view text) {
  const auto is_stat = [](std::string_view side) {
    return !side.empty() && side.size() <= 2 && side.find_first_not_of("0123456789*Xx") == side.npos;
  };
  const std::size_t mark = text.find_first_of("/-");
  return mark != text.npos && is_stat(text.substr(0, mark)) && is_stat(text.substr(mark + 1));
}

bool holds_stats(const Sheet& sheet, std::size_t column) {
  const std::string key = name_key(sheet.header(column), Matching::letters_and_digits);
  if (std::ranges::count(kStatHeaders, key.starts_with("back") ? key.substr(4) : key) > 0) return true;
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    if (!sheet.holds_number(row, column) && is_pair_of_stats(trim(sheet.cell(row, column)))) return true;
  }
  return false;
}

// `2-Feb`, the look that Excel gives a typed `2/2` of its own accord.
bool has_automatic_look(std::string_view text) {
  const std::size_t dash = text.find_first_not_of("0123456789");
  return dash > 0 && dash <= 2 && text[dash] == '-' && text.size() == dash + 4;
}

// One message stands for all the cells of the column that are like it.
bool report(const Sheet& sheet, std::size_t column, const std::vector<std::size_t>& rows,
            Diagnostic diagnostic, Diagnostics& diagnostics) {
  if (rows.size() > 1) diagnostic.message += fmt::format("; the column has {} more like it", rows.size() - 1);
  diagnostic.place = sheet.place(rows[0], column);
  diagnostic.row = static_cast<int>(rows[0]) + 1;
  diagnostic.field = sheet.header(column);
  return diagnostics.add(std::move(diagnostic)).severity == Severity::warning;
}

bool report_dates(const Sheet& sheet, std::size_t column, const std::vector<std::size_t>& rows,
                  Severity severity, Diagnostics& diagnostics) {
  if (rows.empty()) return true;
  return report(
      sheet, column, rows,
      {.code = kTurnedToDate,
       .severity = severity,
       .message = fmt::format("`{}` under `{}` is a date: spreadsheets turn a typed `2/2` or `1-3` into one",
                              abbreviate(sheet.cell(rows[0], column)), abbreviate(sheet.header(column))),
       .hint =
           fmt::format("format the column as Text, and type the value again{}",
                       severity == Severity::warning ? "; if a date is meant, give it another format" : "")},
      diagnostics);
}

// A number with a currency sign, a percent sign or thousands separators.
bool is_dressed_figure(std::string_view text) {
  if (std::ranges::any_of(text, is_ascii_letter)) return false;
  std::string bare;
  bool has_sign = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t c = next_code_point(text, offset);
    if (c == '%' || u_charType(static_cast<UChar32>(c)) == U_CURRENCY_SYMBOL) {
      has_sign = true;
    } else if (c < 0x80 && std::string_view("0123456789.,+-").find(static_cast<char>(c)) != text.npos) {
      bare += static_cast<char>(c);
    } else if (u_isUWhiteSpace(static_cast<UChar32>(c)) == 0) {
      return false;
    }
  }
  const std::size_t mark = bare.find_first_of(".,");
  const bool is_grouped = mark != bare.npos && may_be_thousands(std::string_view(bare).substr(0, mark + 4)) &&
                          text.find(' ') == text.npos && !parse_number(bare);
  return is_grouped || (has_sign && std::ranges::any_of(bare, is_digit));
}

bool check_thousands(const Sheet& sheet, std::size_t column, Diagnostics& diagnostics) {
  const char separator = sheet.contents().separator;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    if (sheet.holds_number(row, column)) continue;
    const std::string_view text = trim(sheet.cell(row, column));
    if (may_be_thousands(text)) {
      // Beside commas a point is nearly always decimal, so only a needless last zero gives cause for doubt.
      if (sheet.to_number(text) && (separator != ',' || text.ends_with('0'))) rows.push_back(row);
    } else if (separator != ';' && text.find('.') != text.npos && parse_number(text)) {
      return true;  // The point is this column's decimal mark.
    }
  }
  if (rows.empty()) return true;
  const std::string_view text = trim(sheet.cell(rows[0], column));
  const std::string whole = std::string(text).erase(text.size() - 4, 1);
  const std::string small = number_text(*sheet.to_number(text));
  return report(
      sheet, column, rows,
      {.code = kMayBeThousands,
       .severity = separator == ',' ? Severity::warning : Severity::error,
       .message =
           fmt::format("`{}` under `{}` {} {}, but may mean {}", text, abbreviate(sheet.header(column)),
                       separator == ',' ? "is read as" : "could be", small, whole),
       .hint = fmt::format("write `{}` or `{}`", whole, may_be_thousands(small) ? small + '0' : small)},
      diagnostics);
}

}  // namespace

bool may_be_thousands(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.size() < 5 || text.size() > 7 || text[0] == '0') return false;
  const char mark = text[text.size() - 4];
  return (mark == '.' || mark == ',') && std::ranges::count_if(text, is_digit) + 1 == std::ssize(text);
}

bool is_date(const Sheet& sheet, std::size_t row, std::size_t column) {
  const auto dates = sheet.contents().dates.find(column);
  return dates != sheet.contents().dates.end() &&
         std::ranges::binary_search(dates->second, row, {}, &DateCell::row);
}

bool check_dates(const Sheet& sheet, Diagnostics& diagnostics) {
  bool sound = true;
  for (const auto& [column, dates] : sheet.contents().dates) {
    const bool certain = holds_stats(sheet, column);
    std::vector<std::size_t> rows;
    for (const DateCell& date : dates) {
      // Google Sheets goes on showing `2/2`, which is then the text that was meant.
      const std::string_view shown = sheet.cell(date.row, column);
      if (certain ? !is_pair_of_stats(shown) : date.lacks_year && has_automatic_look(shown))
        rows.push_back(date.row);
    }
    sound &= report_dates(sheet, column, rows, certain ? Severity::error : Severity::warning, diagnostics);
  }
  return sound;
}

bool check_numbers(const Sheet& sheet, std::size_t column, Diagnostics& diagnostics) {
  std::vector<std::size_t> rows;
  if (const auto dates = sheet.contents().dates.find(column); dates != sheet.contents().dates.end()) {
    bool has_plain_number = false;
    for (std::size_t row = 0; row < sheet.row_count() && !has_plain_number; ++row)
      has_plain_number = !sheet.is_blank(row, column) && sheet.cell(row, column) == sheet.value(row, column);
    for (const DateCell& date : dates->second) {
      if (date.lacks_year || has_plain_number) rows.push_back(date.row);
    }
  }
  return report_dates(sheet, column, rows, Severity::error, diagnostics) &&
         check_thousands(sheet, column, diagnostics);
}

bool check_figures(const Sheet& sheet, std::size_t column, Severity if_all_dressed,
                   Diagnostics& diagnostics) {
  std::vector<std::size_t> errors;
  std::vector<std::size_t> dressed;
  bool has_number = false;
  for (std::size_t row = 0; row < sheet.row_count(); ++row) {
    const std::string_view text = trim(sheet.cell(row, column));
    if (sheet.holds_number(row, column) || sheet.to_number(text)) {
      has_number = true;
    } else if (is_formula_error(text)) {
      errors.push_back(row);
    } else if (is_dressed_figure(text)) {
      dressed.push_back(row);
    }
  }
  const auto complain = [&](const std::vector<std::size_t>& rows, Diagnostic diagnostic) {
    if (rows.empty()) return true;
    diagnostic.message = fmt::format("`{}` under `{}` is {}", abbreviate(sheet.cell(rows[0], column)),
                                     abbreviate(sheet.header(column)), diagnostic.message);
    return report(sheet, column, rows, std::move(diagnostic), diagnostics);
  };
  return complain(errors, {.code = kNoCellValue,
                           .message = "a formula error",
                           .hint = "correct the formula and save the sheet again"}) &&
         complain(dressed, {.code = kDressedFigure,
                            .severity = has_number ? Severity::error : if_all_dressed,
                            .message = "text, not a number",
                            .hint = "leave out currency signs, percent signs and thousands separators"}) &&
         check_thousands(sheet, column, diagnostics);
}

std::optional<std::size_t> first_difference(const Sheet& one, const Sheet& other) {
  const auto agree = [&](std::size_t row, std::size_t column) {
    const std::string_view text = one.cell(row, column);
    const std::string_view rival = other.cell(row, column);
    if (text == rival) return true;
    // A CSV export may hold a number's value in place of its look, and spell truth its own way.
    if (!one.holds_number(row, column) && !other.holds_number(row, column))
      return (rival == "TRUE" || rival == "FALSE") && ascii_lower(text) == ascii_lower(rival);
    const std::optional<double> number = one.to_number(one.value(row, column));
    const std::optional<double> rival_number = other.to_number(other.value(row, column));
    return number && rival_number && std::abs(*number - *rival_number) <= 1e-14 * std::abs(*number);
  };
  const std::size_t rows = std::min(one.row_count(), other.row_count());
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < one.column_count(); ++column) {
      if (!agree(row, column)) return row;
    }
  }
  return one.row_count() == other.row_count() ? std::nullopt : std::optional(rows);
}

}  // namespace cardlathe::sheet
