#include "drawing/text/font_chain.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <array>
#include <functional>
#include <utility>

#include "base/strings.h"
#include "drawing/assets/bundled_fonts.h"
#include "drawing/assets/font_file.h"
#include "drawing/text/unicode.h"

namespace cardlathe::text {
namespace {

constexpr std::array<std::string_view, 7> kLastResorts = {
    "geist", "spectral", "montserrat", "garamond", "courier", "emoji", assets::kLastFallback};
constexpr int kRegular = 400;
constexpr int kBold = 600;

// The shaper makes up spaces and hides joiners and selectors.
bool needs_glyph(char32_t c) {
  const auto code = static_cast<UChar32>(c);
  return u_charType(code) != U_SPACE_SEPARATOR &&
         !u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

// In a colour font, a blank glyph stands for a picture in a format that is not drawn.
bool draws(const assets::Font& font, char32_t c) {
  const std::optional<unsigned> glyph = font.glyph_of(c);
  return glyph && !(font.has_other_colors() && font.is_blank(*glyph));
}

bool all_characters(std::string_view text, auto holds) {
  for (std::size_t offset = 0; offset < text.size();) {
    if (!holds(next_code_point(text, offset))) return false;
  }
  return true;
}

// As the shaper does, a letter that the font lacks is put together from its parts.
bool covers(const assets::Font& font, char32_t c) {
  constexpr char32_t kNonBreakingHyphen = 0x2011;
  // The suits come from one font, so that they match.
  if (c > 0xFF && kSuits.find(c) != std::u32string_view::npos) {
    return std::ranges::all_of(kSuits, [&](char32_t suit) { return draws(font, suit); });
  }
  // Spaces are made up from the plain one. Icon fonts and subsets often lack it, and would draw a box.
  if (u_charType(static_cast<UChar32>(c)) == U_SPACE_SEPARATOR)
    return font.glyph_of(c) || font.glyph_of(' ') || font.is_blank(0);
  if (draws(font, c) || !needs_glyph(c)) return true;
  if (font.glyph_of(c)) return false;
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

// In UTF-8, the letters from U+0380 to U+03FF are two bytes that start so.
bool starts_with_greek(std::string_view text) { return text.starts_with('\xCE') || text.starts_with('\xCF'); }

bool is_emoji(std::string_view grapheme) {
  if (grapheme.size() < 3 || grapheme.find("\uFE0E") != std::string_view::npos) return false;
  std::size_t offset = 0;
  return u_hasBinaryProperty(static_cast<UChar32>(next_code_point(grapheme, offset)),
                             UCHAR_EMOJI_PRESENTATION) ||
         grapheme.find("\uFE0F") != std::string_view::npos ||
         grapheme.find("\u20E3") != std::string_view::npos;
}

}  // namespace

void check_colors(const assets::Font& font, std::string_view text, std::span<const hb_glyph_info_t> glyphs,
                  FontProblems& problems) {
  const auto is_blank = [&](const hb_glyph_info_t& glyph) { return font.is_blank(glyph.codepoint); };
  const auto loses_colors = [&](const hb_glyph_info_t& glyph) { return font.loses_colors(glyph.codepoint); };
  if (std::ranges::none_of(glyphs, loses_colors)) return;
  if (!std::ranges::all_of(glyphs, is_blank)) {
    problems.lost_colors.insert(font.family_name());
  } else if (!all_characters(text, std::not_fn(needs_glyph))) {
    // A ligature or an alternate, which choose() could not foresee.
    problems.missing_graphemes.emplace(text);
  }
}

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
  opened_.back().bundled = true;
  if (family == assets::kLastFallback) last_fallback_ = &opened_.back();
}

void FontChain::open(const ir::FontFamily& family) {
  if (family.files.empty()) {
    return open_bundled(ir::parse_bundled_font_name(family.id).value_or(ir::BundledFontName{"geist"}).family);
  }
  const ir::FontFile& file = *std::ranges::min_element(family.files, {}, [&](const ir::FontFile& candidate) {
    return assets::style_distance(candidate.weight, candidate.italic, weight_, italic_);
  });
  const int shift = std::clamp(family.weight.value_or(kRegular), 1, 1000) - kRegular;
  const int weight = std::clamp(weight_, 1, 1000) + shift;
  const Result<assets::FontHandle> font = assets::open_font(*file.resource, weight, file.face);
  if (!font) {
    problems_.unreadable_fonts.insert(
        fmt::format("cannot use the font `{}`: {}", file.resource->id(), font.error().message));
    return;
  }
  const int drawn = (*font)->variable_weight().value_or((*font)->weight());
  if (family.weight && weight_ == kRegular && drawn != weight) {
    problems_.absent_weights.insert(
        fmt::format("the font `{}` has no weight {}, so it is drawn at {}", family.id, weight, drawn));
  }
  const int boldness = std::max({file.weight, drawn, (*font)->variable_weight() ? drawn - shift : 0});
  FontChoice choice = imitating(*font, boldness, file.italic);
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

const FontChoice* FontChain::first_that_covers(std::string_view grapheme) {
  for (const bool only_color : {true, false}) {
    if (only_color && !is_emoji(grapheme)) continue;
    for (std::size_t i = 0; const FontChoice* choice = at(i); ++i) {
      if (choice == last_fallback_ && !all_characters(grapheme, assets::suits_last_fallback)) continue;
      if ((!only_color || choice->font->has_color_glyphs()) && covers(*choice->font, grapheme)) return choice;
    }
  }
  return nullptr;
}

const FontChoice& FontChain::choose(std::string_view grapheme) {
  const FontChoice* choice = first_that_covers(grapheme);
  if (choice == nullptr) {
    problems_.missing_graphemes.emplace(grapheme);
    return primary();
  }
  const bool matches_its_word = greek_falls_back_ && choice->bundled && starts_with_greek(grapheme) &&
                                covers(*last_fallback_->font, grapheme);
  return matches_its_word ? *last_fallback_ : *choice;
}

void FontChain::look_for_greek(std::string_view text) {
  greek_falls_back_ = false;
  for (std::size_t at = 0; at < text.size() && !greek_falls_back_; ++at) {
    if (!starts_with_greek(text.substr(at))) continue;
    const FontChoice* choice = first_that_covers(text.substr(at, 2));
    greek_falls_back_ = choice != nullptr && choice == last_fallback_;
  }
}

}  // namespace cardlathe::text
