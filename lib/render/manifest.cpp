#include "render/manifest.h"

#include <map>

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::render {
namespace {

bool runs_as_formula(std::string_view text) {
  constexpr std::string_view kLeads = "=+-@";
  const std::string_view trimmed = trim(text);
  return text.starts_with('\t') || text.starts_with('\r') ||
         (!trimmed.empty() && kLeads.find(trimmed.front()) != std::string_view::npos);
}

bool is_number(std::string_view text) { return parse_number(replace_all(trim(text), ",", ".")).has_value(); }

void append_field(std::string& record, std::string_view text, bool guard) {
  const bool quoted = text.find_first_of("\",\r\n") != std::string_view::npos;
  if (quoted) record += '"';
  if (guard) record += '\'';
  if (quoted) {
    record += replace_all(text, "\"", "\"\"") + '"';
  } else {
    record += text;
  }
  record += ',';
}

std::string finish(std::string record) {
  if (!record.empty()) record.pop_back();
  record += "\r\n";
  return record;
}

}  // namespace

Manifest::Manifest(const ir::Project& project, std::vector<std::string> extra_columns, bool raw)
    : columns_(project.columns), extra_columns_(std::move(extra_columns)), raw_(raw) {}

std::string Manifest::header() const {
  std::string record;
  for (const std::string& name : columns_) append_field(record, name, false);
  for (const std::string& name : extra_columns_) append_field(record, name, false);
  return finish(std::move(record));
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
  std::string record;
  const auto append = [&](std::string_view text, bool number) {
    append_field(record, text, !raw_ && runs_as_formula(text) && !(number && is_number(text)));
  };
  for (const std::size_t field : field_of_column_) {
    const bool present = field < own.size() && field < card.fields.size();
    append(present ? std::string_view(card.fields[field]) : "", present && own[field].number);
  }
  for (const std::string& text : extra_fields) append(text, false);
  return finish(std::move(record));
}

}  // namespace cardlathe::render
