#include "tooling/scaffold/coverage.h"

#include <unicode/uchar.h>

#include <set>

#include "base/strings.h"
#include "drawing/assets/bundled_fonts.h"

namespace cardlathe::scaffold {
namespace {

constexpr const char* kMissingGlyph = "R002";

class Coverage {
 public:
  explicit Coverage(const assets::Font* own) : own_(own) {}

  // The first such character, or nothing.
  std::string_view missing_from(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
      const std::size_t begin = offset;
      const char32_t c = next_code_point(text, offset);
      if (c >= 0x80 && seen_.insert(c).second && !covers(c)) return text.substr(begin, offset - begin);
    }
    return {};
  }

 private:
  bool covers(char32_t c) const {
    const auto point = static_cast<UChar32>(c);
    if (u_isUWhiteSpace(point) || u_hasBinaryProperty(point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) return true;
    return (own_ != nullptr && own_->glyph_of(c)) ||
           std::ranges::any_of(
               assets::bundled_fonts(),
               [&](const assets::BundledFont& font) { return font.open()->glyph_of(c).has_value(); }) ||
           (assets::suits_last_fallback(c) &&
            assets::nearest_bundled_font(assets::kLastFallback, 400, false).open()->glyph_of(c));
  }

  const assets::Font* own_;
  std::set<char32_t> seen_;
};

}  // namespace

void check_coverage(const sheet::Sheet& sheet, const std::vector<Field>& fields, const assets::Font* own,
                    Diagnostics& diagnostics) {
  Coverage coverage(own);
  const auto warn = [&](Place place, std::string_view character) {
    diagnostics
        .warning(kMissingGlyph, std::move(place), "no font has `{}`, so the cards will not render yet",
                 character)
        .hint = "give a font that has it with `--font FILE`, or declare a Font in the source";
  };
  for (const Field& field : fields) {
    if (field.role == Role::none || field.role == Role::picture || field.role == Role::translation) continue;
    const bool captioned = field.role == Role::stat || field.role == Role::detail;
    if (const std::string_view missing =
            coverage.missing_from(captioned ? std::string_view(field.header) : "");
        !missing.empty())
      return warn(sheet.header_place(field.column), missing);
    for (std::size_t row = 0; row < sheet.row_count(); ++row) {
      if (const std::string_view missing = coverage.missing_from(sheet.cell(row, field.column));
          !missing.empty())
        return warn(sheet.place(row, field.column), missing);
    }
  }
}

}  // namespace cardlathe::scaffold
