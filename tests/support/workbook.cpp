#include "support/workbook.h"

#include <fmt/core.h>
#include <zip.h>

#include "support/support.h"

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

std::string zipped(const Parts& parts) {
  const Scratch scratch;
  const std::string path = scratch / "book.zip";
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, content] : parts) {
    const zip_int64_t index =
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
  }
  zip_close(archive);
  return read_text(path);
}

}  // namespace cardlathe::test
