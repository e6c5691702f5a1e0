#include "driver/render/png_faces.h"

#include "output/png_encoder.h"
#include "paint/raster.h"

namespace cardlathe::driver {
namespace {

constexpr std::size_t kCacheBytes = 8 << 20;

void report(const Failure& failure, const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
  diagnostics
      .error(layout::code::kLimit, {}, "{}, {}: it cannot be painted: {}", job.describe(), face.side,
             failure.message)
      .row = job.card.row;
}

}  // namespace

PngFaces::PngFaces(double dpi)
    : dpi_(dpi),
      cache_(kCacheBytes, [](const Encoded& encoded) { return encoded.png ? encoded.png->size() : 0; }) {}

std::optional<assets::Bitmap> PngFaces::paint(const CardJob& job, const FaceJob& face,
                                              Diagnostics& diagnostics) const {
  Result<assets::Bitmap> bitmap = Failure{};
  draw_face(job, face, diagnostics, [&](const scene::Face& scene, assets::Damage& damage) {
    bitmap = paint::paint_face(scene, dpi_, damage);
  });
  if (bitmap) return std::move(*bitmap);
  report(bitmap.error(), job, face, diagnostics);
  return std::nullopt;
}

std::shared_ptr<const std::string> PngFaces::encode(const CardJob& job, const FaceJob& face,
                                                    Diagnostics& diagnostics) {
  std::shared_ptr<const Encoded> encoded;
  // Layout runs for each, since equal faces may have been written in different places.
  draw_face(job, face, diagnostics, [&](const scene::Face& scene, assets::Damage& damage) {
    encoded = cache_.get(hash_of(face.hash, damage.size()), [&] {
      assets::Damage found;
      const Result<assets::Bitmap> bitmap = paint::paint_face(scene, dpi_, found);
      return Encoded{bitmap ? Result<std::string>(output::encode_png(*bitmap, dpi_)) : bitmap.error(),
                     std::move(found)};
    });
    damage.insert(encoded->damage.begin(), encoded->damage.end());
  });
  if (encoded->png) return {encoded, &*encoded->png};
  report(encoded->png.error(), job, face, diagnostics);
  return nullptr;
}

}  // namespace cardlathe::driver
