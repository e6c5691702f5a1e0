#include "sheet/package.h"

#include <algorithm>
#include <filesystem>

#include "base/strings.h"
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
  Handle<zip_source_t, zip_source_free> source(
      zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
  zip_t* archive = zip_open_from_source(source.get(), ZIP_RDONLY, nullptr);
  if (archive == nullptr) return damaged("its ZIP archive is cut short or broken");
  std::ignore = source.release();  // The archive owns it now.
  return Package(archive);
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

  // Asking for one byte more reaches the checksum, and finds out an entry that understates its size.
  Handle<char, release> xml(static_cast<char*>(pugi::get_memory_allocation_function()(entry.size + 1)));
  const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(archive_.get(), entry.index, 0));
  const bool whole =
      xml && file && zip_fread(file.get(), xml.get(), entry.size + 1) == static_cast<zip_int64_t>(entry.size);
  if (!whole || zip_fread(file.get(), xml.get() + entry.size, 1) != 0) return broken("does not unpack");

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
