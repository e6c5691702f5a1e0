#include "frontend/sheet/worksheet.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/strings.h"
#include "frontend/sheet/cell_text.h"
#include "frontend/sheet/codes.h"

namespace cardlathe::sheet {
namespace {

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

Address address_of(const PlacedField& cell) { return {cell.row, cell.field.position + 1}; }

// UINT32_MAX for anything but digits that fit.
std::uint32_t parse_count(std::string_view text) {
  std::uint32_t count = UINT32_MAX;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), count);
  return parsed.ptr == text.data() + text.size() ? count : UINT32_MAX;
}

Address parse_address(std::string_view text) {
  std::uint32_t column = 0;
  for (; !text.empty() && column <= kMaxColumns; text.remove_prefix(1)) {
    const int letter = (text.front() | 0x20) - 'a';
    if (letter < 0 || letter >= 26) break;
    column = column * 26 + letter + 1;
  }
  return {parse_count(text), column};
}

class CellReader {
 public:
  CellReader(const std::vector<Span>& shared_strings, Texts& texts)
      : shared_strings_(shared_strings), texts_(texts) {}

  // A row or cell with no address follows the one before it.
  void read_row(pugi::xml_node row) {
    const std::string_view number = attribute(row, "r");
    at_ = {number.empty() ? at_.row + 1 : parse_count(number), 0};
    for_each_child(row, "c", [&](pugi::xml_node cell) {
      if (status_) read_cell(cell);
    });
  }

  Unpacked<std::vector<PlacedField>> finish() {
    if (!status_) return status_.error();
    if (!std::ranges::is_sorted(cells_, {}, address_of)) std::ranges::sort(cells_, {}, address_of);
    return std::move(cells_);
  }

 private:
  void read_cell(pugi::xml_node cell) {
    const std::string_view written = attribute(cell, "r");
    at_ = written.empty() ? Address{at_.row, at_.column + 1} : parse_address(written);
    if (!at_.is_valid()) {
      status_ = Diagnostic{.code = kOverLimit,
                           .message = fmt::format("a cell{} lies outside the limits of a tab, A1 to {}",
                                                  written.empty() ? "" : " at `" + abbreviate(written) + "`",
                                                  cell_address(kMaxWorkbookRows, kMaxColumns - 1))};
      return;
    }
    Field field = read_value(cell);
    field.position = at_.column - 1;
    if (field.text.begin != field.text.end || field.fault != Fault::none) cells_.push_back({at_.row, field});
  }

  Field read_value(pugi::xml_node cell) {
    const std::string_view type = attribute(cell, "t");
    const pugi::xml_node value = child(cell, "v");
    const std::string_view stored = trim(value.child_value());
    const std::uint32_t begin = texts_.end();
    Fault fault = Fault::none;
    if (const pugi::xml_node text = type == "inlineStr" ? child(cell, "is") : pugi::xml_node()) {
      append_rich_text(texts_.made, text);
    } else if (value && (type == "str" || type == "inlineStr")) {
      append_characters(texts_.made, value);
    } else if (stored.empty()) {
      if (child(cell, "f")) fault = Fault::uncalculated_formula;
    } else if (type == "s") {
      return {shared_string(stored)};
    } else if (type == "b") {
      texts_.made += stored == "0" || stored == "false" ? "false" : "true";
    } else if (type == "e") {
      texts_.made += stored;
      fault = Fault::error_value;
    } else {
      append_stored_number(texts_.made, stored);
    }
    return {.text = {begin, texts_.end()}, .fault = fault};
  }

  Span shared_string(std::string_view number) {
    const std::uint32_t index = parse_count(number);
    if (index < shared_strings_.size()) return shared_strings_[index];
    status_ = damaged(fmt::format("the text of cell {} is missing", cell_address(at_.row, at_.column - 1)));
    return {};
  }

  const std::vector<Span>& shared_strings_;
  Texts& texts_;
  Address at_;
  std::vector<PlacedField> cells_;
  Checked status_ = Done();
};

std::vector<Range> merged_ranges(pugi::xml_node worksheet) {
  std::vector<Range> ranges;
  for_each_child(child(worksheet, "mergeCells"), "mergeCell", [&](pugi::xml_node node) {
    const std::vector<std::string_view> corners = split(attribute(node, "ref"), ":");
    const Range range{parse_address(corners.front()), parse_address(corners.back())};
    if (range.first.is_valid() && range.last.is_valid() && range.first.column <= range.last.column) {
      ranges.push_back(range);
    }
  });
  std::ranges::sort(ranges, {}, &Range::first);
  return ranges;
}

// Some programs keep the values that merging has hidden.
void drop_hidden_cells(std::vector<PlacedField>& cells, const std::vector<Range>& ranges) {
  if (ranges.empty()) return;
  std::map<std::uint32_t, Range>
      latest;  // By last column. Ranges do not overlap, so a new one ends those above.
  auto next = ranges.begin();
  for (PlacedField& cell : cells) {
    const Address at = address_of(cell);
    for (; next != ranges.end() && next->first.row <= at.row; ++next) {
      latest.erase(latest.lower_bound(next->first.column), latest.upper_bound(next->last.column));
      latest.emplace(next->last.column, *next);
    }
    const auto found = latest.lower_bound(at.column);
    if (found == latest.end()) continue;
    const Range& range = found->second;
    if (at.column >= range.first.column && at.row <= range.last.row && at != range.first) cell.row = 0;
  }
  std::erase_if(cells, [](const PlacedField& cell) { return cell.row == 0; });
}

}  // namespace

Unpacked<std::vector<PlacedField>> read_worksheet(const Package& package, const std::string& part,
                                                  const std::vector<Span>& shared_strings, Texts& texts) {
  CellReader reader(shared_strings, texts);
  const auto rest =
      package.read(part, {"sheetData", "row", [&](pugi::xml_node row) { reader.read_row(row); }});
  if (!rest) return rest.error();
  auto cells = reader.finish();
  if (cells) drop_hidden_cells(*cells, merged_ranges(rest->document_element()));
  return cells;
}

}  // namespace cardlathe::sheet
