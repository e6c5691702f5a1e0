// The rows of one Sheet, in the language asked for.
#pragma once

#include "base/suggestions.h"
#include "frontend/goblin/data/cells.h"
#include "frontend/goblin/data/data_report.h"
#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

// Text in rows and columns, from a sheet's own file or from a project file.
struct Grid {
  std::optional<sheet::Sheet> file;
  std::string project;  // Its name, if that is where the rows are from.
  std::vector<std::vector<std::string>> rows;

  std::size_t size() const { return file ? file->row_count() : rows.size(); }
  bool has_column(std::size_t column) const;
};

struct Cell {
  const Grid* grid = nullptr;
  std::size_t row = 0;
  std::size_t column = 0;

  std::string_view text() const {
    return grid->file ? grid->file->cell(row, column) : grid->rows[row][column];
  }
  const std::string* tagged() const { return grid->file ? grid->file->tagged(row, column) : nullptr; }
  bool is_blank() const;
  Place place() const { return grid->file ? grid->file->place(row, column) : Place{grid->project}; }
};

// One of Options::carried_columns, and where the base grid has it.
struct CarriedColumn {
  std::string name;
  std::size_t index = 0;
};

class SheetRows {
 public:
  // `base` has the declared columns, then each again as `name@language`, then the carried ones. `translation`
  // has the declared ones, then the key that joins it.
  SheetRows(const Sheet& sheet, Grid base, Grid translation, std::vector<CarriedColumn> carried);

  // Indexes the keys, joins the translation, and reports every bad cell.
  void validate(std::string_view language, DataReport& report);

  const Sheet& sheet() const { return sheet_; }
  const std::optional<sheet::Sheet>& file() const { return base_.file; }
  std::size_t size() const { return base_.size(); }
  bool is_translated() const { return std::ranges::count(translated_, true) > 0; }
  std::optional<std::size_t> find(std::string_view key) const;
  // For a key that find() does not know.
  std::string hint_for(std::string_view key) const {
    return suggestions_.hint(key, [this] { return keys(); });
  }

  Cell cell(std::size_t row, std::size_t column) const;
  // Those that the file has.
  const std::vector<CarriedColumn>& carried() const { return carried_; }
  Cell cell(std::size_t row, const CarriedColumn& column) const { return {&base_, row, column.index}; }
  Result<Value, CellFault> parse(const Cell& cell, std::size_t column) const;
  // About that cell.
  Diagnostic describe(const CellFault& fault, std::size_t row, std::size_t column) const;

 private:
  std::string_view own_key(std::size_t row) const;
  std::vector<std::string_view> keys() const;
  void index_keys(DataReport& report);
  void join_translation(DataReport& report);

  const Sheet& sheet_;
  Grid base_;
  Grid translation_;
  std::vector<CarriedColumn> carried_;
  std::vector<bool> translated_;  // For each column.
  std::unordered_map<std::string_view, std::size_t> row_of_key_;
  std::unordered_map<std::size_t, std::size_t> translation_of_row_;
  mutable Suggestions suggestions_;
};

using RowsBySheet = std::unordered_map<const Sheet*, SheetRows>;

}  // namespace cardlathe::goblin
