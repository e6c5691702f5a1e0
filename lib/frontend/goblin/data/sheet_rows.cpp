#include "frontend/goblin/data/sheet_rows.h"

#include "base/strings.h"
#include "base/suggest.h"

namespace cardlathe::goblin {

bool Grid::has_column(std::size_t column) const {
  if (file) return file->has_column(column);
  return std::ranges::any_of(rows, [&](const std::vector<std::string>& row) { return !row[column].empty(); });
}

bool Cell::is_blank() const { return trim(text()).empty(); }

SheetRows::SheetRows(const Sheet& sheet, Grid base, Grid translation, std::vector<CarriedColumn> carried)
    : sheet_(sheet),
      base_(std::move(base)),
      translation_(std::move(translation)),
      carried_(std::move(carried)) {
  std::erase_if(carried_, [&](const CarriedColumn& column) { return !base_.has_column(column.index); });
  const std::size_t columns = sheet.columns.size();
  for (std::size_t column = 0; column < columns; ++column) {
    translated_.push_back(base_.has_column(columns + column) || translation_.has_column(column));
  }
}

Cell SheetRows::cell(std::size_t row, std::size_t column) const {
  if (!translated_[column]) return {&base_, row, column};
  if (const auto joined = translation_of_row_.find(row); joined != translation_of_row_.end()) {
    if (const Cell cell{&translation_, joined->second, column}; !cell.is_blank()) return cell;
  }
  const Cell beside{&base_, row, sheet_.columns.size() + column};
  return beside.is_blank() ? Cell{&base_, row, column} : beside;
}

Result<Value, CellFault> SheetRows::parse(const Cell& cell, std::size_t column) const {
  return parse_cell(cell.text(), sheet_.columns[column].type, cell.grid->file ? &*cell.grid->file : nullptr);
}

Diagnostic SheetRows::describe(const CellFault& fault, std::size_t row, std::size_t column) const {
  const std::string_view name = sheet_.columns[column].name.text;
  Diagnostic diagnostic = diagnose(
      *fault.code, cell(row, column).place(),
      fmt::format("`{}` in row {} of {}: {}", name, row + 1, sheet_.name.text, fault.message), fault.hint);
  diagnostic.row = static_cast<int>(row) + 1;
  diagnostic.field = name;
  return diagnostic;
}

std::optional<std::size_t> SheetRows::find(std::string_view key) const {
  const auto found = row_of_key_.find(trim(key));
  return found == row_of_key_.end() ? std::nullopt : std::optional(found->second);
}

std::string_view SheetRows::own_key(std::size_t row) const {
  return trim(Cell{&base_, row, static_cast<std::size_t>(*sheet_.key)}.text());
}

std::vector<std::string_view> SheetRows::keys() const {
  // Every miss searches them, so a huge sheet offers only its first keys.
  constexpr std::size_t kOffered = 2000;
  std::vector<std::string_view> keys;
  for (std::size_t row = 0; row < std::min(size(), kOffered); ++row) keys.push_back(own_key(row));
  return keys;
}

void SheetRows::index_keys(DataReport& report) {
  for (std::size_t row = 0; row < size(); ++row) {
    const std::string_view key = own_key(row);
    if (key.empty()) {
      report.add(describe({&kBadKey, "a key cannot be blank"}, row, *sheet_.key));
    } else if (const auto [first, added] = row_of_key_.emplace(key, row); !added) {
      report.add(
          describe({&kBadKey, fmt::format("row {} has the key `{}` too", first->second + 1, abbreviate(key))},
                   row, *sheet_.key));
    }
  }
}

void SheetRows::join_translation(DataReport& report) {
  for (std::size_t row = 0; row < translation_.size(); ++row) {
    const Cell key{&translation_, row, sheet_.columns.size()};
    const std::optional<std::size_t> joined = find(key.text());
    if (!joined) {
      report.add(
          diagnose(kUntranslated, key.place(),
                   fmt::format("no row of {} has the key `{}`", sheet_.name.text, abbreviate(key.text())),
                   hint_for(key.text())));
    } else if (!translation_of_row_.emplace(*joined, row).second) {
      report.add(diagnose(kBadKey, key.place(),
                          fmt::format("the key `{}` is translated twice", abbreviate(key.text()))));
    }
  }
}

void SheetRows::validate(std::string_view language, DataReport& report) {
  if (sheet_.key) index_keys(report);
  join_translation(report);
  // `lookup` may be given the key column itself, which then reads as its translation.
  for (std::size_t row = 0; sheet_.key && translated_[*sheet_.key] && row < size(); ++row) {
    if (const Cell key = cell(row, *sheet_.key); !key.is_blank()) row_of_key_.emplace(trim(key.text()), row);
  }
  for (std::size_t row = 0; row < size(); ++row) {
    for (std::size_t column = 0; column < sheet_.columns.size(); ++column) {
      if (sheet_.columns[column].type == kText && !translated_[column]) continue;
      const Cell found = cell(row, column);
      if (found.is_blank()) continue;
      if (translated_[column] && found.grid == &base_ && found.column == column) {
        report.add(
            describe({&kUntranslated, fmt::format("there is no `{}` translation", language)}, row, column));
      }
      if (const Result<Value, CellFault> value = parse(found, column); !value)
        report.add(describe(value.error(), row, column));
    }
  }
}

}  // namespace cardlathe::goblin
