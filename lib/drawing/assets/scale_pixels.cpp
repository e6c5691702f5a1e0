#include "drawing/assets/scale_pixels.h"

#include "base/cache.h"
#include "drawing/assets/color_profile.h"
#include "drawing/assets/decoders.h"
#include "drawing/assets/resample.h"

namespace cardlathe::assets {

namespace {

constexpr std::size_t kDecodedCacheBytes = 32 << 20;
// A JPEG is decoded small only while that leaves the resampler this many samples for each pixel.
constexpr double kOversampling = 1.5;

std::shared_ptr<const Result<Planes>> decode(const Picture& picture, double samples_per_pixel) {
  static Cache<Result<Planes>> cache(kDecodedCacheBytes, [](const Result<Planes>& planes) {
    return planes ? planes->channels.size() * planes->channels[0].rows.bytes() : 0;
  });
  const PictureFormat format = picture.info->format;
  int reduction = 1;
  while (format == PictureFormat::jpeg && reduction < 8 && samples_per_pixel >= 2 * reduction * kOversampling)
    reduction *= 2;
  return cache.get_if_repeated(hash_of(picture.resource->hash(), reduction), [&]() -> Result<Planes> {
    const Result<Bytes> bytes = picture.resource->read_as_hashed();
    if (!bytes) return bytes.error();
    if (format == PictureFormat::jpeg) return decode_jpeg(*bytes, reduction);
    if (format == PictureFormat::gif) return decode_gif(*bytes);
    if (format == PictureFormat::tiff) return decode_tiff(*bytes);
    if (format == PictureFormat::avif) return decode_avif(*bytes);
    return format == PictureFormat::png ? decode_png(*bytes) : decode_webp(*bytes);
  });
}

Bitmap turn_upright(const Bitmap& stored, const Matrix& upright, int width, int height) {
  const Matrix source = Matrix::scale(stored.width, stored.height) * upright.inverse() *
                        Matrix::scale(1.0 / width, 1.0 / height);
  Bitmap shown(width, height);
  shown.opaque = stored.opaque;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Point from = source.apply({x + 0.5, y + 0.5});
      shown.row(y)[x] = stored.row(static_cast<int>(from.y))[static_cast<int>(from.x)];
    }
  }
  return shown;
}

}  // namespace

// Scaling comes first, so that the other steps see few pixels.
Hash Sampling::key(const Picture& picture) const {
  return hash_of(picture.resource->hash(), width, height, crop, tint.color, tint.mode, scaling);
}

Result<Bitmap> scale_pixels(const Picture& picture, const Sampling& sampling) {
  const PictureInfo& info = *picture.info;
  const bool sideways = info.upright().xx == 0;
  const int width = sideways ? sampling.height : sampling.width;
  const int height = sideways ? sampling.width : sampling.height;
  const Box crop = info.upright().inverse().bounds(sampling.crop);
  const auto decoded = decode(
      picture, std::min(info.stored.width * crop.width / width, info.stored.height * crop.height / height));
  if (!*decoded) return decoded->error();
  const bool fits = crop == Box{0, 0, 1, 1} && sampling.scaling != Scaling::blurred &&
                    std::ranges::all_of((*decoded)->channels, [&](const Plane& plane) {
                      return plane.extent == Size{1.0 * width, 1.0 * height};
                    });
  const Result<Planes> scaled = fits ? Planes() : resample(**decoded, crop, width, height, sampling.scaling);
  if (!scaled) return scaled.error();
  Bitmap bitmap = join_planes(fits ? **decoded : *scaled);
  convert_to_srgb(bitmap, (*decoded)->model, info.profile);
  if (info.orientation == 1) return bitmap;
  return turn_upright(bitmap, info.upright(), sampling.width, sampling.height);
}

}  // namespace cardlathe::assets
