#include "base/cache.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"

namespace cardlathe::pictures {

Result<assets::PictureInfo> inspect(const Bytes& bytes) {
  return svg::looks_like_svg(bytes.view()) ? svg::inspect(bytes.view()) : assets::inspect_raster(bytes);
}

Result<assets::PictureHandle> open(const ir::ResourceRef& resource, Keep keep) {
  constexpr std::size_t kInfoCacheBytes = 16 << 20;
  static Cache<Result<assets::PictureInfo>> cache(
      kInfoCacheBytes, [](const Result<assets::PictureInfo>& info) {
        return sizeof info + (info ? info->profile.size() + (info->svg ? info->svg->bytes : 0) : 0);
      });
  if (const Status readable = resource->check(); !readable) return readable.error();
  const auto make = [&]() -> Result<assets::PictureInfo> {
    const Result<Bytes> bytes = resource->read_as_hashed();
    return bytes ? inspect(*bytes) : bytes.error();
  };
  const auto info = keep == Keep::at_once ? cache.get(resource->hash(), make)
                                          : cache.get_if_repeated(resource->hash(), make);
  if (!*info) return info->error();
  return std::make_shared<const assets::Picture>(assets::Picture{resource, {info, &**info}});
}

}  // namespace cardlathe::pictures
