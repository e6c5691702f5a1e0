#include "frontend/sheet/workbook/worksheet.h"

#include <algorithm>
#include <set>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/sheet/format/figures.h"
#include "frontend/sheet/workbook/cell_text.h"

namespace cardlathe::sheet {
namespace {

Address parse_address(std::string_view text) {
  std::uint32_t column = 0;
  for (; !text.empty() && column <= kMaxColumns; text.remove_prefix(1)) {
    const int letter = (text.front() | 0x20) - 'a';
    if (letter < 0 || letter >= 26) break;
    column = column * 26 + letter + 1;
  }
  return {parse_count(text), column};
}

void add_range(std::vector<Range>& ranges, pugi::xml_node node) {
  const std::vector<std::string_view> corners = split(attribute(node, "ref"), ":");
  const Range range{parse_address(corners.front()), parse_address(corners.back())};
  if (range.first.is_valid() && range.last.is_valid() && range.first.column <= range.last.column)
    ranges.push_back(range);
}

class CellReader {
 public:
  CellReader(const SharedParts& shared, std::size_t rows, Texts& texts)
      : shared_(shared), rows_left_(rows), texts_(texts) {}

  // A row or cell with no address follows the one before it.
  void read_row(pugi::xml_node row) {
    if (rows_left_ == 0) return;
    const std::string_view number = attribute(row, "r");
    at_ = {number.empty() ? at_.row + 1 : parse_count(number), 0};
    const std::size_t before = tab_.cells.size();
    for_each_child(row, "c", [&](pugi::xml_node cell) {
      if (status_) read_cell(cell);
    });
    if (tab_.cells.size() == before) return;
    --rows_left_;
    if (row.attribute("hidden").as_bool()) tab_.hidden_rows.push_back(at_.row);
  }

  Unpacked<TabCells> finish() {
    if (!status_) return status_.error();
    if (!std::ranges::is_sorted(tab_.cells, {}, &PlacedField::address))
      std::ranges::sort(tab_.cells, {}, &PlacedField::address);
    std::ranges::sort(tab_.hidden_rows);
    return std::move(tab_);
  }

 private:
  void read_cell(pugi::xml_node cell) {
    std::string_view written;
    std::string_view type;
    std::uint32_t style = 0;
    for (pugi::xml_attribute one = cell.first_attribute(); one; one = one.next_attribute()) {
      const std::string_view name = one.name();
      if (is_named(name, "r")) written = one.value();
      if (is_named(name, "t")) type = one.value();
      if (is_named(name, "s")) style = parse_count(one.value());
    }
    at_ = written.empty() ? Address{at_.row, at_.column + 1} : parse_address(written);
    if (!at_.is_valid()) {
      status_ = outside_tab(written);
      return;
    }
    Field field = read_value(cell, type, shared_.styles[style]);
    if (texts_.made.size() > kMaxShownBytes) status_ = too_much_text();
    field.position = at_.column - 1;
    if (field.text.begin != field.text.end || field.fault != Fault::none || field.is_number)
      tab_.cells.push_back({at_.row, field});
  }

  Field read_value(pugi::xml_node cell, std::string_view type, CellStyle style) {
    const pugi::xml_node value = child(cell, "v");
    const std::string_view stored = trim(value.child_value());
    const std::uint32_t begin = texts_.end();
    if (const pugi::xml_node text = type == "inlineStr" ? child(cell, "is") : pugi::xml_node()) {
      const std::vector<Run> runs = append_rich_text(texts_.made, text);
      note_runs(texts_, {begin, texts_.end()}, runs, style.emphasis);
      return {formatted({begin, texts_.end()}, style)};
    }
    if (value && (type == "str" || type == "inlineStr")) {
      append_characters(texts_.made, value);
      return {formatted({begin, texts_.end()}, style)};
    }
    if (stored.empty()) return {.fault = child(cell, "f") ? Fault::uncalculated_formula : Fault::none};
    if (type == "s") return {formatted(shared_string(parse_count(stored), style.emphasis), style)};
    if (type == "b") return {texts_.add(is_true(stored) ? "TRUE" : "FALSE")};
    if (type == "e") return {.text = texts_.add(stored), .fault = Fault::error_value};
    const std::optional<double> number =
        type == "d" && style.format != nullptr ? parse_days(stored, shared_.epoch) : parse_number(stored);
    if (!number) return {texts_.add(stored)};
    Look look = Look::figure;
    if (style.format == nullptr) {
      append_general(texts_.made, *number);
    } else {
      look = style.format->append(texts_.made, *number, shared_.epoch);
    }
    return {.text = texts_.finish_number(begin, *number, style.format != nullptr),
            .look = look,
            .is_number = true};
  }

