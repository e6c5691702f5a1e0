#include "drawing/svg/text/font_book.h"

#include <hb-ot.h>

#include "base/strings.h"
#include "drawing/assets/bundled_fonts.h"
#include "drawing/assets/font_file.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {
namespace {

// As svg_fonts.cpp has them.
constexpr std::pair<std::string_view, std::string_view> kBundledNames[] = {
    {"geist", "geist"},       {"sansserif", "geist"},       {"spectral", "spectral"},
    {"serif", "spectral"},    {"montserrat", "montserrat"}, {"cormorantgaramond", "garamond"},
    {"monospace", "courier"}, {"courierprime", "courier"}};

std::string key_of(std::string_view name) {
  std::string key = to_lower(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '-' || c == '_' || c == '"' || c == '\''; });
  return key;
}

// Any font of the kind will do.
bool is_generic(std::string_view name) {
  constexpr std::string_view kGeneric[] = {"sansserif", "sans", "serif", "monospace", "systemui"};
  return std::ranges::count(kGeneric, key_of(name)) > 0;
}

// Of a font that is not at hand, a PostScript name such as `MyriadPro-BoldIt` still tells the style.
NamedFont style_in_name(std::string_view name) {
  constexpr std::pair<std::string_view, int> kWeights[] = {
      {"semibold", 600}, {"demi", 600},  {"extrabold", 800}, {"bold", 700},
      {"heavy", 800},    {"black", 900}, {"medium", 500}};
  const std::size_t dash = name.rfind('-');
  const std::string style = dash == std::string_view::npos ? "" : key_of(name.substr(dash));
  const auto has = [&](std::string_view word) { return style.find(word) != std::string::npos; };
  NamedFont font;
  if (const auto* row = std::ranges::find_if(kWeights, has, &std::pair<std::string_view, int>::first);
      row != std::end(kWeights))
    font.weight = row->second;
  if (has("italic") || has("oblique") || style.ends_with("it")) font.italic = true;
  return font;
}

ir::FontRef family_of(std::string id, std::vector<ir::FontFile> files, ir::FontRef fallback) {
  return std::make_shared<const ir::FontFamily>(
      ir::FontFamily{.id = std::move(id), .files = std::move(files), .fallback = std::move(fallback)});
}

}  // namespace

FontBook::FontBook(const std::vector<ir::FontRef>& fonts) {
  for (const ir::FontRef& family : fonts) {
    for (const ir::FontFile& file : family->files) {
      const Result<assets::FontHandle> font = assets::open_font(*file.resource, file.weight, file.face);
      if (!font) continue;
      const ir::FontFile own{file.resource, (*font)->weight(), (*font)->italic(), file.face};
      add(family->id, file, false);
      add((*font)->family_name(), own, false);
      add((*font)->name(HB_OT_NAME_ID_FONT_FAMILY), own, false);
      add((*font)->name(HB_OT_NAME_ID_POSTSCRIPT_NAME), own, true);
    }
  }
  std::for_each(fonts.rbegin(), fonts.rend(), [&](const ir::FontRef& family) {
    if (!family->files.empty()) fallback_ = family_of(family->id, family->files, fallback_);
  });
}

void FontBook::add(std::string_view name, const ir::FontFile& file, bool one_style) {
  if (name.empty()) return;
  entries_.try_emplace(key_of(name), Entry{.one_style = one_style}).first->second.files.push_back(file);
}

NamedFont FontBook::find(std::string_view families) {
  // The IR's bundled fonts take no fallback.
  const auto bundled = [&](std::string_view family) {
    Entry& entry = entries_[std::string(" ").append(family)];
    if (entry.family || !fallback_) return fallback_ ? entry.family : ir::bundled_font(family);
    for (const assets::BundledFont& font : assets::bundled_fonts()) {
      if (font.family != family) continue;
      entry.files.push_back({ir::Resource::from_bytes("", font.open()->bytes()), font.weight, font.italic});
    }
    return entry.family = family_of(std::string(family), entry.files, fallback_);
  };
  const std::vector<std::string_view> names = split_list(families);
  std::string wanted(names.empty() || is_generic(names.front()) ? "" : names.front());
  std::erase_if(wanted, [](char c) { return c == '"' || c == '\''; });
  for (const std::string_view name : names) {
    const std::string key = key_of(name);
    if (const auto found = entries_.find(key); found != entries_.end()) {
      Entry& entry = found->second;
      if (!entry.family) entry.family = family_of(key, entry.files, fallback_);
      if (!entry.one_style) return {entry.family};
      return {entry.family, entry.files[0].weight, entry.files[0].italic};
    }
    for (const auto& [known, family] : kBundledNames) {
      if (key == known)
        return {
            .family = bundled(family), .known_to_librsvg = true, .absent = is_generic(name) ? wanted : ""};
      if (!key.starts_with(known)) continue;
      for (const assets::BundledFont& font : assets::bundled_fonts()) {
        if (font.family == family && key == key_of(font.open()->name(HB_OT_NAME_ID_POSTSCRIPT_NAME)))
          return {bundled(family), font.weight, font.italic};
      }
    }
  }
  NamedFont font = style_in_name(names.empty() ? "" : names.front());
  const std::string key = names.empty() ? "" : key_of(names.front().substr(0, names.front().rfind('-')));
  const auto* kin =
      std::ranges::find(kBundledNames, key, &std::pair<std::string_view, std::string_view>::first);
  font.family = bundled(kin != std::end(kBundledNames) ? kin->second : "geist");
  if (kin == std::end(kBundledNames)) font.absent = wanted;
  font.known_to_librsvg = !font.weight && !font.italic && kin == std::end(kBundledNames);
  return font;
}

}  // namespace cardlathe::svg
