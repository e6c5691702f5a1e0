#include "frontend/sheet/workbook.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/sheet/cell_text.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/names.h"
#include "frontend/sheet/worksheet.h"

namespace cardlathe::sheet {
namespace {

constexpr std::string_view kZipSignature = "PK\x03\x04";
constexpr std::string_view kEmptyZipSignature = "PK\x05\x06";
constexpr std::string_view kCompoundFileSignature = "\xD0\xCF\x11\xE0";

struct Tab {
  std::string name;
  std::string part;
  bool visible = true;
};

struct Workbook {
  std::vector<Tab> tabs;
  std::string shared_strings;  // A part's name, or empty.
};

class TabRecords final : public Records {
 public:
  explicit TabRecords(std::vector<PlacedField> cells) : cells_(std::move(cells)) {}

  bool next(Record& record) override {
    if (next_ == cells_.size()) return false;
    record.origin = cells_[next_].row;
    record.fields.clear();
    for (; next_ < cells_.size() && cells_[next_].row == record.origin; ++next_) {
      record.fields.push_back(cells_[next_].field);
    }
    return true;
  }

 private:
  std::vector<PlacedField> cells_;
  std::size_t next_ = 0;
};

Diagnostic other_format(std::string_view what) {
  return {.code = kBadWorkbook,
          .message = fmt::format("this is {}, which cannot be read", what),
          .hint = "save it as an Excel workbook (.xlsx) with no password, or as CSV"};
}

std::string part_of_kind(const std::vector<Relationship>& relationships, std::string_view kind) {
  const auto found = std::ranges::find(relationships, kind, &Relationship::kind);
  return found != relationships.end() ? found->part : "";
}

Unpacked<Workbook> read_workbook(const Package& package) {
  if (package.has("content.xml")) return other_format("an OpenDocument file");
  if (!package.has("_rels/.rels")) return other_format("a ZIP archive with no XLSX workbook in it");
  const auto roots = package.relationships("");
  if (!roots) return roots.error();
  const std::string main = part_of_kind(*roots, "officeDocument");
  if (main.ends_with(".bin")) return other_format("a binary workbook (.xlsb)");
  const auto document = package.read(main);
  if (!document) return document.error();
  if (!is_named(document->document_element().name(), "workbook"))
    return other_format("a document with no cells");
  const auto parts = package.relationships(main);
  if (!parts) return parts.error();

  std::map<std::string_view, std::string_view> worksheets;  // Charts are tabs too.
  for (const Relationship& part : *parts) {
    if (part.kind == "worksheet") worksheets.emplace(part.id, part.part);
  }
  Workbook workbook{.shared_strings = part_of_kind(*parts, "sharedStrings")};
  for_each_child(child(document->document_element(), "sheets"), "sheet", [&](pugi::xml_node node) {
    const auto part = worksheets.find(attribute(node, "id"));
    if (part == worksheets.end()) return;
    const std::string_view state = attribute(node, "state");
    workbook.tabs.push_back({std::string(attribute(node, "name")), std::string(part->second),
                             state.empty() || state == "visible"});
  });
  return workbook;
}

Unpacked<Tab> choose_tab(const std::vector<Tab>& tabs, const Request& request) {
  const std::string& wanted = request.tab.empty() ? request.name : request.tab;
  const std::string key = name_key(wanted, Matching::without_spacing);
  auto tab = std::ranges::find(tabs, wanted, &Tab::name);
  if (tab == tabs.end() && !key.empty()) {
    tab = std::ranges::find(tabs, key,
                            [](const Tab& one) { return name_key(one.name, Matching::without_spacing); });
  }
  if (tab == tabs.end() && request.tab.empty()) tab = std::ranges::find(tabs, true, &Tab::visible);
  if (tab != tabs.end()) return *tab;

  if (request.tab.empty()) return Diagnostic{.code = kNoTab, .message = "the workbook has no visible tab"};
  std::vector<std::string> names(tabs.size());
  std::ranges::transform(tabs, names.begin(), &Tab::name);
  return Diagnostic{
      .code = kNoTab,
      .message = fmt::format("the workbook has no tab `{}`; it has {}", wanted, quoted_list(names)),
      .hint = did_you_mean(wanted, names)};
}

Unpacked<std::vector<Span>> read_shared_strings(const Package& package, const std::string& part,
                                                Texts& texts) {
  std::vector<Span> strings;
  if (!package.has(part)) return strings;
  const auto add = [&](pugi::xml_node item) {
    const std::uint32_t begin = texts.end();
    append_rich_text(texts.made, item);
    strings.push_back({begin, texts.end()});
  };
  if (const auto document = package.read(part, {"sst", "si", add}); !document) return document.error();
  return strings;
}

// The cells' texts lie end to end, so two broken ones could pass together as one character.
bool is_utf8(const std::vector<PlacedField>& cells, const Texts& texts) {
  const auto is_inside_character = [&](std::uint32_t offset) {
    const std::string_view rest = texts[{offset, texts.end()}];
    return !rest.empty() && U8_IS_TRAIL(rest.front());
  };
  return !find_invalid_utf8(texts.made) && std::ranges::none_of(cells, [&](const PlacedField& cell) {
    return is_inside_character(cell.field.text.begin) || is_inside_character(cell.field.text.end);
  });
}

Unpacked<std::vector<PlacedField>> read_tab(std::string_view bytes, const Request& request,
                                            Contents& contents) {
  if (bytes.starts_with(kCompoundFileSignature))
    return other_format("an .xls workbook or one with a password");
  const auto package = Package::open(bytes);
  if (!package) return package.error();
  const auto workbook = read_workbook(*package);
  if (!workbook) return workbook.error();
  const auto tab = choose_tab(workbook->tabs, request);
  if (!tab) return tab.error();
  contents.tab = tab->name;
  const auto strings = read_shared_strings(*package, workbook->shared_strings, contents.texts);
  if (!strings) return strings.error();
  auto cells = read_worksheet(*package, tab->part, *strings, contents.texts);
  if (cells && (find_invalid_utf8(tab->name) || !is_utf8(*cells, contents.texts)))
    return damaged("its text is not UTF-8");
  return cells;
}

}  // namespace

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with(kZipSignature) || bytes.starts_with(kEmptyZipSignature) ||
         bytes.starts_with(kCompoundFileSignature);
}

std::unique_ptr<Records> open_workbook(std::string_view bytes, const Request& request, Contents& contents,
                                       Diagnostics& diagnostics) {
  auto cells = read_tab(bytes, request, contents);
  if (cells) return std::make_unique<TabRecords>(std::move(*cells));
  diagnostics.add(cells.error()).place.file = contents.texts.file.name();
  return nullptr;
}

}  // namespace cardlathe::sheet
