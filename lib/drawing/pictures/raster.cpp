#include "base/cache.h"
#include "base/overflow.h"
#include "drawing/assets/decoders.h"
#include "drawing/assets/plain_png.h"
#include "drawing/assets/tint.h"
#include "drawing/pictures/pictures.h"
#include "drawing/svg/svg.h"

namespace cardlathe::pictures {
namespace {

constexpr std::size_t kVerdictCacheBytes = 4 << 20;
constexpr std::size_t kFirstSpriteCacheBytes = 16 << 20;
constexpr std::size_t kSpriteCacheBytes = 52 << 20;
constexpr std::size_t kSpriteOverflowBytes = 512 << 20;
// From this many pixels, decoding a picture takes twenty times as long as storing its sprite, or longer.
constexpr double kDearPixels = 3e6;

Sprite trim_margins(assets::Bitmap bitmap) {
  if (bitmap.opaque) return {std::move(bitmap)};
  int left = bitmap.width;
  int right = 0;
  int top = bitmap.height;
  int bottom = 0;
  for (int y = 0; y < bitmap.height; ++y) {
    const std::uint32_t* row = bitmap.row(y);
    const int first = static_cast<int>(std::find_if(row, row + bitmap.width, std::identity()) - row);
    if (first == bitmap.width) continue;
    int end = bitmap.width;
    while (end > right && row[end - 1] == 0) --end;
    left = std::min(left, first);
    right = end;
    top = std::min(top, y);
    bottom = y + 1;
  }
  if (right - left == bitmap.width && bottom - top == bitmap.height) return {std::move(bitmap)};
  assets::Bitmap inked(std::max(right - left, 0), std::max(bottom - top, 0));
  for (int y = 0; y < inked.height; ++y) std::copy_n(bitmap.row(top + y) + left, inked.width, inked.row(y));
  return {std::move(inked), left, top};
}

struct Trailer {
  int width;
  int height;
  int opaque;
  int left;
  int top;
};

std::string stored(const Sprite& sprite) {
  const assets::Bitmap& bitmap = sprite.bitmap;
  return with_trailer({reinterpret_cast<const char*>(bitmap.rows[0]), bitmap.rows.bytes()},
                      Trailer{bitmap.width, bitmap.height, bitmap.opaque ? 1 : 0, sprite.left, sprite.top});
}

Sprite restored(std::string bytes) {
  const auto trailer = take_trailer<Trailer>(bytes);
  Sprite sprite{assets::Bitmap(trailer.width, trailer.height), trailer.left, trailer.top};
  sprite.bitmap.opaque = trailer.opaque != 0;
  bytes.copy(reinterpret_cast<char*>(sprite.bitmap.rows[0]), bytes.size());
  return sprite;
}

Result<Sprite> make_sprite(const assets::Picture& picture, const assets::Sampling& sampling) {
  static Overflow overflow(kSpriteOverflowBytes);
  const Hash key = sampling.key(picture);
  if (std::optional<std::string> bytes = overflow.find(key)) return restored(std::move(*bytes));
  Result<assets::Bitmap> bitmap = rasterize(picture, sampling);
  if (!bitmap) return bitmap.error();
  Sprite sprite = trim_margins(std::move(*bitmap));
  const Size own = picture.info->stored;
  const bool is_dear = !picture.info->svg && own.width * own.height >= kDearPixels;
  overflow.offer(key, sprite.bitmap.rows.bytes(), is_dear, [&] { return stored(sprite); });
  return sprite;
}

// The commonest kinds need no pixels for that.
Status find_damage(const assets::Picture& picture) {
  const assets::PictureInfo& info = *picture.info;
  if (!info.svg && assets::check_pixel_limit(info.stored)) {
    const Result<Bytes> bytes = picture.resource->read_as_hashed();
    if (!bytes) return bytes.error();
    if (info.format == assets::PictureFormat::jpeg) return assets::check_jpeg(*bytes);
    if (info.format == assets::PictureFormat::png &&
        assets::is_sound_plain_png(bytes->view(), static_cast<int>(info.stored.width),
                                   static_cast<int>(info.stored.height)))
      return Done{};
  }
  const Result<assets::Bitmap> pixel = rasterize(picture, {});
  return pixel ? Status(Done{}) : pixel.error();
}

}  // namespace

Result<assets::Bitmap> rasterize(const assets::Picture& picture, const assets::Sampling& sampling) {
  Result<assets::Bitmap> bitmap =
      picture.info->format == assets::PictureFormat::svg
          ? svg::rasterize(*picture.info, sampling.crop, sampling.width, sampling.height, sampling.tint)
          : assets::scale_pixels(picture, sampling);
  if (bitmap) assets::apply_tint(*bitmap, sampling.tint);
  return bitmap;
}

std::shared_ptr<const Result<Sprite>> find_sprite(const assets::Picture& picture,
                                                  const assets::Sampling& sampling) {
  static Cache<Result<Sprite>> cache(
      kFirstSpriteCacheBytes, kSpriteCacheBytes,
      [](const Result<Sprite>& sprite) { return sprite ? sprite->bitmap.rows.bytes() : 0; });
  const auto make = [&] { return make_sprite(picture, sampling); };
  // A photograph is mostly one card's own, and would only push out the frames and symbols that cards share.
  const bool photograph = picture.info->format == assets::PictureFormat::jpeg;
  return photograph ? cache.get_if_repeated(sampling.key(picture), make)
                    : cache.get(sampling.key(picture), make);
}

Status verify(const assets::Picture& picture) {
  if (picture.info->svg && picture.info->svg->shapes) return Done{};
  static Cache<Status> cache(kVerdictCacheBytes, [](const Status& status) { return sizeof status; });
  return *cache.get(picture.resource->hash(), [&] { return find_damage(picture); });
}

}  // namespace cardlathe::pictures
