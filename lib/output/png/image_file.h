// Pixels as a file, in any of the formats that can be written.
#pragma once

#include <string>

#include "base/result.h"
#include "base/words.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::png {

enum class ImageFormat { png, jpeg, webp };
constexpr auto words_of(ImageFormat) { return words("png", "jpeg", "webp"); }

// With its dot.
constexpr std::string_view extension_of(ImageFormat format) {
  return words(".png", ".jpg", ".webp")[static_cast<std::size_t>(format)];
}

struct Encoding {
  ImageFormat format = ImageFormat::png;
  int quality = 90;  // Of JPEG and WebP. At 100, WebP is lossless.
  bool small_png = false;
};

// A bitmap for JPEG must be opaque.
Result<std::string> encode_image(const assets::Bitmap& bitmap, double dpi, const Encoding& encoding);

}  // namespace cardlathe::png
