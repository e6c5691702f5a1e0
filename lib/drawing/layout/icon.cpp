#include "drawing/assets/font_file.h"
#include "drawing/icons/icons.h"
#include "drawing/layout/shapes.h"
#include "ir/icon_codes.h"

namespace cardlathe::layout {

std::shared_ptr<const icons::IconGlyph> choose_icon(std::string_view icon_code, ir::IconStyle style,
                                                    const Context& context) {
  const std::vector<ir::IconFont>& fonts = context.stock.icon_fonts;
  if (fonts.empty() || !ir::is_icon_code(icon_code)) return icons::find_icon(icon_code, style);

  const auto built_in = [&](const char* code, Severity severity, const std::string& cause) {
    context.report(code, severity, cause + ", so the built-in icon is drawn");
    return icons::find_icon(icon_code, style);
  };
  const auto file = std::ranges::find(fonts, style, &ir::IconFont::style);
  if (file == fonts.end()) {
    return built_in(code::kImitatedStyle, Severity::warning,
                    fmt::format("the icon font has no file for the style `{}`", word_of(style)));
  }
  const Result<assets::FontHandle> font = assets::open_font(*file->resource, 400);
  if (!font) {
    return built_in(code::kBadFont, Severity::error,
                    fmt::format("`{}` cannot be read ({})", file->resource->id(), font.error().message));
  }
  if (auto glyph = icons::find_icon(icon_code, **font)) return glyph;
  return built_in(code::kMissingGlyph, Severity::error,
                  fmt::format("`{}` lacks `{}`", file->resource->id(), icon_code));
}

}  // namespace cardlathe::layout
