#include "drawing/assets/picture.h"

#include <fmt/core.h>

#include <array>

#include "drawing/assets/decoders.h"

namespace cardlathe::assets {
namespace {

Result<PictureInfo> inspect_by_signature(const Bytes& bytes) {
  const std::string_view head = bytes.view();
  if (head.starts_with("\x89PNG")) return inspect_png(bytes);
  if (head.starts_with("\xFF\xD8")) return inspect_jpeg(bytes);
  if (head.size() > 12 && head.starts_with("RIFF") && head.substr(8, 4) == "WEBP") return inspect_webp(bytes);
  if (head.starts_with("GIF8")) return inspect_gif(bytes);
  return Failure{head.empty() ? "the file is empty" : "it is not a PNG, JPEG, WebP, GIF or SVG picture"};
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
