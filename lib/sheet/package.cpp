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
  Result<ZipArchive> archive = ZipArchive::open(bytes);
  if (!archive) return damaged(archive.error().message);
  return Package(std::move(*archive));
}

bool Package::has(const std::string& part) const { return archive_.find_ignoring_case(part).has_value(); }

Unpacked<pugi::xml_document> Package::read(const std::string& part) const {
  const auto broken = [&](std::string_view how) {
    return damaged(fmt::format("its part `{}` {}", abbreviate(part), how));
  };
  const std::optional<ZipArchive::Index> entry = archive_.find_ignoring_case(part);
  if (!entry) return broken("is missing");
  const std::uint64_t size = archive_.size_of(*entry);
  if (size > kMaxPartBytes) return over_limit(part, fmt::format("{} MiB unpacked", kMaxPartBytes >> 20));

  Handle<char, release> xml(static_cast<char*>(pugi::get_memory_allocation_function()(size + 1)));
  if (!xml || !archive_.unpack(*entry, xml.get())) return broken("does not unpack");

  const auto starts_node = [](char c) { return c == '<' || c == '='; };
  if (size > 2 * kMaxPartNodes &&
      static_cast<std::size_t>(std::count_if(xml.get(), xml.get() + size, starts_node)) > kMaxPartNodes) {
    return over_limit(part, fmt::format("{} tags and attributes", kMaxPartNodes));
  }
  pugi::xml_document document;
  if (!document.load_buffer_inplace_own(xml.release(), size, kParseOptions)) return broken("is not XML");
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
