#include "frontend/designer/pack/pack_assets.h"

#include "base/strings.h"
#include "drawing/assets/font_file.h"
#include "drawing/assets/plain_png.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"
#include "frontend/designer/codes.h"
#include "ir/font_files.h"

namespace cardlathe::designer {
namespace {

void refuse(const JsonView& key, std::string_view path, std::string_view reason,
            const char* code = code::kPackBadAsset) {
  key.fail(fmt::format("names `{}`, which cannot be used: {}", abbreviate(path, 120), reason), code);
}

Status try_out(const SvgTemplate& layer) {
  SvgValues values;
  values.measures.values.fill(10);
  const Result<std::string> filled = layer.fill(values);
  const Result<assets::PictureInfo> picture = filled ? svg::inspect(*filled) : filled.error();
  return picture ? Status(Done{}) : picture.error();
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

svg::Sources PackAssets::sources(const std::string& path, std::string& lacking) {
  const auto read_linked = [this, folder = Path(path).parent_path(),
                            &lacking](const Path& link) -> Result<Bytes> {
    const Result<ir::ResourceRef> found = files_.find((folder / link).native());
    if (!found) return found.error();
    if (*found) return (*found)->read();
    lacking = folder / link;
    return Failure{"the pack lacks it"};
  };
  return {read_linked, [this] { return svg_fonts(); }};
}

Picture PackAssets::picture(const JsonView& key, const std::string& path) {
  const auto [slot, added] = pictures_.try_emplace(path);
  if (!added) return slot->second;
  ir::ResourceRef resource = find(key, path);
  std::string lacking;
  if (resource) resource = svg::make_standalone(resource, sources(path, lacking));
  const std::optional<Bytes> bytes = read(key, path, resource);
  if (!bytes) return {};
  const Result<assets::PictureInfo> info = pictures::inspect(*bytes);
  if (!info || (info->format == assets::PictureFormat::png && !assets::has_sound_chunks(bytes->view()))) {
    refuse(key, path, info ? "the PNG is damaged or cut short" : info.error().message);
    return {};
  }
  return slot->second = {resource, info->size()};
}

// The pictures that it links to are embedded, so that the filled layer stands alone.
std::optional<std::string> PackAssets::svg_text(const JsonView& key, const std::string& path) {
  const std::optional<Bytes> bytes = read(key, path, find(key, path));
  if (!bytes) return std::nullopt;
  std::string lacking;
  const auto embedded = svg::embed_links(bytes->view(), sources(path, lacking));
  if (embedded) return embedded->value_or(std::string(bytes->view()));
  if (lacking.empty() || find(key, lacking)) refuse(key, path, embedded.error().message);
  return std::nullopt;
}

std::shared_ptr<const SvgTemplate> PackAssets::svg_template(const JsonView& key) {
  const std::string path = key.text();
  const auto [slot, added] = templates_.try_emplace(path);
  const std::optional<std::string> text =
      added && (!path.empty() || key.json().string() != nullptr) ? svg_text(key, path) : std::nullopt;
  if (!text) return slot->second;
  Result<SvgTemplate> parsed = SvgTemplate::parse(*text);
  if (parsed && (text->find("<text") != std::string::npos || text->find("<flowRoot") != std::string::npos))
    parsed->fonts = svg_fonts();
  if (!parsed) {
    refuse(key, path, parsed.error().message, code::kPackExpression);
  } else if (const Status sample = try_out(*parsed); !sample) {
    refuse(key, path, sample.error().message);
  } else {
    slot->second = std::make_shared<const SvgTemplate>(std::move(*parsed));
  }
  return slot->second;
}

std::vector<ir::ResourceRef> PackAssets::fonts(Diagnostics& diagnostics) {
  std::vector<ir::ResourceRef> found;
  for (const std::string& path : files_.paths()) {
    if (!ir::is_font_file(path)) continue;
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

}  // namespace cardlathe::designer
