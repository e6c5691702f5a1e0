#include "assets/svg_guard.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <sstream>

#include "assets/svg_cost.h"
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

Status load(std::string_view text, pugi::xml_document& document) {
  if (text.size() > kMaxSvgBytes)
    return Failure{fmt::format("it passes the SVG size limit of {} MiB", kMaxSvgBytes >> 20)};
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

void set_attribute(pugi::xml_node& node, const char* name, const std::string& value) {
  node.remove_attribute(name);
  node.append_attribute(name).set_value(value.c_str());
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

class Cleaner {
 public:
  explicit Cleaner(PictureInfo& info) : info_(info) {}

  Status clean(pugi::xml_node node, int depth) {
    if (depth > kMaxSvgDepth)
      return Failure{fmt::format("its elements pass the SVG depth limit of {}", kMaxSvgDepth)};
    const std::string_view name = local_name(node.name());
    info_.svg_needs_pixels = info_.svg_needs_pixels || name == "filter" || name == "mask";
    info_.svg_has_text = info_.svg_has_text || name == "text";
    if (name == "flowRoot" &&
        !node.find_node([](const pugi::xml_node& n) { return !trim(n.value()).empty(); }).empty()) {
      return Failure{
          "it has flowed text, which only Inkscape draws; convert that to ordinary text or to paths"};
    }
    if (name == "image" || name == "feImage" || name == "use" || name == "include") {
      if (Status linked = check_link(node); !linked) return linked;
    }
    node.remove_attribute("systemLanguage");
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
    if (name == "script" || name == "metadata" || name == "foreignObject") return true;
    const pugi::xml_attribute languages = node.attribute("systemLanguage");
    return !languages.empty() &&
           std::ranges::none_of(split(languages.value(), ","),
                                [](std::string_view tag) { return split(trim(tag), "-")[0] == "en"; });
  }

  Status check_link(const pugi::xml_node& node) {
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const std::string_view target = trim(attribute.value());
      if (local_name(attribute.name()) != "href" || target.empty() || target.starts_with('#')) continue;
      if (!target.starts_with("data:")) {
        return Failure{fmt::format("it links to `{}`; embed that in the SVG instead", abbreviate(target))};
      }
      if (Status embedded = check_embedded(target); !embedded) return embedded;
    }
    return Done{};
  }

  Status check_embedded(std::string_view address) {
    constexpr std::string_view kEncoding = ";base64,";
    const std::size_t start = address.find(kEncoding);
    const std::string data = start == std::string_view::npos
                                 ? ""
                                 : decode_base64(address.substr(start + kEncoding.size())).value_or("");
    if (!data.starts_with("\x89PNG") && !data.starts_with("\xFF\xD8"))
      return Failure{"it embeds a picture that is not a PNG or JPEG"};
    const Result<PictureInfo> picture = inspect_picture(Bytes(data));
    if (!picture) return Failure{"of a picture embedded in it, " + picture.error().message};
    embedded_pixels_ += picture->stored.width * picture->stored.height;
    if (embedded_pixels_ <= kMaxEmbeddedPixels) return Done{};
    return Failure{
        fmt::format("its embedded pictures pass the limit of {} megapixels", kMaxEmbeddedPixels / 1e6)};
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
