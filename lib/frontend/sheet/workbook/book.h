// What XLSX and ODS have in common: named tabs of cells.
#pragma once

#include <memory>

#include "frontend/sheet/codes.h"
#include "frontend/sheet/contents.h"
#include "frontend/sheet/records.h"
#include "frontend/sheet/workbook/package.h"

namespace cardlathe::sheet {

struct Address {
  std::uint32_t row = 0;     // From 1.
  std::uint32_t column = 0;  // From 1.

  auto operator<=>(const Address&) const = default;
  bool is_valid() const { return row - 1 < kMaxWorkbookRows && column - 1 < kMaxColumns; }
};

struct Range {
  Address first;
  Address last;
};

struct PlacedField {
  std::uint32_t row = 0;  // From 1.
  Field field;

  Address address() const { return {row, field.position + 1}; }
};

struct TabCells {
  std::vector<PlacedField> cells;  // In reading order, without the empty ones.
  std::vector<Range> merged;
  std::vector<std::uint32_t> hidden_rows;  // By hand, not by a filter. Sorted.
};

struct Tab {
  std::string name;
  bool visible = true;
};

class Book {
 public:
  virtual ~Book() = default;
  // It may stop once it has `rows` rows that are not empty.
  virtual Unpacked<TabCells> read(std::size_t tab, std::size_t rows) = 0;

  std::vector<Tab> tabs;
};

// The cells' text is appended to `texts`. It and the package must outlive the book.
Unpacked<std::unique_ptr<Book>> open_xlsx(const Package& package, Texts& texts);
Unpacked<std::unique_ptr<Book>> open_ods(const Package& package, Texts& texts);

Diagnostic other_format(std::string_view what);
// `written` is the cell's address, if the file gives one.
Diagnostic outside_tab(std::string_view written);
Diagnostic too_many_cells();
Diagnostic too_much_text();

}  // namespace cardlathe::sheet
