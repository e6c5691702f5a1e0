#include "drawing/assets/picture.h"

#include <fmt/core.h>

#include <array>

#include "base/cache.h"
#include "drawing/assets/decoders.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/tree/document.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kInfoCacheBytes = 16 << 20;

Result<PictureInfo> inspect_by_signature(const Bytes& bytes) {
  const std::string_view head = bytes.view();
  if (head.starts_with("\x89PNG")) return inspect_png(bytes);
  if (head.starts_with("\xFF\xD8")) return inspect_jpeg(bytes);
  if (head.size() > 12 && head.starts_with("RIFF") && head.substr(8, 4) == "WEBP") return inspect_webp(bytes);
  if (head.starts_with("GIF8")) return inspect_gif(bytes);
  if (svg::looks_like_svg(head)) return svg::inspect_svg(head);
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

Result<PictureInfo> inspect_picture(const Bytes& bytes) {
  Result<PictureInfo> info = inspect_by_signature(bytes);
  if (!info || info->format == PictureFormat::svg) return info;
  if (const Status allowed = check_pixel_limit(info->stored); !allowed) return allowed.error();
  return info;
}

Result<PictureHandle> open_picture(const ir::ResourceRef& resource) {
  static Cache<Result<PictureInfo>> cache(kInfoCacheBytes, [](const Result<PictureInfo>& info) {
    return sizeof info + (info ? info->svg.size() + info->profile.size() : 0);
  });
  if (const Status readable = resource->check(); !readable) return readable.error();
  const auto info = cache.get(resource->hash(), [&]() -> Result<PictureInfo> {
    const Result<Bytes> bytes = resource->read();
    return bytes ? inspect_picture(*bytes) : bytes.error();
  });
  if (!*info) return info->error();
  return std::make_shared<const Picture>(Picture{resource, {info, &**info}});
}

}  // namespace cardlathe::assets
