#include "assets/svg_guard.h"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <array>
#include <map>
#include <sstream>

#include "assets/bundled_fonts.h"
#include "assets/decoders.h"
#include "assets/svg_cost.h"
#include "assets/svg_rewrite.h"
#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::assets {
namespace {

constexpr unsigned kParsing = pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_doctype;
constexpr double kMaxEmbeddedPixels = 50e6;
constexpr Size kDefaultSize{300, 150};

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
  const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size(), kParsing);
  if (parsed) return Done{};
  const std::string_view before = text.substr(0, parsed.offset);
  return Failure{fmt::format("the SVG is malformed on line {}: {}", std::ranges::count(before, '\n') + 1,
                             ascii_lower(parsed.description()))};
}

// The parser knows Unicode's encodings and Latin-1; ICU knows the others that a declaration may name.
std::optional<std::string> recoded(std::string_view text) {
  const std::string_view declaration = text.substr(0, text.starts_with("<?xml") ? text.find("?>") : 0);
  const std::size_t key = declaration.find("encoding");
  if (key == std::string_view::npos || !find_invalid_utf8(text)) return std::nullopt;
  const std::string_view quoted = declaration.substr(declaration.find_first_of("\"'", key) + 1);
  const std::string encoding(quoted.substr(0, quoted.find_first_of("\"'")));
  const std::string_view body = text.substr(std::min(declaration.size() + 2, text.size()));
  std::string utf8;
  return icu::UnicodeString(body.data(), static_cast<int32_t>(body.size()), encoding.c_str())
      .toUTF8String(utf8);
}

Status load(std::string_view text, pugi::xml_document& document) {
  if (text.size() > kMaxSvgBytes)
    return Failure{fmt::format("it passes the SVG size limit of {} MiB", kMaxSvgBytes >> 20)};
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

// In pixels; nothing for a percentage.
std::optional<double> absolute_length(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, double>, 8> kUnits = {{{"px", 1},
                                                                          {"pt", 96.0 / 72},
                                                                          {"pc", 16},
                                                                          {"mm", 96 / kMmPerInch},
                                                                          {"cm", 960 / kMmPerInch},
                                                                          {"in", 96},
                                                                          {"em", 16},
                                                                          {"", 1}}};
  text = trim(text);
  const auto* unit = std::ranges::find_if(kUnits, [&](const auto& row) { return text.ends_with(row.first); });
  const std::optional<double> number = parse_number(text.substr(0, text.size() - unit->first.size()));
  return number > 0 ? std::optional(*number * unit->second) : std::nullopt;
}

std::optional<Size> view_box_size(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c == ',' || (c > 0 && c < ' '); }, ' ');
  std::vector<double> numbers;
  for (const std::string_view word : split(text, " ")) {
    if (!word.empty()) numbers.push_back(parse_number(word).value_or(0));
  }
  if (numbers.size() != 4 || Size{numbers[2], numbers[3]}.empty()) return std::nullopt;
  return Size{numbers[2], numbers[3]};
}

// Works out the natural size as a browser does, and writes it into the root so that librsvg agrees.
Size settle_size(pugi::xml_node& root) {
  const std::optional<double> width = absolute_length(root.attribute("width").value());
  const std::optional<double> height = absolute_length(root.attribute("height").value());
  const std::optional<Size> view = view_box_size(root.attribute("viewBox").value());
  Size size = view.value_or(kDefaultSize);
  const double ratio = size.width / size.height;
  if (width || height) size = {width.value_or(view ? *height * ratio : size.width), 0};
  if (width || height) size.height = height.value_or(view ? size.width / ratio : kDefaultSize.height);
  set_attribute(root, "width", number_text(size.width));
  set_attribute(root, "height", number_text(size.height));
  if (!view) set_attribute(root, "viewBox", fmt::format("0 0 {} {}", size.width, size.height));
  return size;
}

bool is_in_a_bundled_font(char32_t c) {
  const auto code = static_cast<UChar32>(c);
  if (u_isUWhiteSpace(code) || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) return true;
  return std::ranges::any_of(bundled_fonts(), [&](const BundledFont& font) {
    return !font.open()->has_color_glyphs() && font.open()->glyph_of(c).has_value();
  });
}

// Fails on text that would vanish, or be drawn as boxes.
Status check_text(const pugi::xml_node& element) {
  const std::string_view name = local_name(element.name());
  const auto has_words = [](const pugi::xml_node& node) { return !trim(node.value()).empty(); };
  if ((name == "flowRoot" || name == "textPath" || name == "foreignObject") &&
      !element.find_node(has_words).empty()) {
    return Failure{
        fmt::format("text in its `{}` cannot be drawn; convert that to plain text or to paths", name)};
  }
  if (name != "text" && name != "tspan") return Done{};
  for (const pugi::xml_node& child : element.children()) {
    const std::string_view words = child.value();
    for (std::size_t offset = 0; offset < words.size();) {
      const char32_t c = next_code_point(words, offset);
      if (is_in_a_bundled_font(c)) continue;
      return Failure{fmt::format("no font for SVG text has U+{:04X}; convert that text to paths",
                                 static_cast<unsigned>(c))};
    }
  }
  return Done{};
}

