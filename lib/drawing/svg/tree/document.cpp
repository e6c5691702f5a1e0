#include "drawing/svg/tree/document.h"

#include <fmt/format.h>
#include <isa-l/igzip_lib.h>
#include <unicode/unistr.h>

#include <map>

#include "base/escape.h"
#include "base/strings.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/svg.h"

namespace cardlathe::svg {
namespace {

constexpr unsigned kParsing = pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_doctype;
constexpr std::string_view kGzipSignature = "\x1F\x8B";

Failure too_large() { return {fmt::format("it passes the SVG size limit of {} MiB", kMaxSvgBytes >> 20)}; }

Result<std::string> unzipped(std::string packed) {
  const auto state = std::make_unique<inflate_state>();
  isal_inflate_init(state.get());
  state->crc_flag = ISAL_GZIP;
  state->next_in = reinterpret_cast<std::uint8_t*>(packed.data());
  state->avail_in = packed.size();
  std::string text;
  std::vector<std::uint8_t> buffer(1 << 16);
  while (state->block_state != ISAL_BLOCK_FINISH) {
    state->next_out = buffer.data();
    state->avail_out = buffer.size();
    const bool sound = isal_inflate(state.get()) == ISAL_DECOMP_OK;
    if (!sound || (state->avail_out > 0 && state->block_state != ISAL_BLOCK_FINISH))
      return Failure{"the compressed SVG is damaged or cut short"};
    text.append(buffer.data(), state->next_out);
    if (text.size() > kMaxSvgBytes) return too_large();
  }
  return text;
}

// Illustrator names its namespaces and styles with entities. They are replaced once, so they cannot multiply.
Result<std::string> expand_entities(std::string_view text, std::string_view doctype) {
  std::map<std::string_view, std::string_view> entities;
  for (const std::string_view declaration : split(doctype, "<!ENTITY")) {
    const std::size_t quote = declaration.find_first_of("\"'");
    if (quote == std::string_view::npos) continue;
    const std::string_view value = declaration.substr(quote + 1);
    entities.emplace(trim(declaration.substr(0, quote)), value.substr(0, value.find(declaration[quote])));
  }
  std::string expanded;
  for (const std::string_view piece : split(text, "&")) {
    const std::size_t end = piece.find(';');
    const auto entity = end == std::string_view::npos ? entities.end() : entities.find(piece.substr(0, end));
    if (entity != entities.end()) {
      expanded.append(entity->second).append(piece.substr(end + 1));
    } else {
      expanded.append(piece.data() == text.data() ? "" : "&").append(piece);
    }
    if (expanded.size() > kMaxSvgBytes)
      return Failure{fmt::format("its entities pass the SVG size limit of {} MiB", kMaxSvgBytes >> 20)};
  }
  return expanded;
}

Status parse(std::string_view text, pugi::xml_document& document) {
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), kParsing, pugi::encoding_utf8);
  if (parsed) return Done{};
  const std::string_view before = text.substr(0, parsed.offset);
  return Failure{fmt::format("the SVG is malformed on line {}: {}", std::ranges::count(before, '\n') + 1,
                             ascii_lower(parsed.description()))};
}

bool is_utf16(std::string_view text) { return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"); }

std::string to_utf8(std::string_view text, const char* encoding) {
  std::string utf8;
  return icu::UnicodeString(text.data(), static_cast<int32_t>(text.size()), encoding).toUTF8String(utf8);
}

// By its byte order mark, or else its declaration.
std::optional<std::string> recoded(std::string_view text) {
  if (is_utf16(text)) return to_utf8(text, "UTF-16");
  if (text.size() > 1 && text[1] == '\0') return to_utf8(text, "UTF-16LE");
  const std::string_view declaration = text.substr(0, text.starts_with("<?xml") ? text.find("?>") : 0);
  const std::size_t key = declaration.find("encoding");
  if (key == std::string_view::npos || !find_invalid_utf8(text)) return std::nullopt;
  const std::string_view quoted = declaration.substr(declaration.find_first_of("\"'", key) + 1);
  const std::string encoding(quoted.substr(0, quoted.find_first_of("\"'")));
  const std::string_view body = text.substr(std::min(declaration.size() + 2, text.size()));
  return to_utf8(body, encoding.c_str());
}

Status parse_with_entities(std::string_view text, pugi::xml_document& document) {
  const std::optional<std::string> utf8 = recoded(text);
  if (utf8) text = *utf8;
  if (Status parsed = parse(text, document); !parsed) return parsed;
  const std::string_view doctype =
      document.find_child([](const pugi::xml_node& node) { return node.type() == pugi::node_doctype; })
          .value();
  if (doctype.find("<!ENTITY") == std::string_view::npos) return Done{};
  const Result<std::string> expanded = expand_entities(text, doctype);
  return expanded ? parse(*expanded, document) : expanded.error();
}

class SizeCheck : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    elements += node.type() == pugi::node_element ? 1 : 0;
    attributes = std::max(attributes, std::distance(node.attributes_begin(), node.attributes_end()));
    return depth() <= kMaxSvgDepth;
  }

  double elements = 0;
  std::ptrdiff_t attributes = 0;  // The most of one element.
};

}  // namespace

