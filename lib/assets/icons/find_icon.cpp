#include <unordered_map>

#include "assets/icons.h"
#include "assets/icons/catalogue.h"
#include "assets/icons/curves.h"
#include "assets/icons/pen.h"
#include "assets/icons/set_text.h"
#include "base/cache.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{16} << 20;

Cache<IconGlyph>& cache() {
  static Cache<IconGlyph> glyphs(
      kCacheBytes, [](const IconGlyph& glyph) { return glyph.outline.points().size() * sizeof(Point); });
  return glyphs;
}

const icons::Entry* find_entry(std::string_view code) {
  static const auto kByCode = [] {
    std::unordered_map<std::string_view, const icons::Entry*> by_code;
    for (const icons::Entry& entry : icons::catalogue()) {
      for (const std::string& one : entry.codes) by_code.emplace(one, &entry);
    }
    return by_code;
  }();
  const auto found = kByCode.find(code);
  return found != kByCode.end() ? found->second : nullptr;
}

IconGlyph to_glyph(const icons::Drawing& drawing) {
  const Matrix to_ems = Matrix::scale(1 / icons::kEm, 1 / icons::kEm) *
                        Matrix::translate(drawing.advance / 2, -icons::kBaseline);
  return {icons::fit_curves(drawing.ink).transformed(to_ems), drawing.advance / icons::kEm};
}

}  // namespace

std::shared_ptr<const IconGlyph> find_icon(std::string_view code, ir::IconStyle style) {
  const icons::Entry* entry = find_entry(code);
  if (entry == nullptr) return nullptr;
  return cache().get(hash_of(entry->codes.front(), style),
                     [&] { return to_glyph(entry->recipe(icons::Pen(style))); });
}

std::shared_ptr<const IconGlyph> find_icon(std::string_view code, const Font& font) {
  const auto glyph = cache().get(hash_of(code, font.id()),
                                 [&] { return icons::set_text(font, code).value_or(IconGlyph()); });
  return glyph->outline.empty() ? nullptr : glyph;
}

}  // namespace cardlathe::assets
