#include <unordered_map>

#include "base/cache.h"
#include "drawing/icons/catalogue.h"
#include "drawing/icons/curves.h"
#include "drawing/icons/icons.h"
#include "drawing/icons/pen.h"
#include "drawing/icons/ranks.h"
#include "drawing/icons/set_text.h"
#include "ir/icon_codes.h"

namespace cardlathe::icons {
namespace {

constexpr std::size_t kCacheBytes = std::size_t{16} << 20;

Cache<IconGlyph>& cache() {
  static Cache<IconGlyph> glyphs(
      kCacheBytes, [](const IconGlyph& glyph) { return glyph.outline.points().size() * sizeof(Point); });
  return glyphs;
}

const Entry* find_entry(std::string_view code) {
  static const auto kByCode = [] {
    std::unordered_map<std::string_view, const Entry*> by_code;
    for (const Entry& entry : catalogue()) {
      for (const std::string& one : entry.codes) by_code.emplace(one, &entry);
    }
    return by_code;
  }();
  const auto found = kByCode.find(code);
  return found != kByCode.end() ? found->second : nullptr;
}

IconGlyph to_glyph(const Drawing& drawing) {
  const Matrix to_ems = Matrix::scale(1 / kEm, 1 / kEm) * Matrix::translate(drawing.advance / 2, -kBaseline);
  return {fit_curves(drawing.ink).transformed(to_ems), drawing.advance / kEm};
}

}  // namespace

std::shared_ptr<const IconGlyph> find_icon(std::string_view code, ir::IconStyle style) {
  if (const Entry* entry = find_entry(code)) {
    return cache().get(hash_of(entry->codes.front(), style),
                       [&] { return to_glyph(entry->recipe(Pen(style))); });
  }
  const std::optional<ir::RankAndSuit> card = ir::split_rank_and_suit(code);
  if (!card) return nullptr;
  return cache().get(hash_of(code, style), [&] {
    const Pen pen(style);
    return to_glyph(
        in_a_row(pen, {find_entry(card->rank)->recipe(pen), find_entry(card->suit)->recipe(pen)}));
  });
}

std::shared_ptr<const IconGlyph> find_icon(std::string_view code, const assets::Font& font) {
  const auto glyph =
      cache().get(hash_of(code, font.id()), [&] { return set_text(font, code).value_or(IconGlyph()); });
  return glyph->outline.empty() ? nullptr : glyph;
}

}  // namespace cardlathe::icons
