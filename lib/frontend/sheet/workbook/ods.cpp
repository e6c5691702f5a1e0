// Reads an OpenDocument spreadsheet. Each cell holds its text as it was shown, beside its value.
#include <map>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/sheet/faults.h"
#include "frontend/sheet/workbook/book.h"
#include "frontend/sheet/workbook/runs.h"

namespace cardlathe::sheet {
namespace {

using Node = pugi::xml_node;
using StylesByName = std::map<std::string_view, Node>;

// Groups of rows and spans of text nest a few deep; what lies deeper is damage.
constexpr int kDeepest = 64;
constexpr std::uint32_t kLongestGap = 1024;

std::uint32_t repeats(Node node, std::string_view name) {
  const std::string_view written = attribute(node, name);
  return written.empty() ? 1 : std::clamp<std::uint32_t>(parse_count(written), 1, kMaxWorkbookRows + 1);
}

// `2/2` or `2 Feb`, and not `Feb 2027`.
bool is_day_and_month(std::string_view shown) {
  std::size_t words = 0;
  std::size_t digits = 0;
  bool in_word = false;
  for (const char c : shown) {
    const bool is_part = is_word_character(c) || (c & 0x80) != 0;
    words += is_part && !in_word ? 1 : 0;
    in_word = is_part;
    digits = is_digit(c) ? digits + 1 : 0;
    if (digits > 2) return false;
  }
  return words == 2;
}

class TableReader {
 public:
  TableReader(const StylesByName& styles, std::size_t rows, Texts& texts)
      : styles_(styles), rows_left_(rows), texts_(texts) {}

  Unpacked<TabCells> read(Node table) {
    read_rows(table, 0);
    if (!status_) return status_.error();
    return std::move(tab_);
  }

 private:
  void read_rows(Node group, int depth) {
    if (depth > kDeepest) status_ = damaged("its rows are nested too deep");
    for (Node node = group.first_child(); node && status_ && rows_left_ > 0; node = node.next_sibling()) {
      const std::string_view name = node.name();
      if (is_named(name, "table-row")) read_row(node);
      if (name.ends_with("-rows") || is_named(name, "table-row-group")) read_rows(node, depth + 1);
    }
  }

  void read_row(Node row) {
    const std::size_t first = tab_.cells.size();
    std::uint32_t column = 1;
    for (Node cell = row.first_child(); cell && status_; cell = cell.next_sibling()) {
      const std::string_view name = cell.name();
      if (!name.ends_with("table-cell")) continue;
      const std::uint32_t count = repeats(cell, "number-columns-repeated");
      if (is_named(name, "table-cell")) read_cells(cell, column, count);
      column = std::min(column + count, kMaxColumns + 1);
    }
    const std::uint32_t count = repeats(row, "number-rows-repeated");
    if (const std::size_t width = tab_.cells.size() - first; width > 0 && status_) {
      const auto wanted = static_cast<std::uint32_t>(std::min<std::size_t>(count, rows_left_));
      repeat_row(width, wanted, attribute(row, "visibility") == "collapse");
      rows_left_ -= wanted;
    }
    row_ = std::min(row_ + count, kMaxWorkbookRows + 1);
  }

  void repeat_row(std::size_t width, std::uint32_t count, bool hidden) {
    if (row_ + count - 1 > kMaxWorkbookRows) status_ = outside_tab("");
    if (tab_.cells.size() + width * (count - 1) > kMaxCells) status_ = too_many_cells();
    if (!status_) return;
    for (std::size_t i = 0; i < width * (count - 1); ++i) {
      const PlacedField above = tab_.cells[tab_.cells.size() - width];
      tab_.cells.push_back({above.row + 1, above.field});
    }
    for (std::uint32_t i = 0; hidden && i < count; ++i) tab_.hidden_rows.push_back(row_ + i);
  }

  void read_cells(Node cell, std::uint32_t column, std::uint32_t count) {
    Field field = read_value(cell);
    if (field.text.begin == field.text.end && field.fault == Fault::none && !field.is_number) return;
    if (!Address{row_, column + count - 1}.is_valid()) status_ = outside_tab("");
    const std::uint32_t height = repeats(cell, "number-rows-spanned");
    for (std::uint32_t i = 0; i < count && status_; ++i) {
      field.position = column + i - 1;
      tab_.cells.push_back({row_, field});
      if (height > 1) tab_.merged.push_back({{row_, column + i}, {row_ + height - 1, column + i}});
    }
  }

  Field read_value(Node cell) {
    const std::uint32_t begin = texts_.end();
    runs_.clear();
    const Emphasis of_cell = styled(cell, {});
    bool has_text = false;
    for_each_child(cell, "p", [&](Node paragraph) {
      if (std::exchange(has_text, true)) add_run("\n", std::nullopt);
      read_spans(paragraph, std::nullopt, of_cell, 0);
    });
    const std::string_view type = attribute(cell, "value-type");
    const bool is_formula = !attribute(cell, "formula").empty();
    if (is_formula && !has_text && type.empty()) return {.fault = Fault::uncalculated_formula};
    if (const Span shown{begin, texts_.end()}; is_formula && is_formula_error(texts_[shown]))
      return {.text = shown, .fault = Fault::error_value};
    if (type == "boolean" && !has_text)
      texts_.made += is_true(attribute(cell, "boolean-value")) ? "TRUE" : "FALSE";
    if (type == "string" && !has_text) texts_.made += attribute(cell, "string-value");
    if (type.empty() || type == "string" || type == "boolean") {
      note_runs(texts_, {begin, texts_.end()}, runs_, of_cell);
      return {{begin, texts_.end()}};
    }
    return read_number(cell, type, begin, has_text);
  }

