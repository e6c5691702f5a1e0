#include "design/pack/pack_assets.h"

#include <isa-l/crc.h>

#include <numeric>

#include "assets/font_file.h"
#include "assets/svg_guard.h"
#include "base/strings.h"
#include "design/codes.h"
#include "svg/settle.h"

namespace cardlathe::design {
namespace {

void refuse(const JsonView& key, std::string_view path, std::string_view reason,
            const char* code = code::kPackBadAsset) {
  key.fail(fmt::format("names `{}`, which cannot be used: {}", abbreviate(path, 120), reason), code);
}

// The value of the first `href` in the next `<image>` tag outside a comment.
std::optional<std::string_view> next_image_link(std::string_view svg) {
  for (std::size_t tag = svg.find('<'); tag != std::string_view::npos; tag = svg.find('<', tag + 1)) {
    if (svg.substr(tag).starts_with("<!--")) tag = std::min(svg.find("-->", tag), svg.size());
    if (!svg.substr(tag).starts_with("<image")) continue;
    const std::string_view attributes = svg.substr(tag, svg.find('>', tag) - tag);
    const std::size_t quote = attributes.find_first_of("\"'", attributes.find("href"));
    if (quote == std::string_view::npos) continue;
    const std::string_view rest = attributes.substr(quote + 1);
    return rest.substr(0, rest.find(attributes[quote]));
  }
  return std::nullopt;
}

// Decoding every picture would make loading slow, and the checksums of its chunks tell as much.
bool is_sound_png(const Bytes& png) {
  const auto word = [&](std::size_t at) {
    return std::accumulate(png.data() + at, png.data() + at + 4, std::size_t{0},
                           [](std::size_t sum, int byte) { return sum << 8 | byte; });
  };
  constexpr std::size_t kSignature = 8;
  constexpr std::size_t kFraming = 12;
  for (std::size_t at = kSignature; at + kFraming <= png.size(); at += word(at) + kFraming) {
    const std::size_t length = word(at);
    if (at + length + kFraming > png.size()) return false;
    if (crc32_gzip_refl(0, png.data() + at + 4, length + 4) != word(at + 8 + length)) return false;
    if (png.view().substr(at + 4, 4) == "IEND") return true;
  }
  return false;
}

SvgValues sample_values() {
  SvgValues values;
  values.measures.values.fill(10);
  return values;
}

}  // namespace

ir::ResourceRef PackAssets::find(const JsonView& key, const std::string& path) {
  const Result<ir::ResourceRef> found = files_.find(path);
  if (!found) {
    refuse(key, path, found.error().message);
    return nullptr;
  }
  if (!*found)
    key.fail(fmt::format("names `{}`, which the pack lacks", abbreviate(path, 120)), code::kPackMissingFile);
  return *found;
}

std::optional<Bytes> PackAssets::read(const JsonView& key, const std::string& path,
                                      const ir::ResourceRef& resource) {
  if (!resource) return std::nullopt;
  const Result<Bytes> bytes = resource->read();
  if (!bytes) refuse(key, path, bytes.error().message);
  return bytes ? std::optional(*bytes) : std::nullopt;
}

std::vector<ir::FontRef> PackAssets::svg_fonts() {
  if (svg_fonts_) return *svg_fonts_;
  svg_fonts_.emplace();
  Diagnostics reported_later;
  for (const ir::ResourceRef& file : fonts(reported_later))
    svg_fonts_->push_back(std::make_shared<const ir::FontFamily>(ir::FontFamily{file->id(), {{file}}}));
  return *svg_fonts_;
}

ir::ResourceRef PackAssets::settled(const ir::ResourceRef& picture, const std::string& path) {
  const auto read_linked = [&](const Path& link) -> Result<Bytes> {
    const Result<ir::ResourceRef> found = files_.find((Path(path).parent_path() / link).native());
    if (!found) return found.error();
    return *found ? (*found)->read() : Failure{"the pack lacks it"};
  };
  return picture ? svg::settle(picture, {read_linked, [this] { return svg_fonts(); }}) : nullptr;
}

Picture PackAssets::picture(const JsonView& key, const std::string& path) {
  const auto [slot, added] = pictures_.try_emplace(path);
  if (!added) return slot->second;
  const ir::ResourceRef resource = settled(find(key, path), path);
  const std::optional<Bytes> bytes = read(key, path, resource);
  if (!bytes) return {};
  const Result<assets::PictureInfo> info = assets::inspect_picture(*bytes);
  if (!info || (info->format == assets::PictureFormat::png && !is_sound_png(*bytes))) {
    refuse(key, path, info ? "the PNG is damaged or cut short" : info.error().message);
    return {};
  }
  return slot->second = {resource, info->size()};
}

// The pictures that it links to are embedded, so that the filled layer stands alone.
std::optional<std::string> PackAssets::svg_text(const JsonView& key, const std::string& path) {
  const std::optional<Bytes> bytes = read(key, path, find(key, path));
  if (!bytes) return std::nullopt;
  std::string svg;
  std::string_view rest = bytes->view();
  while (const std::optional<std::string_view> link = next_image_link(rest)) {
    svg += rest.substr(0, link->data() - rest.data());
    rest.remove_prefix(link->data() - rest.data());
    if (link->empty() || link->starts_with("data:") || link->starts_with('#')) continue;
    const std::string linked = Path(path).parent_path() / *link;
    const std::optional<Bytes> picture = read(key, linked, find(key, linked));
    if (!picture) return std::nullopt;
    svg += picture->view().starts_with("\x89PNG") ? "data:image/png;base64," : "data:image/jpeg;base64,";
    svg += encode_base64(picture->view());
    rest.remove_prefix(link->size());
    if (svg.size() > assets::kMaxSvgBytes) break;  // The check that follows refuses it.
  }
  return svg.append(rest);
}

std::shared_ptr<const SvgTemplate> PackAssets::svg_template(const JsonView& key) {
  const std::string path = key.text();
  const auto [slot, added] = templates_.try_emplace(path);
  const std::optional<std::string> text =
      added && key.json().string() != nullptr ? svg_text(key, path) : std::nullopt;
  if (!text) return slot->second;
  Result<SvgTemplate> parsed = SvgTemplate::parse(*text);
  if (parsed && (text->find("<text") != std::string::npos || text->find("<flowRoot") != std::string::npos))
    parsed->fonts = svg_fonts();
  if (!parsed) {
    refuse(key, path, parsed.error().message, code::kPackExpression);
  } else if (const auto sample = assets::inspect_svg(parsed->fill(sample_values())); !sample) {
    refuse(key, path, sample.error().message);
  } else {
    slot->second = std::make_shared<const SvgTemplate>(std::move(*parsed));
  }
  return slot->second;
}

std::vector<ir::ResourceRef> PackAssets::fonts(Diagnostics& diagnostics) {
  std::vector<ir::ResourceRef> found;
  for (const std::string& path : files_.paths()) {
    const std::string extension = ascii_lower(Path(path).extension().native());
    if (extension != ".ttf" && extension != ".otf") continue;
    const Result<ir::ResourceRef> file = files_.find(path);
    if (file && !*file) continue;
    if (const auto font = file ? assets::open_font(**file, 400) : file.error()) {
      found.push_back(*file);
    } else {
      diagnostics.error(code::kPackBadAsset, {.file = Path(files_.name()) / path},
                        "the font `{}` cannot be used: {}", path, font.error().message);
    }
  }
  return found;
}

}  // namespace cardlathe::design
