#include "frontend/designer/draw/fonts.h"

#include "drawing/assets/bundled_fonts.h"
#include "drawing/assets/font_file.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

struct Bundled {
  std::string_view name;
  std::string_view family;
  double cap_ratio;
};
constexpr Bundled kBundled[] = {{"spectral", "spectral", 0.66},
                                {"montserrat", "montserrat", 0.7},
                                {"geist", "geist", 0.71},
                                {"cormorantgaramond", "garamond", 0.63},
                                {"courierprime", "courier", 0.58}};

struct Loaded {
  std::string name;
  std::vector<ir::FontFile> files;
  double cap_ratio;
};

std::vector<Loaded> group_by_family(const std::vector<ir::ResourceRef>& resources) {
  std::vector<Loaded> families;
  std::vector<ir::FontFile> faces;
  for (const ir::ResourceRef& resource : resources)
    std::ranges::copy(assets::faces_of(resource), std::back_inserter(faces));
  for (const ir::FontFile& face : faces) {
    const assets::FontHandle font = *assets::open_font(*face.resource, 400, face.face);
    const std::string name = slug(font->family_name(), "");
    auto family = std::ranges::find(families, name, &Loaded::name);
    if (family == families.end()) {
      const std::optional<unsigned> capital = font->glyph_of('H');
      family =
          families.insert(family, {name, {}, capital ? std::max(font->ink(*capital).height, 0.3) : 0.66});
    }
    family->files.push_back(face);
  }
  return families;
}

// The IR's bundled fonts take no fallback, so one that needs it travels as files.
std::vector<ir::FontFile> files_of_bundled(std::string_view family) {
  std::vector<ir::FontFile> files;
  for (const assets::BundledFont& font : assets::bundled_fonts()) {
    if (font.family != family) continue;
    files.push_back({ir::Resource::from_bytes(fmt::format("bundled:{}", font.file), font.open()->bytes()),
                     font.weight, font.italic});
  }
  return files;
}

ir::FontRef family_of(std::string id, std::vector<ir::FontFile> files, ir::FontRef fallback) {
  return std::make_shared<const ir::FontFamily>(
      ir::FontFamily{.id = std::move(id), .files = std::move(files), .fallback = std::move(fallback)});
}

}  // namespace

Fonts::Fonts(const std::vector<ir::ResourceRef>& of_pack, const std::vector<ir::ResourceRef>& extra) {
  for (const std::vector<ir::ResourceRef>& files : {of_pack, extra}) {
    for (const ir::ResourceRef& file : files) of_project_.push_back(family_of(file->id(), {{file}}, nullptr));
  }
  const std::vector<Loaded> extra_families = group_by_family(extra);
  ir::FontRef fallback = ir::bundled_font("spectral");
  std::for_each(extra_families.rbegin(), extra_families.rend(), [&](const Loaded& family) {
    fallback = family_of("fallback:" + family.name, family.files, fallback);
  });
  for (const Bundled& bundled : kBundled) {
    families_[std::string(bundled.name)] = {
        extra.empty()
            ? ir::bundled_font(bundled.family)
            : family_of(fmt::format("bundled:{}", bundled.name), files_of_bundled(bundled.family), fallback),
        bundled.cap_ratio};
  }
  for (const std::vector<Loaded>& families : {extra_families, group_by_family(of_pack)}) {
    for (const Loaded& family : families) {
      families_[family.name] = {family_of("family:" + family.name, family.files, fallback), family.cap_ratio};
    }
  }
}

const Fonts::Family* Fonts::find(std::string_view name) const {
  return find_by_id(families_, slug(name, ""));
}

}  // namespace cardlathe::designer
