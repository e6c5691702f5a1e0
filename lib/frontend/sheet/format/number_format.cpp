#include "frontend/sheet/format/number_format.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "frontend/sheet/format/figures.h"

namespace cardlathe::sheet {
namespace {

using Kind = Token::Kind;

// Excel's own limit. A longer code is damage, and would multiply the text of every cell.
constexpr std::size_t kLongestCode = 255;

constexpr std::pair<std::uint32_t, std::string_view> kBuiltIn[] = {{1, "0"},
                                                                   {2, "0.00"},
                                                                   {3, "#,##0"},
                                                                   {4, "#,##0.00"},
                                                                   {5, "$#,##0;($#,##0)"},
                                                                   {6, "$#,##0;($#,##0)"},
                                                                   {7, "$#,##0.00;($#,##0.00)"},
                                                                   {8, "$#,##0.00;($#,##0.00)"},
                                                                   {9, "0%"},
                                                                   {10, "0.00%"},
                                                                   {11, "0.00E+00"},
                                                                   {12, "# ?/?"},
                                                                   {13, "# ?\?/??"},
                                                                   {14, "yyyy-mm-dd"},
                                                                   {15, "d-mmm-yy"},
                                                                   {16, "d-mmm"},
                                                                   {17, "mmm-yy"},
                                                                   {18, "h:mm AM/PM"},
                                                                   {19, "h:mm:ss AM/PM"},
                                                                   {20, "h:mm"},
                                                                   {21, "h:mm:ss"},
                                                                   {22, "yyyy-mm-dd h:mm"},
                                                                   {32, "h:mm"},
                                                                   {33, "h:mm:ss"},
                                                                   {37, "#,##0;(#,##0)"},
                                                                   {38, "#,##0;(#,##0)"},
                                                                   {39, "#,##0.00;(#,##0.00)"},
                                                                   {40, "#,##0.00;(#,##0.00)"},
                                                                   {41, "#,##0;(#,##0);-"},
                                                                   {42, "$#,##0;$(#,##0);$-"},
                                                                   {43, "#,##0.00;(#,##0.00);-"},
                                                                   {44, "$#,##0.00;$(#,##0.00);$-"},
                                                                   {45, "mm:ss"},
                                                                   {46, "[h]:mm:ss"},
                                                                   {47, "mm:ss.0"},
                                                                   {48, "##0.0E+0"},
                                                                   {56, "m-d"}};

bool is_only(const Section& section, Kind kind) {
  return section.has(kind) && std::ranges::all_of(section.tokens, [&](const Token& token) {
           return token.kind == kind || trim(token.text).empty();
         });
}

void trim_from(std::string& text, std::size_t begin) {
  while (text.size() > begin && text.back() == ' ') text.pop_back();
  text.erase(begin, text.find_first_not_of(' ', begin) - begin);
}

}  // namespace

NumberFormat::NumberFormat(std::string_view code)
    : sections_(parse_sections(code.empty() || count_code_points(code) > kLongestCode ? "General" : code)) {
  constexpr std::size_t kForNumbers = 3;
  if (sections_.size() > kForNumbers || sections_.back().has(Kind::text)) {
    sections_.resize(std::min(sections_.size(), kForNumbers + 1));
    if (!is_only(sections_.back(), Kind::text) && !sections_.back().has(Kind::general))
      text_section_ = sections_.back();
    sections_.pop_back();
  }
  if (sections_.empty()) sections_ = parse_sections("General");
  is_general_ = sections_.size() == 1 && is_only(sections_[0], Kind::general);
  // Sections with no condition of their own are for positive numbers, negative ones, and the rest.
  if (sections_.size() > 1 && !sections_[1].condition && (sections_.size() > 2 || !sections_[0].condition))
    sections_[1].condition = {.below = true};
  if (sections_.size() > 1 && !sections_[0].condition)
    sections_[0].condition = {.equal = sections_.size() == 2, .above = true};
}

Look NumberFormat::append(std::string& text, double value, Epoch epoch) const {
  const auto section = std::ranges::find_if(
      sections_, [&](const Section& one) { return !one.condition || one.condition->holds(value); });
  if (section == sections_.end()) {
    append_general(text, value);
    return Look::figure;
  }
  // A section for negative numbers alone spells their sign itself.
  if (section->condition && section->condition->is_for_negatives()) value = std::abs(value);
  const std::size_t begin = text.size();
  if (!section->is_date_or_time()) {
    const bool is_more_than_zero = append_figure(text, *section, std::abs(value));
    trim_from(text, begin);
    if (value < 0 && is_more_than_zero && text.size() > begin) text.insert(begin, 1, '-');
    return Look::figure;
  }
  if (!append_date(text, *section, value, epoch)) append_general(text, value);
  trim_from(text, begin);
  if (!section->is_date()) return Look::figure;
  return section->has(Kind::day) && section->has(Kind::month) && !section->has(Kind::year)
             ? Look::day_and_month
             : Look::date;
}

std::string NumberFormat::applied_to(std::string_view text) const {
  std::string shown;
  for (const Token& token : text_section_->tokens) shown += token.kind == Kind::text ? text : token.text;
  trim_from(shown, 0);
  return shown;
}

std::string_view built_in_format(std::uint32_t id) {
  const auto* found = std::ranges::find(kBuiltIn, id, [](const auto& row) { return row.first; });
  if (found != std::end(kBuiltIn)) return found->second;
  const bool is_east_asian_date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return is_east_asian_date ? "yyyy-mm-dd" : "General";
}

}  // namespace cardlathe::sheet