  // Scripts leave the shown text out.
  Field read_number(Node cell, std::string_view type, std::uint32_t begin, bool has_text) {
    const bool is_date = type == "date";
    const bool is_days = is_date || type == "time";
    const std::string_view stored = attribute(cell, is_date   ? "date-value"
                                                    : is_days ? "time-value"
                                                              : "value");
    const std::optional<double> number =
        is_days ? parse_days(stored, Epoch::from_1900) : parse_number(stored);
    const std::string shown(has_text ? trim(texts_[{begin, texts_.end()}]) : stored);
    texts_.drop_from(begin);
    if (!number) return {texts_.add(shown)};
    texts_.made += shown;
    const Look look = !is_date ? Look::figure : is_day_and_month(shown) ? Look::day_and_month : Look::date;
    return {.text = texts_.finish_number(begin, *number, true), .look = look, .is_number = true};
  }

  void read_spans(Node parent, std::optional<Emphasis> emphasis, Emphasis of_cell, int depth) {
    if (depth > kDeepest) status_ = damaged("its text is nested too deep");
    for (Node node = parent.first_child(); node && status_; node = node.next_sibling()) {
      const std::string_view name = node.name();
      if (node.type() != pugi::node_element) {
        add_run(node.value(), emphasis);
      } else if (is_named(name, "s")) {
        add_run(std::string(std::min(repeats(node, "c"), kLongestGap), ' '), emphasis);
      } else if (is_named(name, "tab") || is_named(name, "line-break")) {
        add_run(is_named(name, "tab") ? "\t" : "\n", emphasis);
      } else if (is_named(name, "span")) {
        read_spans(node, styled(node, emphasis.value_or(of_cell)), of_cell, depth + 1);
      } else if (!is_named(name, "annotation") && !is_named(name, "ruby-text")) {
        read_spans(node, emphasis, of_cell, depth + 1);
      }
    }
  }

  void add_run(std::string_view text, std::optional<Emphasis> emphasis) {
    texts_.made += text;
    runs_.push_back({static_cast<std::uint32_t>(text.size()), emphasis});
    if (texts_.made.size() > kMaxShownBytes) status_ = too_much_text();
  }

  // `around` as the node's style changes it.
  Emphasis styled(Node node, Emphasis around) const {
    constexpr double kLeastBold = 600;
    const auto style = styles_.find(attribute(node, "style-name"));
    if (style == styles_.end()) return around;
    const Node properties = child(style->second, "text-properties");
    if (const std::string_view weight = attribute(properties, "font-weight"); !weight.empty())
      around.bold = weight == "bold" || parse_number(weight).value_or(0) >= kLeastBold;
    if (const std::string_view slant = attribute(properties, "font-style"); !slant.empty())
      around.italic = slant != "normal";
    return around;
  }

  const StylesByName& styles_;
  std::size_t rows_left_;
  Texts& texts_;
  std::uint32_t row_ = 1;
  std::vector<Run> runs_;  // Of the cell being read.
  TabCells tab_;
  Checked status_ = Done();
};

class OdsBook final : public Book {
 public:
  OdsBook(pugi::xml_document content, Texts& texts) : content_(std::move(content)), texts_(texts) {
    const Node root = content_.document_element();
    for_each_child(child(root, "automatic-styles"), "style",
                   [&](Node style) { styles_.emplace(attribute(style, "name"), style); });
    for_each_child(child(child(root, "body"), "spreadsheet"), "table", [&](Node table) {
      const auto style = styles_.find(attribute(table, "style-name"));
      const bool hidden =
          style != styles_.end() && attribute(child(style->second, "table-properties"), "display") == "false";
      tabs.push_back({std::string(attribute(table, "name")), !hidden});
      tables_.push_back(table);
    });
  }

  Unpacked<TabCells> read(std::size_t tab, std::size_t rows) override {
    return TableReader(styles_, rows, texts_).read(tables_[tab]);
  }

 private:
  pugi::xml_document content_;
  Texts& texts_;
  StylesByName styles_;
  std::vector<Node> tables_;
};

bool has_password(const Package& package) {
  const auto manifest = package.read("META-INF/manifest.xml");
  return manifest && manifest->find_node([](Node node) { return is_named(node.name(), "encryption-data"); });
}

}  // namespace

Unpacked<std::unique_ptr<Book>> open_ods(const Package& package, Texts& texts) {
  auto content = package.read("content.xml", {}, Spaces::all);
  if (!content)
    return has_password(package) ? other_format("an OpenDocument file with a password") : content.error();
  auto book = std::make_unique<OdsBook>(std::move(*content), texts);
  if (book->tabs.empty()) return other_format("an OpenDocument file with no cells");
  return std::unique_ptr<Book>(std::move(book));
}

}  // namespace cardlathe::sheet
