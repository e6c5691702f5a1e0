#include <fmt/core.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <sys/mman.h>
#include <unistd.h>

#include <utility>

#include "assets/bundled_fonts.h"
#include "assets/librsvg.h"

namespace cardlathe::assets {
namespace {

// Generic families map to bundled ones, unknown families to the sans, and nothing is hinted.
constexpr const char* kRules = R"(<fontconfig>
  <alias binding="same"><family>serif</family><prefer><family>Spectral</family></prefer></alias>
  <alias binding="same"><family>monospace</family><prefer><family>Courier Prime</family></prefer></alias>
  <match target="pattern"><edit name="family" mode="append_last"><string>Geist</string></edit></match>
  <match target="font"><edit name="hinting" mode="assign"><bool>false</bool></edit></match>
</fontconfig>)";

const FcChar8* text_of(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

// Fontconfig takes fonts only by path, so each becomes a file in memory that lasts as long as the process.
FcConfig* bundled_configuration() {
  FcConfig* configuration = LIBRSVG(FcConfigCreate)();
  LIBRSVG(FcConfigParseAndLoadFromMemory)(configuration, text_of(kRules), FcFalse);
  for (const BundledFont& font : bundled_fonts()) {
    const Bytes& bytes = font.open()->bytes();
    const int file = memfd_create("font", MFD_CLOEXEC);
    if (write(file, bytes.data(), bytes.size()) != static_cast<ssize_t>(bytes.size())) continue;
    LIBRSVG(FcConfigAppFontAddFile)(configuration, text_of(fmt::format("/proc/self/fd/{}", file).c_str()));
  }
  // Cairo consults the current configuration, and would otherwise load the system's.
  LIBRSVG(FcConfigSetCurrent)(configuration);
  return configuration;
}

}  // namespace

void confine_svg_fonts() {
  static FcConfig* const kConfiguration = bundled_configuration();
  thread_local bool confined = false;
  if (std::exchange(confined, true)) return;
  PangoFontMap* fonts = LIBRSVG(pango_cairo_font_map_new_for_font_type)(CAIRO_FONT_TYPE_FT);
  LIBRSVG(pango_fc_font_map_set_config)(reinterpret_cast<PangoFcFontMap*>(fonts), kConfiguration);
  LIBRSVG(pango_cairo_font_map_set_default)(reinterpret_cast<PangoCairoFontMap*>(fonts));
  LIBRSVG(g_object_unref)(fonts);
}

}  // namespace cardlathe::assets