  Span formatted(Span text, CellStyle style) {
    if (style.format == nullptr || !style.format->changes_text() || text.begin == text.end) return text;
    if (text.end - text.begin > kLongestCell) return text;
    return texts_.add(style.format->applied_to(texts_[text]));
  }

  Span shared_string(std::uint32_t index, Emphasis of_cell) {
    if (index >= shared_.strings.size()) {
      status_ = damaged(fmt::format("the text of cell {} is missing", cell_address(at_.row, at_.column - 1)));
      return {};
    }
    const auto runs = shared_.runs.find(index);
    if (runs == shared_.runs.end()) return shared_.strings[index];
    // Its runs may take their look from the cell, so each look has a copy of the text.
    const auto [copy, is_new] = styled_strings_.try_emplace({index, of_cell});
    if (is_new) {
      copy->second = texts_.add(std::string(texts_[shared_.strings[index]]));
      note_runs(texts_, copy->second, runs->second, of_cell);
    }
    return copy->second;
  }

  // In bytes; spreadsheets hold 32,767 characters.
  static constexpr std::uint32_t kLongestCell = 1 << 17;

  const SharedParts& shared_;
  std::size_t rows_left_;
  Texts& texts_;
  Address at_;
  TabCells tab_;
  std::map<std::pair<std::uint32_t, Emphasis>, Span> styled_strings_;
  Checked status_ = Done();
};

// The file marks a row that a filter hides just as one hidden by hand, so the filters' ranges tell them
// apart.
std::vector<Range> filtered_ranges(const Package& package, const std::string& part,
                                   pugi::xml_node worksheet) {
  std::vector<Range> ranges;
  const auto add_filter = [&](pugi::xml_node owner) {
    const pugi::xml_node filter = child(owner, "autoFilter");
    const auto sifts = [](pugi::xml_node column) {
      return is_named(column.name(), "filterColumn") && column.first_child();
    };
    if (filter.find_child(sifts)) add_range(ranges, filter);
  };
  add_filter(worksheet);
  if (const auto links = package.relationships(part)) {
    std::set<std::string> tables;
    for (const Relationship& link : *links) {
      if (link.kind != "table" || !tables.insert(ascii_lower(link.part)).second) continue;
      if (const auto table = package.read(link.part)) add_filter(table->document_element());
    }
  }
  if (ranges.empty() && is_true(attribute(child(worksheet, "sheetPr"), "filterMode")))
    ranges.push_back({{1, 1}, {kMaxWorkbookRows, 1}});
  return ranges;
}

}  // namespace

Unpacked<TabCells> read_worksheet(const Package& package, const std::string& part, const SharedParts& shared,
                                  std::size_t rows, Texts& texts) {
  CellReader reader(shared, rows, texts);
  const auto rest =
      package.read(part, {"sheetData", "row", [&](pugi::xml_node row) { reader.read_row(row); }});
  if (!rest) return rest.error();
  auto tab = reader.finish();
  if (!tab) return tab;
  for_each_child(child(rest->document_element(), "mergeCells"), "mergeCell",
                 [&](pugi::xml_node node) { add_range(tab->merged, node); });
  std::vector<std::uint32_t>& hidden = tab->hidden_rows;
  if (hidden.empty()) return tab;
  for (const Range& range : filtered_ranges(package, part, rest->document_element())) {
    const auto first = std::ranges::lower_bound(hidden, range.first.row);
    hidden.erase(first, std::upper_bound(first, hidden.end(), range.last.row));
  }
  return tab;
}

}  // namespace cardlathe::sheet
