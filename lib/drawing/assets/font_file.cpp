#include "drawing/assets/font_file.h"

#include "base/cache.h"

namespace cardlathe::assets {

Result<FontHandle> open_font(const ir::Resource& resource, int weight) {
  constexpr std::size_t kCacheBytes = 128 << 20;
  static Cache<Result<FontHandle>> cache(
      kCacheBytes, [](const Result<FontHandle>& font) { return font ? (*font)->bytes().size() : 0; });
  if (const Status readable = resource.check(); !readable) return readable.error();
  return *cache.get(hash_of(resource.hash(), weight), [&]() -> Result<FontHandle> {
    const Result<Bytes> bytes = resource.read();
    return bytes ? Font::load(*bytes, resource.hash(), weight) : bytes.error();
  });
}

}  // namespace cardlathe::assets
