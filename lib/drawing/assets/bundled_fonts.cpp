#include "drawing/assets/bundled_fonts.h"

#include <array>
#include <mutex>

#include "base/embedded.h"
#include "base/strings.h"

extern "C" const cardlathe::EmbeddedFile cardlathe_embedded_fonts[];

namespace cardlathe::assets {
namespace {

constexpr double kGeistAscent = 0.73;
constexpr double kGaramondAscent = 0.924;
constexpr double kCourierAscent = 0.78125;

constexpr BundledFont kFonts[] = {
    {"geist", 400, false, "geist/Geist_400Regular.ttf", kGeistAscent},
    {"geist", 400, true, "geist/Geist_400Regular_Italic.ttf", kGeistAscent},
    {"geist", 700, false, "geist/Geist_700Bold.ttf", kGeistAscent},
    {"geist", 700, true, "geist/Geist_700Bold_Italic.ttf", kGeistAscent},
    {"garamond", 400, false, "cormorant-garamond/CormorantGaramond_400Regular.ttf", kGaramondAscent},
    {"garamond", 400, true, "cormorant-garamond/CormorantGaramond_400Regular_Italic.ttf", kGaramondAscent},
    {"garamond", 700, false, "cormorant-garamond/CormorantGaramond_700Bold.ttf", kGaramondAscent},
    {"garamond", 700, true, "cormorant-garamond/CormorantGaramond_700Bold_Italic.ttf", kGaramondAscent},
    {"courier", 400, false, "courier-prime/CourierPrime_400Regular.ttf", kCourierAscent},
    {"courier", 400, true, "courier-prime/CourierPrime_400Regular_Italic.ttf", kCourierAscent},
    {"courier", 700, false, "courier-prime/CourierPrime_700Bold.ttf", kCourierAscent},
    {"courier", 700, true, "courier-prime/CourierPrime_700Bold_Italic.ttf", kCourierAscent},
    {"spectral", 400, false, "spectral/Spectral_400Regular.ttf"},
    {"spectral", 400, true, "spectral/Spectral_400Regular_Italic.ttf"},
    {"spectral", 600, false, "spectral/Spectral_600SemiBold.ttf"},
    {"spectral", 700, false, "spectral/Spectral_700Bold.ttf"},
    {"spectral", 700, true, "spectral/Spectral_700Bold_Italic.ttf"},
    {"montserrat", 400, false, "montserrat/Montserrat_400Regular.ttf"},
    {"montserrat", 500, false, "montserrat/Montserrat_500Medium.ttf"},
    {"montserrat", 600, false, "montserrat/Montserrat_600SemiBold.ttf"},
    {"montserrat", 700, false, "montserrat/Montserrat_700Bold.ttf"},
    {"emoji", 400, false, "twemoji/Twemoji.ttf"},
    {kLastFallback, 400, false, "dejavu-sans/DejaVuSans.ttf"},
    {kLastFallback, 700, false, "dejavu-sans/DejaVuSans-Bold.ttf"},
};

}  // namespace

const FontHandle& BundledFont::open() const {
  static std::array<std::once_flag, std::size(kFonts)> opened;
  static std::array<FontHandle, std::size(kFonts)> fonts;
  const std::size_t index = this - kFonts;
  std::call_once(opened[index], [&] {
    const Bytes bytes = Bytes::borrow(find_embedded(cardlathe_embedded_fonts, file).value());
    fonts[index] = std::make_shared<const Font>(bytes, hash_bytes(file), ascent);
  });
  return fonts[index];
}

std::span<const BundledFont> bundled_fonts() {
  return {std::begin(kFonts), std::ranges::find(kFonts, kLastFallback, &BundledFont::family)};
}

bool suits_last_fallback(char32_t c) {
  constexpr char32_t kObjectReplacement = 0xFFFC;
  const bool private_use = c >= 0xE000 && c <= 0xF8FF;
  return !private_use && c != kObjectReplacement && c != kReplacementCharacter;
}

int style_distance(int weight, bool italic, int wanted_weight, bool wanted_italic) {
  constexpr int kWrongSlant = 10'000;
  return std::abs(weight - std::clamp(wanted_weight, 1, 1000)) + (italic == wanted_italic ? 0 : kWrongSlant);
}

const BundledFont& nearest_bundled_font(std::string_view family, int weight, bool italic) {
  return *std::ranges::min_element(kFonts, {}, [&](const BundledFont& font) {
    return std::pair(font.family != family, style_distance(font.weight, font.italic, weight, italic));
  });
}

}  // namespace cardlathe::assets
