#include "support/workbook.h"

#include <fmt/format.h>
#include <zip.h>

#include "base/escape.h"
#include "base/handle.h"

namespace cardlathe::test {
namespace {

std::string relationship(std::string_view id, std::string_view kind, std::string_view target) {
  return fmt::format(R"(<Relationship Id="{}" Type="http://example.org/relationships/{}" Target="{}"/>)", id,
                     kind, target);
}

}  // namespace

Parts workbook_parts(const std::vector<Tab>& tabs, const std::string& strings) {
  Parts parts = {{"xl/strings.xml", "<sst>" + strings + "</sst>"}};
  std::string sheets;
  std::string links = relationship("s", "sharedStrings", "strings.xml");
  for (std::size_t i = 0; i < tabs.size(); ++i) {
    sheets +=
        fmt::format(R"(<sheet name="{}" sheetId="9" r:id="{}" {}/>)", tabs[i].name, i, tabs[i].attributes);
    links += relationship(std::to_string(i), "worksheet", fmt::format("tabs/{}.xml", i));
    parts[fmt::format("xl/tabs/{}.xml", i)] = "<worksheet>" + tabs[i].xml + "</worksheet>";
  }
  parts["_rels/.rels"] =
      "<Relationships>" + relationship("w", "officeDocument", "xl/book.xml") + "</Relationships>";
  parts["xl/book.xml"] = "<workbook><sheets>" + sheets + "</sheets></workbook>";
  parts["xl/_rels/book.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return parts;
}

Parts with_formats(Parts workbook, const std::vector<std::string>& formats) {
  constexpr std::size_t kFirstOwnId = 164;
  std::string codes;
  std::string styles = R"(<xf numFmtId="0"/>)";
  for (std::size_t i = 0; i < formats.size(); ++i) {
    const bool built_in =
        formats[i][0] != '0' && formats[i].find_first_not_of("0123456789") == std::string::npos;
    const std::string id = built_in ? formats[i] : std::to_string(kFirstOwnId + i);
    if (!built_in)
      codes += fmt::format(R"(<numFmt numFmtId="{}" formatCode="{}"/>)", id, escape_markup(formats[i]));
    styles += fmt::format(R"(<xf numFmtId="{}"/>)", id);
  }
  workbook["xl/styles.xml"] =
      fmt::format("<styleSheet><numFmts>{}</numFmts><cellXfs>{}</cellXfs></styleSheet>", codes, styles);
  std::string& links = workbook["xl/_rels/book.xml.rels"];
  links.insert(links.rfind('<'), relationship("f", "styles", "styles.xml"));
  return workbook;
}

Parts ods_parts(const std::string& tables, const std::string& styles) {
  return {
      {"content.xml",
       fmt::format(
           "<office:document-content><office:automatic-styles>{}</office:automatic-styles>"
           "<office:body><office:spreadsheet>{}</office:spreadsheet></office:body></office:document-content>",
           styles, tables)}};
}

std::string zipped(const Parts& parts, Packing packing) {
  const Handle<zip_source_t, zip_source_free> memory(zip_source_buffer_create(nullptr, 0, 0, nullptr));
  zip_source_keep(memory.get());  // Closing the archive frees it once.
  zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
  for (const auto& [name, content] : parts) {
    zip_source_t* source = zip_source_buffer(archive, content.data(), content.size(), 0);
    const zip_int64_t index = zip_file_add(archive, name.c_str(), source, 0);
    if (index < 0) zip_source_free(source);
    zip_set_file_compression(archive, index, packing == Packing::stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
  }
  if (zip_close(archive) != 0) zip_discard(archive);
  zip_stat_t written{};
  zip_source_stat(memory.get(), &written);
  std::string bytes(written.size, 0);
  zip_source_open(memory.get());
  zip_source_read(memory.get(), bytes.data(), bytes.size());
  return bytes;
}

}  // namespace cardlathe::test
