#include <fcntl.h>
#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <unistd.h>

#include <filesystem>
#include <utility>

#include "base/platform.h"
#include "base/process_end.h"
#include "drawing/assets/bundled_fonts.h"
#include "drawing/svg/draw/librsvg.h"

namespace cardlathe::svg {
namespace {

// Generic families map to bundled ones, unknown families to the sans, and nothing is hinted.
// Pango 1.50 measures a font at the square of the picture's scale. FreeType refuses 65,536 pixels, and Cairo
// then holds the font to be broken for every later picture, so the size is capped.
constexpr const char* kRules = R"(<fontconfig>
  <alias binding="same"><family>serif</family><prefer><family>Spectral</family></prefer></alias>
  <alias binding="same"><family>monospace</family><prefer><family>Courier Prime</family></prefer></alias>
  <match target="pattern"><edit name="family" mode="append_last"><string>Geist</string></edit></match>
  <match target="pattern">
    <test name="pixelsize" compare="more"><double>60000</double></test>
    <edit name="pixelsize" mode="assign"><double>60000</double></edit>
  </match>
  <match target="font"><edit name="hinting" mode="assign"><bool>false</bool></edit></match>
</fontconfig>)";

const FcChar8* text_of(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

bool fill(int file, const Bytes& bytes) {
  return write(file, bytes.data(), bytes.size()) == static_cast<ssize_t>(bytes.size());
}

// Fontconfig takes fonts only by path, so each becomes a file that lasts as long as the process. Empty if the
// file cannot be written.
std::string path_to(const Bytes& bytes) {
  if (const int file = open_memory_file(); file >= 0)
    return fill(file, bytes) ? path_of_descriptor(file) : "";
  std::error_code ignored;
  std::string path = std::filesystem::temp_directory_path(ignored) / "cardlathe-font-XXXXXX";
  const int file = mkostemp(path.data(), O_CLOEXEC);
  if (file < 0) return "";
  remove_at_end(path);
  const bool filled = fill(file, bytes);
  return close(file) == 0 && filled ? path : "";
}

// Null if a font is lacking.
FcConfig* bundled_configuration() {
  FcConfig* configuration = LIBRSVG(FcConfigCreate)();
  LIBRSVG(FcConfigParseAndLoadFromMemory)(configuration, text_of(kRules), FcFalse);
  bool complete = true;
  for (const assets::BundledFont& font : assets::bundled_fonts()) {
    const std::string path = path_to(font.open()->bytes());
    complete = complete && LIBRSVG(FcConfigAppFontAddFile)(configuration, text_of(path.c_str())) != FcFalse;
  }
  // Cairo consults the current configuration, and would otherwise load the system's.
  LIBRSVG(FcConfigSetCurrent)(configuration);
  return complete ? configuration : nullptr;
}

}  // namespace

bool confine_fonts() {
  static FcConfig* const kConfiguration = bundled_configuration();
  if (kConfiguration == nullptr) return false;
  thread_local bool confined = false;
  if (std::exchange(confined, true)) return true;
  // By default Pango would ask CoreText on macOS, which knows the installed fonts and not these.
  PangoFontMap* fonts = LIBRSVG(pango_cairo_font_map_new_for_font_type)(CAIRO_FONT_TYPE_FT);
  LIBRSVG(pango_fc_font_map_set_config)(reinterpret_cast<PangoFcFontMap*>(fonts), kConfiguration);
  LIBRSVG(pango_cairo_font_map_set_default)(reinterpret_cast<PangoCairoFontMap*>(fonts));
  LIBRSVG(g_object_unref)(fonts);
  return true;
}

}  // namespace cardlathe::svg
