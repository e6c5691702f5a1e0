#include "render/manifest.h"

#include <map>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/sheet/csv.h"

namespace cardlathe::render {
namespace {

bool runs_as_formula(std::string_view text) {
  constexpr std::string_view kLeads = "=+-@";
  const std::string_view trimmed = trim(text);
  return text.starts_with('\t') || text.starts_with('\r') ||
         (!trimmed.empty() && kLeads.find(trimmed.front()) != std::string_view::npos);
}

bool is_number(std::string_view text) { return parse_number(replace_all(trim(text), ",", ".")).has_value(); }

}  // namespace

Manifest::Manifest(const ir::Project& project, std::vector<std::string> extra_columns, bool raw)
    : columns_(project.columns), extra_columns_(std::move(extra_columns)), raw_(raw) {}

std::string Manifest::header() const {
  std::vector<std::string> names = columns_;
  names.insert(names.end(), extra_columns_.begin(), extra_columns_.end());
  return sheet::csv_record(names, sheet::kRfc4180);
}

std::string Manifest::record(const ir::Card& card, std::span<const std::string> extra_fields) {
  const std::vector<ir::Column>& own = card.deck->columns;
  if (card.deck != deck_) {
    deck_ = card.deck;
    field_of_column_.clear();
    std::map<std::string_view, std::size_t> field_of_name;
    for (std::size_t field = 0; field < own.size(); ++field) field_of_name.emplace(own[field].name, field);
    for (const std::string& name : columns_)
      field_of_column_.push_back(field_of_name.try_emplace(name, own.size()).first->second);
  }
  std::vector<std::string> cells;
  const auto append = [&](std::string_view text, bool number) {
    const bool guard = !raw_ && runs_as_formula(text) && !(number && is_number(text));
    cells.emplace_back(guard ? "'" : "").append(text);
  };
  for (const std::size_t field : field_of_column_) {
    const bool present = field < own.size() && field < card.fields.size();
    append(present ? std::string_view(card.fields[field]) : "", present && own[field].number);
  }
  for (const std::string& text : extra_fields) append(text, false);
  return sheet::csv_record(cells, sheet::kRfc4180);
}

}  // namespace cardlathe::render
