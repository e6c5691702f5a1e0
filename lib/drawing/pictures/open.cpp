#include "base/cache.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"

namespace cardlathe::pictures {

Result<assets::PictureInfo> inspect(const Bytes& bytes) {
  return svg::looks_like_svg(bytes.view()) ? svg::inspect(bytes.view()) : assets::inspect_raster(bytes);
}

Result<assets::PictureHandle> open(const ir::ResourceRef& resource) {
  constexpr std::size_t kInfoCacheBytes = 16 << 20;
  static Cache<Result<assets::PictureInfo>> cache(
      kInfoCacheBytes, [](const Result<assets::PictureInfo>& info) {
        return sizeof info + (info ? info->profile.size() + (info->svg ? info->svg->bytes : 0) : 0);
      });
  if (const Status readable = resource->check(); !readable) return readable.error();
  const auto info = cache.get(resource->hash(), [&]() -> Result<assets::PictureInfo> {
    const Result<Bytes> bytes = resource->read();
    return bytes ? inspect(*bytes) : bytes.error();
  });
  if (!*info) return info->error();
  return std::make_shared<const assets::Picture>(assets::Picture{resource, {info, &**info}});
}

}  // namespace cardlathe::pictures
