// Shows a workbook's value as its cell's number format says. Where Excel follows the reader's locale, the
// spelling is fixed: docs/reference/sheet-files.md lists it.
#pragma once

#include "frontend/sheet/format/dates.h"

namespace cardlathe::sheet {

// What a number is shown as. Spreadsheets make a `day_and_month` of a typed `2/2`.
enum class Look : std::uint8_t { figure, date, day_and_month };

class NumberFormat {
 public:
  explicit NumberFormat(std::string_view code = "General");

  bool is_general() const { return is_general_; }
  bool changes_text() const { return text_section_.has_value(); }
  // Without the spaces that line a column up.
  Look append(std::string& text, double value, Epoch epoch) const;
  // Only if changes_text().
  std::string applied_to(std::string_view text) const;

 private:
  std::vector<Section> sections_;  // For numbers.
  std::optional<Section> text_section_;
  bool is_general_ = false;
};

// The code of a format that a workbook gives only by its number.
std::string_view built_in_format(std::uint32_t id);

}  // namespace cardlathe::sheet
