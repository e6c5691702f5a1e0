// A workbook: its XML parts, which are zipped here so that no checksum stops them, or else the ZIP file
// itself.
#include "base/zip_archive.h"
#include "fuzz/harness/readers.h"
#include "support/workbook.h"

namespace cardlathe::fuzz {
namespace {

void run(std::string_view input) {
  read_sheet(input.starts_with("PK") ? std::string(input)
                                     : test::zipped(split_parts(input, "mimetype"), test::Packing::stored));
}

std::string as_parts(const std::string& workbook) {
  const Result<ZipArchive> archive = ZipArchive::open(workbook);
  std::string parts;
  for (const std::string& name : archive->names()) {
    const ZipArchive::Index entry = *archive->find_ignoring_case(name);
    std::string content(archive->size_of(entry) + 1, 0);
    require(archive->unpack(entry, content.data()), "the seeds are sound");
    const bool is_read =
        name.ends_with(".rels") || (name.starts_with("xl/") && !name.starts_with("xl/theme"));
    if (is_read) parts += part(name, content.substr(0, content.size() - 1));
  }
  return parts;
}

Inputs seeds() {
  const Inputs workbooks = texts_under("tests/frontend/sheet/saved", ".xlsx");
  Inputs inputs = {workbooks.front()};
  std::ranges::transform(workbooks, std::back_inserter(inputs), as_parts);
  return inputs;
}

const Registration kTarget({"xlsx",
                            run,
                            seeds,
                            {"docs/reference/sheet-files.md"},
                            {"_x000D_", "_xD83D_", "&#0;", "&#xD800;", "&amp;", "<![CDATA[a]]>", "XFD1048576",
                             "../"}});

}  // namespace
}  // namespace cardlathe::fuzz
