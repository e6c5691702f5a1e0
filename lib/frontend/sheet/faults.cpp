#include "frontend/sheet/faults.h"

#include "base/strings.h"
#include "frontend/sheet/codes.h"

namespace cardlathe::sheet {

bool is_formula_error(std::string_view text) {
  constexpr std::string_view kErrors[] = {
      "#DIV/0!",  "#N/A",   "#NAME?",    "#NULL!", "#NUM!",   "#REF!",    "#VALUE!", "#SPILL!",  "#CALC!",
      "#ERROR!",  "#WERT!", "#BEZUG!",   "#NV",    "#ZAHL!",  "#VALEUR!", "#NOM?",   "#NOMBRE!", "#¡DIV/0!",
      "#¡VALOR!", "#¡REF!", "#¿NOMBRE?", "#N/D",   "#VALOR!", "#VALORE!", "#RIF!"};
  if (text.starts_with("Err:5")) return text.size() == 7 && is_digit(text[5]) && is_digit(text[6]);
  return text.starts_with('#') && std::ranges::count(kErrors, text) > 0;
}

Diagnostic describe_fault(const Contents& contents, const Record& record, const Field& field) {
  const std::string_view text = contents.texts[field.text];
  const std::string address = cell_address(record.origin, field.position);
  const auto error = [&](const char* code, std::string message, std::string hint) {
    return Diagnostic{code, Severity::error, std::move(message),
                      contents.place(record.origin, field.position, text), std::move(hint)};
  };
  switch (field.fault) {
    case Fault::unclosed_quote:
      return error(kBadQuote, "the quote that opens this cell is never closed",
                   "end the cell with `\"`, and write each quote inside it as `\"\"`");
    case Fault::text_after_quote:
      return error(kBadQuote, "text follows the quote that closes this cell",
                   "quote the whole cell, and write each quote inside it as `\"\"`");
    case Fault::too_many_columns:
      return error(kOverLimit, fmt::format("this row is over the limit of {} columns", kMaxColumns), "");
    case Fault::uncalculated_formula:
      return error(kNoCellValue, fmt::format("the formula in cell {} was saved without its value", address),
                   "open the workbook in a spreadsheet program and save it again");
    default:
      return error(kNoCellValue,
                   fmt::format("cell {} holds the formula error `{}`", address, abbreviate(text)),
                   "correct the formula and save the workbook again");
  }
}

}  // namespace cardlathe::sheet
