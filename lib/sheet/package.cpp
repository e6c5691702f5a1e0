#include "sheet/package.h"

#include <algorithm>
#include <filesystem>

#include "base/strings.h"
#include "base/zip_archive.h"
#include "sheet/codes.h"

namespace cardlathe::sheet {
namespace {

// A cell's text may be a lone space.
constexpr unsigned kParseOptions = pugi::parse_default | pugi::parse_ws_pcdata_single;

Diagnostic over_limit(const std::string& part, const std::string& limit) {
  return {.code = kOverLimit,
          .message = fmt::format("the workbook's part `{}` is over the limit of {}", abbreviate(part), limit),
          .hint = "save the tab as CSV"};
}

void release(char* memory) { pugi::get_memory_deallocation_function()(memory); }

}  // namespace

Diagnostic damaged(std::string_view cause) {
  return {.code = kBadWorkbook,
          .message = fmt::format("the workbook is damaged: {}", cause),
          .hint = "save it again from the spreadsheet program"};
}

Unpacked<Package> Package::open(std::string_view bytes) {
  ZipArchive archive = open_zip(bytes);
  if (!archive) return damaged("its ZIP archive is cut short or broken");
  return Package(archive.release());
}

bool Package::has(const std::string& part) const {
  return zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

Unpacked<pugi::xml_document> Package::read(const std::string& part) const {
  const auto broken = [&](std::string_view how) {
    return damaged(fmt::format("its part `{}` {}", abbreviate(part), how));
  };
  zip_stat_t entry;
  if (zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &entry) != 0) return broken("is missing");
  if (entry.size > kMaxPartBytes)
    return over_limit(part, fmt::format("{} MiB unpacked", kMaxPartBytes >> 20));

  Handle<char, release> xml(static_cast<char*>(pugi::get_memory_allocation_function()(entry.size + 1)));
  if (!xml || !unpack_entry(archive_.get(), entry, xml.get())) return broken("does not unpack");

  const auto starts_node = [](char c) { return c == '<' || c == '='; };
  if (entry.size > 2 * kMaxPartNodes &&
      static_cast<std::size_t>(std::count_if(xml.get(), xml.get() + entry.size, starts_node)) >
          kMaxPartNodes) {
    return over_limit(part, fmt::format("{} tags and attributes", kMaxPartNodes));
  }
  pugi::xml_document document;
  if (!document.load_buffer_inplace_own(xml.release(), entry.size, kParseOptions))
    return broken("is not XML");
  return document;
}

Unpacked<std::vector<Relationship>> Package::relationships(const std::string& part) const {
  const std::filesystem::path path(part);
  const auto list = read(path.parent_path() / "_rels" / (path.filename().string() + ".rels"));
  if (!list) return list.error();
  std::vector<Relationship> all;
  for_each_child(list->document_element(), "Relationship", [&](pugi::xml_node node) {
    const std::string_view type = attribute(node, "Type");
    all.push_back({std::string(attribute(node, "Id")), std::string(type.substr(type.rfind('/') + 1)),
                   (path.parent_path() / attribute(node, "Target")).lexically_normal().relative_path()});
  });
  return all;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_named(node.name(), name); });
}

std::string_view attribute(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](pugi::xml_attribute one) { return is_named(one.name(), name); }).value();
}

}  // namespace cardlathe::sheet
