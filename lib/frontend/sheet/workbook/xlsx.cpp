// Finds the tabs of an XLSX workbook and the parts that they share.
#include "frontend/sheet/workbook/cell_text.h"
#include "frontend/sheet/workbook/worksheet.h"

namespace cardlathe::sheet {
namespace {

std::string part_of_kind(const std::vector<Relationship>& relationships, std::string_view kind) {
  const auto found = std::ranges::find(relationships, kind, &Relationship::kind);
  return found != relationships.end() ? found->part : "";
}

class XlsxBook final : public Book {
 public:
  XlsxBook(const Package& package, Texts& texts) : package_(package), texts_(texts) {}

  Checked open() {
    const auto roots = package_.relationships("");
    if (!roots) return roots.error();
    const std::string main = part_of_kind(*roots, "officeDocument");
    if (main.ends_with(".bin")) return other_format("a binary workbook (.xlsb)");
    const auto document = package_.read(main);
    if (!document) return document.error();
    const pugi::xml_node workbook = document->document_element();
    if (!is_named(workbook.name(), "workbook")) return other_format("a document with no cells");
    const auto parts = package_.relationships(main);
    if (!parts) return parts.error();
    list_tabs(workbook, *parts);
    if (is_true(attribute(child(workbook, "workbookPr"), "date1904"))) shared_.epoch = Epoch::from_1904;
    if (Checked styles = read_styles(part_of_kind(*parts, "styles")); !styles) return styles;
    return read_strings(part_of_kind(*parts, "sharedStrings"));
  }

  Unpacked<TabCells> read(std::size_t tab, std::size_t rows) override {
    return read_worksheet(package_, tab_parts_[tab], shared_, rows, texts_);
  }

 private:
  void list_tabs(pugi::xml_node workbook, const std::vector<Relationship>& parts) {
    std::map<std::string_view, std::string_view> worksheets;  // Charts are tabs too.
    for (const Relationship& part : parts) {
      if (part.kind == "worksheet") worksheets.emplace(part.id, part.part);
    }
    for_each_child(child(workbook, "sheets"), "sheet", [&](pugi::xml_node node) {
      const auto part = worksheets.find(attribute(node, "id"));
      if (part == worksheets.end()) return;
      const std::string_view state = attribute(node, "state");
      tabs.push_back({std::string(attribute(node, "name")), state.empty() || state == "visible"});
      tab_parts_.emplace_back(part->second);
    });
  }

  Checked read_styles(const std::string& part) {
    if (!package_.has(part)) return Done();
    const auto document = package_.read(part);
    if (!document) return document.error();
    shared_.styles.read(document->document_element());
    return Done();
  }

  Checked read_strings(const std::string& part) {
    if (!package_.has(part)) return Done();
    const auto add = [&](pugi::xml_node item) {
      const std::uint32_t begin = texts_.end();
      std::vector<Run> runs = append_rich_text(texts_.made, item);
      if (!runs.empty()) shared_.runs.emplace(shared_.strings.size(), std::move(runs));
      shared_.strings.push_back({begin, texts_.end()});
    };
    if (const auto document = package_.read(part, {"sst", "si", add}); !document) return document.error();
    return Done();
  }

  const Package& package_;
  Texts& texts_;
  std::vector<std::string> tab_parts_;
  SharedParts shared_;
};

}  // namespace

Unpacked<std::unique_ptr<Book>> open_xlsx(const Package& package, Texts& texts) {
  auto book = std::make_unique<XlsxBook>(package, texts);
  if (const Checked opened = book->open(); !opened) return opened.error();
  return std::unique_ptr<Book>(std::move(book));
}

}  // namespace cardlathe::sheet
