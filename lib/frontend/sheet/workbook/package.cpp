#include "frontend/sheet/workbook/package.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <filesystem>

#include "base/strings.h"
#include "frontend/sheet/codes.h"

namespace cardlathe::sheet {
namespace {

// A cell's text may be a lone space.
constexpr unsigned kParseOptions = pugi::parse_default | pugi::parse_ws_pcdata_single;
constexpr std::size_t kPieceBytes = 32 << 10;

Diagnostic over_limit(const std::string& part, const std::string& limit) {
  return {.code = kOverLimit,
          .message = fmt::format("the workbook's part `{}` is over the limit of {}", abbreviate(part), limit),
          .hint = "save the tab as CSV"};
}

void release(char* memory) { pugi::get_memory_deallocation_function()(memory); }

// The stretch from a list's first item to its end tag, if it can be found and cut without parsing.
struct Items {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string end_tag;  // Of an item.
};

std::optional<Items> find_items(std::string_view xml, const List& list) {
  constexpr std::size_t kNone = std::string_view::npos;
  if (xml.size() <= kPieceBytes || list.name.empty()) return std::nullopt;
  const std::size_t name = xml.find(list.name);
  const std::size_t tag = xml.rfind('<', name);
  if (name == kNone || tag == kNone) return std::nullopt;
  const std::string_view prefix = xml.substr(tag + 1, name - tag - 1);
  const std::size_t begin = xml.find('<', name);
  const std::size_t end = xml.rfind(fmt::format("</{}{}>", prefix, list.name));
  // In a comment, a CDATA section or an instruction, what looks like a tag is none.
  const auto holds = [](std::string_view text, std::string_view part) {
    return memmem(text.data(), text.size(), part.data(), part.size()) != nullptr;
  };
  if (end == kNone || begin >= end || holds(xml, "<!") || holds(xml.substr(tag), "<?")) return std::nullopt;
  return Items{begin, end, fmt::format("</{}{}>", prefix, list.item)};
}

// A tree takes several times the memory of its text, so only a piece is parsed at a time.
bool visit_in_pieces(char* xml, const Items& items, const List& list) {
  const std::string_view all(xml, items.end);
  pugi::xml_document piece;
  for (std::size_t begin = items.begin, end = 0; begin < items.end; begin = end) {
    const std::size_t cut = all.find(items.end_tag, begin + kPieceBytes);
    end = cut == std::string_view::npos ? items.end : cut + items.end_tag.size();
    if (!piece.load_buffer_inplace(xml + begin, end - begin, kParseOptions | pugi::parse_fragment,
                                   pugi::encoding_utf8))
      return false;
    for_each_child(piece, list.item, list.visit);
  }
  return true;
}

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

Unpacked<pugi::xml_document> Package::read(const std::string& part, const List& list, Spaces spaces) const {
  const auto broken = [&](std::string_view how) {
    return damaged(fmt::format("its part `{}` {}", abbreviate(part), how));
  };
  const std::optional<ZipArchive::Index> entry = archive_.find_ignoring_case(part);
  if (!entry) return broken("is missing");
  std::uint64_t size = archive_.size_of(*entry);
  if (size > kMaxPartBytes) return over_limit(part, fmt::format("{} MiB unpacked", kMaxPartBytes >> 20));

  unpacked_ += size;
  if (unpacked_ > kMaxUnpackedBytes)
    return over_limit(part,
                      fmt::format("{} MiB unpacked, with the parts before it", kMaxUnpackedBytes >> 20));

  Handle<char, release> xml(static_cast<char*>(pugi::get_memory_allocation_function()(size + 1)));
  if (!xml || !archive_.unpack(*entry, xml.get())) return broken("does not unpack");

  const auto starts_node = [](char c) { return c == '<' || c == '='; };
  if (size > 2 * kMaxPartNodes &&
      static_cast<std::size_t>(std::count_if(xml.get(), xml.get() + size, starts_node)) > kMaxPartNodes) {
    return over_limit(part, fmt::format("{} tags and attributes", kMaxPartNodes));
  }
  if (const std::optional<Items> items = find_items({xml.get(), size}, list)) {
    if (!visit_in_pieces(xml.get(), *items, list)) return broken("is not XML");
    size = std::copy(xml.get() + items->end, xml.get() + size, xml.get() + items->begin) - xml.get();
  }
  pugi::xml_document document;
  const unsigned options =
      spaces == Spaces::all ? pugi::parse_default | pugi::parse_ws_pcdata : kParseOptions;
  if (!document.load_buffer_inplace_own(xml.release(), size, options)) return broken("is not XML");
  if (!list.visit) return document;
  const pugi::xml_node root = document.document_element();
  for_each_child(is_named(root.name(), list.name) ? root : child(root, list.name), list.item, list.visit);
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

std::uint32_t parse_count(std::string_view text) {
  std::uint32_t count = UINT32_MAX;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), count);
  return parsed.ptr == text.data() + text.size() ? count : UINT32_MAX;
}

}  // namespace cardlathe::sheet
