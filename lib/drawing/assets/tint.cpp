#include "drawing/assets/tint.h"

namespace cardlathe::assets {
namespace {

std::uint32_t scale_channels(std::uint32_t pixel, std::uint32_t by) {
  return pack_pixel(scale_level(pixel >> 16, by >> 16), scale_level(pixel >> 8, by >> 8),
                    scale_level(pixel, by), scale_level(pixel >> 24, by >> 24));
}

// The tinted colour for each luminance.
std::vector<std::uint32_t> luminance_ramp(Color color) {
  std::vector<std::uint32_t> ramp(256);
  for (unsigned luminance = 0; luminance < ramp.size(); ++luminance) {
    const auto level = [&](unsigned c) {
      return luminance < 128 ? (2 * luminance * c + 127) / 255
                             : 255 - (2 * (255 - luminance) * (255 - c) + 127) / 255;
    };
    ramp[luminance] = premultiply(pack_pixel(level(color.r), level(color.g), level(color.b), color.a));
  }
  return ramp;
}

unsigned luminance_of(std::uint32_t pixel) {
  return (2126 * (pixel >> 16 & 255) + 7152 * (pixel >> 8 & 255) + 722 * (pixel & 255) + 5000) / 10000;
}

std::uint32_t alpha_everywhere(std::uint32_t pixel) { return (pixel >> 24) * 0x01010101; }

}  // namespace

bool changes_pixels(const scene::Tint& tint) {
  return tint.mode != TintMode::current_color && tint != scene::Tint{};
}

void apply_tint(Bitmap& bitmap, const scene::Tint& tint) {
  if (!changes_pixels(tint)) return;
  bitmap.opaque = bitmap.opaque && tint.color.a == 255;
  const auto map = [&](auto change) {
    for (int y = 0; y < bitmap.height; ++y)
      std::transform(bitmap.row(y), bitmap.row(y) + bitmap.width, bitmap.row(y), change);
  };
  const std::uint32_t color = premultiply(pack_pixel(tint.color.r, tint.color.g, tint.color.b, tint.color.a));
  if (tint.mode == TintMode::multiply) {
    map([&](std::uint32_t pixel) { return scale_channels(pixel, color); });
  } else if (tint.mode == TintMode::solid) {
    map([&](std::uint32_t pixel) { return scale_channels(color, alpha_everywhere(pixel)); });
  } else {
    const std::vector<std::uint32_t> ramp = luminance_ramp(tint.color);
    map([&](std::uint32_t pixel) {
      return scale_channels(ramp[luminance_of(unpremultiply(pixel))], alpha_everywhere(pixel));
    });
  }
}

}  // namespace cardlathe::assets