bool looks_like_svg(std::string_view bytes) {
  return is_utf16(bytes) || bytes.starts_with(kGzipSignature) ||
         trim(without_byte_order_mark(bytes)).starts_with('<');
}

Status load_document(std::string_view bytes, pugi::xml_document& document) {
  if (bytes.size() > kMaxSvgBytes) return too_large();
  const bool packed = bytes.starts_with(kGzipSignature);
  const Result<std::string> text = packed ? unzipped(std::string(bytes)) : std::string();
  if (!text) return text.error();
  if (Status parsed = parse_with_entities(packed ? *text : bytes, document); !parsed) return parsed;
  if (const Element root = document.document_element(); !is_a(root, "svg"))
    return Failure{fmt::format("it is a `{}` document, not an SVG", abbreviate(root.name()))};
  return check_size(document);
}

Status check_size(pugi::xml_node document) {
  SizeCheck check;
  if (!document.traverse(check))
    return Failure{fmt::format("its elements pass the SVG depth limit of {}", kMaxSvgDepth)};
  if (check.elements > kMaxSvgElements)
    return Failure{fmt::format("it passes the SVG limit of {} elements", kMaxSvgElements)};
  if (check.attributes > kMaxSvgAttributes)
    return Failure{fmt::format("an element passes the SVG limit of {} attributes", kMaxSvgAttributes)};
  return Done{};
}

std::string print_document(const Element& root) {
  // Not a stream, which pugixml may know from another standard library than ours.
  struct Writer : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
      text.append(static_cast<const char*>(data), size);
    }
    std::string text;
  } out;
  root.print(out, "", pugi::format_raw, pugi::encoding_utf8);
  return std::move(out.text);
}

std::string_view local_name(const char* qualified_name) {
  const std::string_view name = qualified_name;
  return name.substr(name.find(':') + 1);
}

std::vector<Element> elements_of(const Element& root) {
  std::vector<Element> elements = {root};
  root.find_node([&](const pugi::xml_node& node) {
    if (node.type() == pugi::node_element) elements.push_back(node);
    return false;
  });
  return elements;
}

bool has_words(const Element& element) {
  return !element.find_node([](const pugi::xml_node& node) { return !trim(node.value()).empty(); }).empty();
}

bool is_only_defined(Element element) {
  while (!element.empty() && !is_a(element, "defs") && !is_a(element, "symbol")) element = element.parent();
  return !element.empty();
}

Element root_of(const Element& element) {
  return element.root().find_child([](const Element& child) { return child.type() == pugi::node_element; });
}

pugi::xml_attribute link_of(const Element& element) {
  if (const pugi::xml_attribute plain = element.attribute("href")) return plain;
  return element.find_attribute(
      [](const pugi::xml_attribute& attribute) { return local_name(attribute.name()) == "href"; });
}

void set_attribute(Element element, const char* name, const std::string& value) {
  element.remove_attribute(name);
  element.append_attribute(name).set_value(value.c_str());
}

Element with_attributes(Element element, Attributes attributes) {
  for (const auto& [name, value] : attributes) {
    if (!value.empty()) set_attribute(element, name, value);
  }
  return element;
}

Result<std::string> decode_data_url(std::string_view address) {
  const std::size_t comma = address.find(',');
  std::string content = percent_decode(address.substr(comma + 1));
  if (!address.substr(0, comma).ends_with(";base64")) return content;
  std::optional<std::string> bytes = decode_base64(content);
  if (!bytes) return Failure{"its Base64 is damaged"};
  return std::move(*bytes);
}

std::string data_url(std::string_view type, std::string_view bytes) {
  return fmt::format("data:{};base64,{}", type, encode_base64(bytes));
}

}  // namespace cardlathe::svg
