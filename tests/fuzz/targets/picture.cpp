// A PNG, JPEG, WebP, GIF, TIFF or AVIF file, as far as scaled pixels.
#include <zlib.h>

#include "drawing/assets/big_endian.h"
#include "drawing/assets/plain_png.h"
#include "drawing/assets/scale_pixels.h"
#include "drawing/pictures/pictures.h"
#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {
namespace {

constexpr double kMostPixels = 1e6;

// Nearly every change would otherwise end at a checksum.
std::string with_true_checksums(std::string png) {
  constexpr std::size_t kFrame = 12;
  for (std::size_t at = 8, size = 0; at + kFrame <= png.size(); at += size + kFrame) {
    size = assets::big_endian(png.substr(at, 4));
    if (size > png.size() - at - kFrame) break;
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(&png[at + 4]), size + 4);
    for (int i = 0; i < 4; ++i) png[at + 8 + size + i] = static_cast<char>(sum >> (24 - 8 * i));
  }
  return png;
}

void run(std::string_view input) {
  const bool is_png = input.starts_with("\x89PNG");
  const Bytes bytes(is_png ? with_true_checksums(std::string(input)) : std::string(input));
  const Result<assets::PictureInfo> info = pictures::inspect(bytes);
  if (!info) return require(!info.error().message.empty(), "a refusal says why");
  if (info->format == assets::PictureFormat::svg || info->stored.width * info->stored.height > kMostPixels)
    return;
  if (is_png) assets::has_sound_chunks(bytes.view());
  const assets::Picture picture{ir::Resource::from_bytes("", bytes),
                                std::make_shared<const assets::PictureInfo>(*info)};
  const Result<assets::Bitmap> bitmap = assets::scale_pixels(picture, {.width = 9, .height = 7});
  require(bitmap || !bitmap.error().message.empty(), "a refusal says why");
}

Inputs seeds() {
  Inputs all;
  for (const char* suffix : {".png", ".jpg", ".webp", ".gif", ".tif", ".avif"})
    all = all + texts_under("tests/render/pictures", suffix);
  std::erase_if(all, [](const std::string& file) { return file.size() > 8000; });
  return all;
}

const Registration kTarget({"picture",
                            run,
                            seeds,
                            {},
                            {"IHDR", "IDAT", "PLTE", "tRNS", "iCCP", "eXIf", "IEND", "Exif", "irot", "imir",
                             "clap", "colr", "ispe", "grid"}});

}  // namespace
}  // namespace cardlathe::fuzz
