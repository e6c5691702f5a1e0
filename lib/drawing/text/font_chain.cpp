#include "drawing/text/font_chain.h"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <array>
#include <utility>

#include "base/strings.h"
#include "drawing/assets/bundled_fonts.h"
#include "drawing/assets/font_file.h"
#include "drawing/text/unicode.h"

namespace cardlathe::text {
namespace {

constexpr std::array<std::string_view, 6> kLastResorts = {"geist",    "spectral", "montserrat",
                                                          "garamond", "courier",  "emoji"};
constexpr int kBold = 600;

// The shaper makes up spaces and hides joiners and selectors.
bool needs_glyph(char32_t c) {
  const auto code = static_cast<UChar32>(c);
  return u_charType(code) != U_SPACE_SEPARATOR &&
         !u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

// As the shaper does, a letter that the font lacks is put together from its parts.
bool covers(const assets::Font& font, char32_t c) {
  constexpr char32_t kNonBreakingHyphen = 0x2011;
  // The suits come from one font, so that they match.
  if (c > 0xFF && kSuits.find(c) != std::u32string_view::npos) {
    return std::ranges::all_of(kSuits, [&](char32_t suit) { return font.glyph_of(suit).has_value(); });
  }
  if (font.glyph_of(c) || !needs_glyph(c)) return true;
  if (c == kNonBreakingHyphen) return font.glyph_of(c - 1).has_value();
  hb_codepoint_t base = 0;
  hb_codepoint_t mark = 0;
  return hb_unicode_decompose(hb_unicode_funcs_get_default(), c, &base, &mark) != 0 && covers(font, base) &&
         (mark == 0 || covers(font, mark));
}

bool covers(const assets::Font& font, std::string_view grapheme) {
  std::size_t offset = 0;
  hb_codepoint_t base = next_code_point(grapheme, offset);
  while (offset < grapheme.size()) {
    const char32_t mark = next_code_point(grapheme, offset);
    if (covers(font, mark)) continue;
    hb_codepoint_t composed = 0;
    if (hb_unicode_compose(hb_unicode_funcs_get_default(), base, mark, &composed) == 0 ||
        !font.glyph_of(composed))
      return false;
    base = composed;
  }
  return covers(font, base);
}

bool is_emoji(std::string_view grapheme) {
  if (grapheme.size() < 3 || grapheme.find("\uFE0E") != std::string_view::npos) return false;
  std::size_t offset = 0;
  return u_hasBinaryProperty(static_cast<UChar32>(next_code_point(grapheme, offset)),
                             UCHAR_EMOJI_PRESENTATION) ||
         grapheme.find("\uFE0F") != std::string_view::npos ||
         grapheme.find("\u20E3") != std::string_view::npos;
}

}  // namespace

FontChain::FontChain(const ir::FontFamily* family, std::optional<int> weight, std::optional<bool> italic,
                     FontProblems& problems)
    : next_family_(family), problems_(problems) {
  const bool bundled = family != nullptr && family->files.empty();
  const ir::BundledFontName name =
      bundled ? ir::parse_bundled_font_name(family->id).value_or(ir::BundledFontName{})
              : ir::BundledFontName{};
  weight_ = weight.value_or(name.bold ? 700 : 400);
  italic_ = italic.value_or(name.italic);
}

FontChoice FontChain::imitating(assets::FontHandle font, int weight, bool italic) const {
  const bool plain = !font->has_color_glyphs();
  return {.font = std::move(font),
          .embolden = plain && weight_ >= kBold && weight < kBold,
          .slant = plain && italic_ && !italic};
}

void FontChain::open_bundled(std::string_view family) {
  const assets::BundledFont& file = assets::nearest_bundled_font(family, weight_, italic_);
  opened_.push_back(imitating(file.open(), file.weight, file.italic));
}

void FontChain::open(const ir::FontFamily& family) {
  if (family.files.empty()) {
    return open_bundled(ir::parse_bundled_font_name(family.id).value_or(ir::BundledFontName{"geist"}).family);
  }
  const ir::FontFile& file = *std::ranges::min_element(family.files, {}, [&](const ir::FontFile& candidate) {
    return assets::style_distance(candidate.weight, candidate.italic, weight_, italic_);
  });
  const Result<assets::FontHandle> font = assets::open_font(*file.resource, weight_);
  if (!font) {
    problems_.unreadable_fonts.insert(
        fmt::format("cannot use the font `{}`: {}", file.resource->id(), font.error().message));
    return;
  }
  FontChoice choice = imitating(*font, std::max(file.weight, (*font)->weight()), file.italic);
  choice.features = family.features;
  if (opened_.empty() && (choice.embolden || choice.slant)) {
    problems_.imitated_styles.insert(fmt::format("the font `{}` has no {} style, so one is imitated",
                                                 family.id,
                                                 !choice.slant     ? "bold"
                                                 : choice.embolden ? "bold italic"
                                                                   : "italic"));
  }
  opened_.push_back(std::move(choice));
}

const FontChoice* FontChain::at(std::size_t index) {
  while (index >= opened_.size()) {
    if (next_family_ != nullptr) {
      open(*std::exchange(next_family_, next_family_->fallback.get()));
    } else if (next_bundled_ < kLastResorts.size()) {
      open_bundled(kLastResorts[next_bundled_++]);
    } else {
      return nullptr;
    }
  }
  return &opened_[index];
}

const FontChoice& FontChain::choose(std::string_view grapheme) {
  for (const bool only_color : {true, false}) {
    if (only_color && !is_emoji(grapheme)) continue;
    for (std::size_t i = 0; const FontChoice* choice = at(i); ++i) {
      if ((!only_color || choice->font->has_color_glyphs()) && covers(*choice->font, grapheme))
        return *choice;
    }
  }
  problems_.missing_graphemes.emplace(grapheme);
  return primary();
}

}  // namespace cardlathe::text