class Cleaner {
 public:
  explicit Cleaner(PictureInfo& info) : info_(info) {}

  Status clean(pugi::xml_node node, int depth) {
    if (depth > kMaxSvgDepth)
      return Failure{fmt::format("its elements pass the SVG depth limit of {}", kMaxSvgDepth)};
    const std::string_view name = local_name(node.name());
    info_.svg_needs_pixels = info_.svg_needs_pixels || name == "filter" || name == "mask";
    info_.svg_has_text = info_.svg_has_text || name == "text";
    if (Status lettered = check_text(node); !lettered) return lettered;
    if (name == "image" || name == "feImage" || name == "use" || name == "include") {
      if (Status linked = check_link(node); !linked) return linked;
    }
    node.remove_attribute("systemLanguage");
    rewrite_for_librsvg(node);
    for (pugi::xml_node child = node.first_child(), next; !child.empty(); child = next) {
      next = child.next_sibling();
      if (child.type() != pugi::node_element) continue;
      if (is_never_drawn(child)) {
        node.remove_child(child);
      } else if (Status cleaned = clean(child, depth + 1); !cleaned) {
        return cleaned;
      }
    }
    return Done{};
  }

 private:
  // librsvg would pick a language by the environment, so the choice is made here: English.
  static bool is_never_drawn(const pugi::xml_node& node) {
    const std::string_view name = local_name(node.name());
    if (name == "script" || name == "metadata") return true;
    if (name == "foreignObject" && local_name(node.parent().name()) == "switch") return true;
    const pugi::xml_attribute languages = node.attribute("systemLanguage");
    return !languages.empty() &&
           std::ranges::none_of(split(languages.value(), ","),
                                [](std::string_view tag) { return split(trim(tag), "-")[0] == "en"; });
  }

  Status check_link(const pugi::xml_node& node) {
    for (pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view target = trim(attribute.value());
      if (local_name(attribute.name()) != "href" || target.empty() || target.starts_with('#')) continue;
      if (!target.starts_with("data:")) {
        return Failure{fmt::format("it links to `{}`; embed that in the SVG instead", abbreviate(target))};
      }
      if (Status embedded = check_embedded(attribute); !embedded) return embedded;
    }
    return Done{};
  }

  // Its type is written afresh, because exporters mislabel pictures and librsvg goes by the label.
  Status check_embedded(pugi::xml_attribute& link) {
    const std::string_view address = link.value();
    constexpr std::string_view kEncoding = ";base64,";
    const std::size_t start = address.find(kEncoding);
    const std::string data = start == std::string_view::npos
                                 ? ""
                                 : decode_base64(address.substr(start + kEncoding.size())).value_or("");
    if (!data.starts_with("\x89PNG") && !data.starts_with("\xFF\xD8"))
      return Failure{"it embeds a picture that is not a PNG or JPEG"};
    const Bytes bytes(data);
    const Result<PictureInfo> picture = inspect_picture(bytes);
    if (!picture) return Failure{"of a picture embedded in it, " + picture.error().message};
    embedded_pixels_ += picture->stored.width * picture->stored.height;
    if (embedded_pixels_ > kMaxEmbeddedPixels) {
      return Failure{
          fmt::format("its embedded pictures pass the limit of {} megapixels", kMaxEmbeddedPixels / 1e6)};
    }
    const bool png = picture->format == PictureFormat::png;
    const Result<Planes> pixels = png ? decode_png(bytes) : decode_jpeg(bytes, 8);
    if (!pixels) return Failure{"of a picture embedded in it, " + pixels.error().message};
    link.set_value(fmt::format("data:image/{};base64,{}", png ? "png" : "jpeg", encode_base64(data)).c_str());
    return Done{};
  }

  PictureInfo& info_;
  double embedded_pixels_ = 0;
};

}  // namespace

Result<PictureInfo> inspect_svg(std::string_view text) {
  pugi::xml_document document;
  if (const Status loaded = load(text, document); !loaded) return loaded.error();
  pugi::xml_node root = document.document_element();
  if (local_name(root.name()) != "svg")
    return Failure{fmt::format("it is a `{}` document, not an SVG", abbreviate(root.name()))};
  PictureInfo info{PictureFormat::svg, settle_size(root)};
  const auto is_usable = [](double side) { return side >= 1e-4 && side <= 1e6; };
  if (!is_usable(info.stored.width) || !is_usable(info.stored.height))
    return Failure{"the SVG's size is not between 0.0001 and 1000000"};
  if (root.attribute("xmlns").empty()) set_attribute(root, "xmlns", "http://www.w3.org/2000/svg");
  if (root.attribute("xmlns:xlink").empty())
    set_attribute(root, "xmlns:xlink", "http://www.w3.org/1999/xlink");
  if (const Status cleaned = Cleaner(info).clean(root, 0); !cleaned) return cleaned.error();
  if (const Status affordable = check_svg_cost(root); !affordable) return affordable.error();
  std::ostringstream out;
  root.print(out, "", pugi::format_raw, pugi::encoding_utf8);
  info.svg = std::move(out).str();
  info.svg_needs_pixels = info.svg_needs_pixels || info.svg.find("mix-blend-mode") != std::string::npos;
  return info;
}

}  // namespace cardlathe::assets
