#include "frontend/goblin/data/resources.h"

#include "base/strings.h"
#include "base/suggest.h"
#include "ir/font_files.h"
#include "ir/icon_codes.h"
#include "ir/picture_files.h"

namespace cardlathe::goblin {
namespace {

constexpr std::string_view kAssetPrefix = "asset:";
constexpr std::string_view kFontPrefix = "font:";

// Where the `#` of `file.svg#name` stands. Elsewhere it is a letter of a file's name.
std::size_t part_mark(std::string_view src) {
  for (std::size_t at = src.find('#'); at < src.size() - 1; at = src.find('#', at + 1)) {
    const std::string file = ascii_lower(src.substr(0, at));
    if (file.ends_with(".svg") || file.ends_with(".svgz")) return at;
  }
  return std::string_view::npos;
}

}  // namespace

Resources::Resources(Files& files, Path folder, const Options& options, const ProjectFile* project)
    : files_(files),
      folder_(std::move(folder)),
      assets_(options.assets.empty() ? folder_ / "assets" : options.assets),
      fetch_(options.fetch),
      prepare_picture_(options.prepare_picture),
      project_(project) {}

// Those that are declared, and those in the assets folder or the project file, whether or not a card has used
// them yet.
std::vector<ir::FontRef> Resources::project_fonts() {
  std::vector<ir::FontRef> fonts;
  for (const auto& [name, family] : fonts_) {
    if (!name.starts_with(kFontPrefix) && !is_url(name)) fonts.push_back(family);
  }
  for (const std::string& name : files_.list(assets_)) {
    if (ir::is_font_file(name)) fonts.push_back(font(std::string(kFontPrefix) + Path(name).stem().native()));
  }
  if (project_ != nullptr) {
    for (const auto& [name, own] : project_->fonts) fonts.push_back(font(std::string(kFontPrefix) + name));
  }
  return fonts;
}

ir::ResourceRef Resources::prepared(const ir::ResourceRef& resource, std::string_view part) {
  return prepare_picture_ ? prepare_picture_(resource, [this] { return project_fonts(); }, part) : resource;
}

ir::ResourceRef Resources::part_of(const ir::ResourceRef& whole, std::string_view name) {
  const auto [slot, added] = resources_.try_emplace(fmt::format("{}#{}", whole->id(), name));
  // Preparing may add to the map, which moves no value.
  ir::ResourceRef& part = slot->second;
  const auto original = originals_.find(whole->id());
  if (added) part = prepared(original != originals_.end() ? original->second : whole, name);
  return part;
}

ir::ResourceRef Resources::remember(const ir::ResourceRef& resource) {
  ir::ResourceRef ready = prepared(resource);
  if (ready != resource) originals_[resource->id()] = resource;
  return resources_[resource->id()] = std::move(ready);
}

std::string Resources::near_name(const Path& folder, std::string_view name, bool stems) {
  if (!files_.allows(real_path(folder))) return {};
  const auto list = [&] {
    std::vector<std::string> names = files_.list(folder);
    if (stems) {
      for (std::string& file : names) file = Path(file).stem();
    }
    if (stems && project_ != nullptr) {
      for (const auto& [asset, bytes] : project_->assets) names.push_back(asset);
    }
    std::erase(names, name);
    return names;
  };
  const std::string hint = suggestions_.hint(name, list, folder.native() + (stems ? "/*" : "/"));
  return hint.empty() ? hint : "; " + hint;
}

ir::ResourceRef Resources::in_assets(const std::string& id, std::string_view name,
                                     std::span<const std::string_view> extensions) {
  const Result<Path> path = files_.resolve_stem(assets_, name, extensions);
  if (!path) return remember(ir::Resource::missing(id, path.error().message));
  if (!path->empty()) return remember(ir::Resource::from_file(id, *path));
  return remember(ir::Resource::missing(
      id, fmt::format("the assets folder has no `{}` with any of {}{}", abbreviate(name),
                      join(extensions, " "), near_name(assets_, name, true))));
}

ir::ResourceRef Resources::picture(std::string_view src, const Script& script) {
  if (const std::size_t mark = part_mark(src); mark != std::string_view::npos)
    return part_of(picture(src.substr(0, mark), script), src.substr(mark + 1));
  if (!src.starts_with(kAssetPrefix)) return file(src, script);
  if (const auto found = resources_.find(src); found != resources_.end()) return found->second;
  const std::string_view name = src.substr(kAssetPrefix.size());
  if (project_ != nullptr) {
    if (const auto found = project_->assets.find(name); found != project_->assets.end()) {
      return remember(ir::Resource::from_bytes(std::string(src), found->second));
    }
  }
  return in_assets(std::string(src), name, ir::kPictureExtensions);
}

ir::ResourceRef Resources::written_svg(std::string_view markup) {
  const std::string id = "svg:" + sha256_hex(markup).substr(0, 16);
  if (const auto found = resources_.find(id); found != resources_.end()) return found->second;
  if (markup.find("<svg") == std::string_view::npos)
    return remember(ir::Resource::missing(id, "its `data` has no `<svg>` element"));
  return remember(ir::Resource::from_bytes(id, Bytes(std::string(markup))));
}

ir::ResourceRef Resources::asset(std::string_view name) {
  static const Script kAnywhere{Source("", "")};
  return picture(std::string(kAssetPrefix).append(name), kAnywhere);
}

ir::ResourceRef Resources::download(const std::string& url) {
  const Result<Path> path = files_.resolve(folder_, fetched_name(url));
  if (!path) return ir::Resource::missing(url, path.error().message);
  if (files_.exists(*path)) return ir::Resource::from_file(url, *path);
  if (!fetch_)
    return ir::Resource::missing(url,
                                 "it is not downloaded yet; run once with --fetch to save it in the project");
  const Status saved = fetch_(url, *path);
  return saved ? ir::Resource::from_file(url, *path)
               : ir::Resource::missing(url, "the download failed: " + saved.error().message);
}

ir::ResourceRef Resources::file(std::string_view written, const Script& script) {
  const bool moved = script.imported && !is_url(written) && !written.starts_with('/');
  const std::string id = moved ? (script.folder / written)
                                     .lexically_normal()
                                     .lexically_proximate(folder_.lexically_normal())
                                     .string()
                               : std::string(written);
  if (const auto found = resources_.find(id); found != resources_.end()) return found->second;
  if (is_url(written)) return remember(download(id));
  if (trim(written).empty()) return remember(ir::Resource::missing(id, "its path is empty"));
  const Result<Path> path = files_.resolve(script.folder, written);
  if (!path) return remember(ir::Resource::missing(id, path.error().message));
  if (files_.exists(*path)) return remember(ir::Resource::from_file(id, *path));
  return remember(ir::Resource::missing(
      id, "there is no such file" + near_name(path->parent_path(), path->filename().native(), false)));
}

// A file in the assets folder spares the download of a project's font.
ir::ResourceRef Resources::named_font(std::string_view name) {
  const std::string id = std::string(kFontPrefix).append(name);
  const ProjectFont* own = project_ != nullptr ? project_->find_font(name) : nullptr;
  if (own != nullptr && own->url.empty()) return remember(ir::Resource::from_bytes(id, own->bytes));
  const ir::ResourceRef asset = in_assets(id, name, ir::kFontExtensions);
  return own != nullptr && asset->kind() == ir::Resource::Kind::missing ? file(own->url, {Source("", "")})
                                                                        : asset;
}

ir::FontRef Resources::font(std::string_view name) {
  if (const auto found = fonts_.find(name); found != fonts_.end()) return found->second;
  ir::FontRef font = ir::bundled_font(name);
  if (const std::string id(name); name.starts_with(kFontPrefix) || is_url(name)) {
    const ir::ResourceRef source =
        is_url(name) ? file(name, {Source("", "")}) : named_font(name.substr(kFontPrefix.size()));
    font = std::make_shared<const ir::FontFamily>(ir::FontFamily{id, {{source}}});
  }
  if (font) add_font(font);
  return font;
}

void Resources::add_font(ir::FontRef font) { fonts_[font->id] = std::move(font); }

std::vector<std::string> Resources::font_names() const {
  std::vector<std::string> names = ir::bundled_font_names();
  for (const auto& [name, font] : fonts_) names.push_back(name);
  std::ranges::sort(names);
  return names;
}

void Resources::add_icon_set(std::string_view name, IconSet set) {
  set.prepare_picture = [this](const ir::ResourceRef& picture) { return prepared(picture); };
  icon_sets_.emplace(name, std::move(set));
}

IconSet* Resources::icon_set_of(std::string_view code) {
  const std::size_t colon = code.find(':');
  const auto found =
      colon == std::string_view::npos ? icon_sets_.end() : icon_sets_.find(code.substr(0, colon));
  return found == icon_sets_.end() ? nullptr : &found->second;
}

bool Resources::has_icon(std::string_view code) {
  IconSet* set = icon_set_of(code);
  return set != nullptr ? set->find(code.substr(code.find(':') + 1)) != nullptr : ir::is_icon_code(code);
}

std::string Resources::icon_hint(std::string_view code) {
  const std::size_t colon = code.find(':');
  if (const IconSet* set = icon_set_of(code))
    return suggestions_.hint(code.substr(colon + 1), [&] { return set->names(); }, code.substr(0, colon));
  if (colon != std::string_view::npos)
    return fmt::format("declare the set with `Icons: {}`", abbreviate(code.substr(0, colon)));
  return suggestions_.hint(code, ir::icon_codes);
}

}  // namespace cardlathe::goblin
