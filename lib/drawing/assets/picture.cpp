#include "drawing/assets/picture.h"

#include <fmt/format.h>

#include <array>

#include "drawing/assets/big_endian.h"
#include "drawing/assets/decoders.h"

namespace cardlathe::assets {
namespace {

// In either byte order, plain or BigTIFF.
bool is_tiff(std::string_view file) {
  const std::uint32_t start = big_endian(file);
  return start == 0x49492A00 || start == 0x4D4D002A || start == 0x49492B00 || start == 0x4D4D002B;
}

// The first box lists the brands that the file conforms to.
bool is_avif(std::string_view file) {
  if (file.size() < 8 || file.substr(4, 4) != "ftyp") return false;
  const std::string_view box = file.substr(0, big_endian(file));
  return box.find("avif") != std::string_view::npos || box.find("avis") != std::string_view::npos;
}

Result<PictureInfo> inspect_by_signature(const Bytes& bytes) {
  const std::string_view head = bytes.view();
  if (head.starts_with("\x89PNG")) return inspect_png(bytes);
  if (head.starts_with("\xFF\xD8")) return inspect_jpeg(bytes);
  if (head.size() > 12 && head.starts_with("RIFF") && head.substr(8, 4) == "WEBP") return inspect_webp(bytes);
  if (head.starts_with("GIF8")) return inspect_gif(bytes);
  if (is_tiff(head)) return inspect_tiff(bytes);
  if (is_avif(head)) return inspect_avif(bytes);
  return Failure{head.empty() ? "the file is empty"
                              : "it is not a PNG, JPEG, WebP, GIF, TIFF, AVIF or SVG picture"};
}

}  // namespace

Matrix PictureInfo::upright() const {
  constexpr std::array<Matrix, 8> kOrientations = {{{1, 0, 0, 1, 0, 0},
                                                    {-1, 0, 0, 1, 1, 0},
                                                    {-1, 0, 0, -1, 1, 1},
                                                    {1, 0, 0, -1, 0, 1},
                                                    {0, 1, 1, 0, 0, 0},
                                                    {0, 1, -1, 0, 1, 0},
                                                    {0, -1, -1, 0, 1, 1},
                                                    {0, -1, 1, 0, 0, 1}}};
  return kOrientations[orientation - 1];
}

Status check_pixel_limit(Size size) {
  if (size.width * size.height <= kMaxPicturePixels && std::max(size.width, size.height) <= kMaxPictureSide)
    return Done{};
  return Failure{fmt::format("its {} by {} pixels pass the picture size limit of {} megapixels and {} a side",
                             size.width, size.height, kMaxPicturePixels / 1e6, kMaxPictureSide)};
}

Result<PictureInfo> inspect_raster(const Bytes& bytes) {
  Result<PictureInfo> info = inspect_by_signature(bytes);
  if (!info) return info;
  if (const Status allowed = check_pixel_limit(info->stored); !allowed) return allowed.error();
  return info;
}

}  // namespace cardlathe::assets
