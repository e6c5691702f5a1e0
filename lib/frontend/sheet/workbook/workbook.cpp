#include "frontend/sheet/workbook/workbook.h"

#include <unicode/utf8.h>

#include <algorithm>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/sheet/names.h"
#include "frontend/sheet/workbook/merges.h"

namespace cardlathe::sheet {
namespace {

constexpr std::string_view kZipSignature = "PK\x03\x04";
constexpr std::string_view kEmptyZipSignature = "PK\x05\x06";
constexpr std::string_view kCompoundFileSignature = "\xD0\xCF\x11\xE0";

class TabRecords final : public Records {
 public:
  explicit TabRecords(TabCells tab) : tab_(std::move(tab)) {}

  bool next(Record& record) override {
    const std::vector<PlacedField>& cells = tab_.cells;
    if (next_ == cells.size()) return false;
    record.origin = cells[next_].row;
    record.hidden = std::ranges::binary_search(tab_.hidden_rows, record.origin);
    record.fields.clear();
    for (; next_ < cells.size() && cells[next_].row == record.origin; ++next_) {
      record.fields.push_back(cells[next_].field);
    }
    return true;
  }

 private:
  TabCells tab_;
  std::size_t next_ = 0;
};

// The cells' texts lie end to end, so two broken ones could pass together as one character.
bool is_utf8(const std::vector<PlacedField>& cells, const Texts& texts, std::size_t checked) {
  const auto is_inside_character = [&](std::uint32_t offset) {
    const std::string_view rest = texts[{offset, texts.end()}];
    return !rest.empty() && U8_IS_TRAIL(rest.front());
  };
  return !find_invalid_utf8(std::string_view(texts.made).substr(checked)) &&
         std::ranges::none_of(cells, [&](const PlacedField& cell) {
           return is_inside_character(cell.field.text.begin) || is_inside_character(cell.field.text.end);
         });
}

std::optional<std::size_t> find_tab(const std::vector<Tab>& tabs, const std::string& wanted) {
  const std::string key = name_key(wanted, Matching::without_spacing);
  auto tab = std::ranges::find(tabs, wanted, &Tab::name);
  if (tab == tabs.end() && !key.empty()) {
    tab = std::ranges::find(tabs, key,
                            [](const Tab& one) { return name_key(one.name, Matching::without_spacing); });
  }
  return tab == tabs.end() ? std::nullopt : std::optional<std::size_t>(tab - tabs.begin());
}

Diagnostic no_such_tab(const std::vector<Tab>& tabs, const std::string& wanted) {
  std::vector<std::string> names(tabs.size());
  std::ranges::transform(tabs, names.begin(), &Tab::name);
  return {.code = kNoTab,
          .message = fmt::format("the workbook has no tab `{}`; it has {}", wanted, quoted_list(names)),
          .hint = did_you_mean(wanted, names)};
}

class TabChooser {
 public:
  TabChooser(Book& book, Contents& contents) : book_(book), contents_(contents) {}

  Unpacked<TabCells> read(const Request& request, const TabTest& fits) {
    const Unpacked<std::size_t> chosen = choose(request, fits);
    if (!chosen) return chosen.error();
    contents_.tab = book_.tabs[*chosen].name;
    if (find_invalid_utf8(contents_.tab)) return damaged("its text is not UTF-8");
    for (const Tab& tab : book_.tabs) {
      if (tab.name != contents_.tab && !find_invalid_utf8(tab.name)) contents_.other_tabs.push_back(tab.name);
    }
    return first_ && *chosen == first_index_ ? std::move(*first_) : read_tab(*chosen, SIZE_MAX);
  }

 private:
  Unpacked<TabCells> read_tab(std::size_t index, std::size_t rows) {
    Unpacked<TabCells> tab = book_.read(index, rows);
    if (!tab) return tab;
    if (!is_utf8(tab->cells, contents_.texts, checked_)) return damaged("its text is not UTF-8");
    checked_ = contents_.texts.made.size();
    if (const Checked merged = apply_merges(*tab); !merged) return merged.error();
    return tab;
  }

  Unpacked<std::size_t> choose(const Request& request, const TabTest& fits) {
    const std::vector<Tab>& tabs = book_.tabs;
    if (const auto named = find_tab(tabs, request.tab.empty() ? request.name : request.tab)) return *named;
    if (!request.tab.empty()) return no_such_tab(tabs, request.tab);
    first_index_ = std::ranges::find(tabs, true, &Tab::visible) - tabs.begin();
    if (first_index_ == tabs.size())
      return Diagnostic{.code = kNoTab, .message = "the workbook has no visible tab"};
    if (std::ranges::count(tabs, true, &Tab::visible) == 1) return first_index_;
    std::optional<std::size_t> chosen;
    for (std::size_t i = first_index_; i < std::min(tabs.size(), first_index_ + kTabsTried); ++i) {
      if (!tabs[i].visible || find_invalid_utf8(tabs[i].name)) continue;
      // The first is the likeliest, so it is read whole and kept.
      Unpacked<TabCells> tab = read_tab(i, i == first_index_ ? SIZE_MAX : kRowsTried);
      if (!tab && !chosen) return tab.error();
      if (!tab) continue;
      TabRecords records(opening_of(*tab));
      if (i == first_index_) first_ = std::move(*tab);
      if (!fits(records)) continue;
      if (chosen) contents_.rival_tabs.push_back(tabs[i].name);
      chosen = chosen.value_or(i);
    }
    return chosen.value_or(first_index_);
  }

  static TabCells opening_of(const TabCells& tab) {
    TabCells opening;
    std::size_t rows = 0;
    for (const PlacedField& cell : tab.cells) {
      if ((opening.cells.empty() || opening.cells.back().row != cell.row) && ++rows > kRowsTried) break;
      opening.cells.push_back(cell);
    }
    return opening;
  }

  static constexpr std::size_t kRowsTried = 2 * kHeaderRecords;
  static constexpr std::size_t kTabsTried = 100;

  Book& book_;
  Contents& contents_;
  std::size_t checked_ = 0;  // So much of the text is known to be UTF-8.
  std::size_t first_index_ = 0;
  std::optional<TabCells> first_;
};

Unpacked<TabCells> read_workbook(std::string_view bytes, const Request& request, const TabTest& fits,
                                 Contents& contents) {
  if (bytes.starts_with(kCompoundFileSignature))
    return other_format("an .xls workbook or one with a password");
  const auto package = Package::open(bytes);
  if (!package) return package.error();
  const bool is_ods = package->has("content.xml") || package->has("encrypted-package");
  if (!is_ods && !package->has("_rels/.rels"))
    return other_format("a ZIP archive with no XLSX or ODS workbook in it");
  contents.extension = is_ods ? ".ods" : ".xlsx";
  const auto book = is_ods ? open_ods(*package, contents.texts) : open_xlsx(*package, contents.texts);
  if (!book) return book.error();
  return TabChooser(**book, contents).read(request, fits);
}

}  // namespace

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with(kZipSignature) || bytes.starts_with(kEmptyZipSignature) ||
         bytes.starts_with(kCompoundFileSignature);
}

std::unique_ptr<Records> open_workbook(std::string_view bytes, const Request& request, const TabTest& fits,
                                       Contents& contents, Diagnostics& diagnostics) {
  auto cells = read_workbook(bytes, request, fits, contents);
  if (cells) return std::make_unique<TabRecords>(std::move(*cells));
  diagnostics.add(cells.error()).place.file = contents.texts.file.name();
  return nullptr;
}

}  // namespace cardlathe::sheet
