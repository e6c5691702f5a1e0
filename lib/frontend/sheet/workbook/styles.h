// The cell styles of an XLSX workbook, as far as they change what a cell says.
#pragma once

#include <map>

#include "frontend/sheet/format/number_format.h"
#include "frontend/sheet/workbook/package.h"
#include "frontend/sheet/workbook/runs.h"

namespace cardlathe::sheet {

struct CellStyle {
  const NumberFormat* format = nullptr;  // Null for General.
  Emphasis emphasis;
};

class Styles {
 public:
  Styles() = default;
  Styles(const Styles&) = delete;
  Styles& operator=(const Styles&) = delete;

  void read(pugi::xml_node style_sheet);
  CellStyle operator[](std::uint32_t index) const {
    return index < styles_.size() ? styles_[index] : CellStyle();
  }

 private:
  std::map<std::uint32_t, NumberFormat> formats_;
  std::vector<CellStyle> styles_;
};

// Of a `font` or an `rPr` element.
Emphasis emphasis_of(pugi::xml_node font);

}  // namespace cardlathe::sheet
