#include "render/face_images.h"

#include "drawing/paint/composite.h"
#include "drawing/scene/transform.h"
#include "output/print/bleed.h"
#include "output/print/marks.h"
#include "output/print/products.h"

namespace cardlathe::render {
namespace {

constexpr std::size_t kCacheBytes = 8 << 20;
constexpr double kUsualSafeInset = kMmPerInch / 8;

}  // namespace

png::Encoding encoding_of(const RenderOptions& options) {
  const png::Encoding usual;
  return {from_word<png::ImageFormat>(options.format).value_or(usual.format),
          options.quality.value_or(usual.quality), options.png == "small"};
}

Result<Size> size_with_bleed(Size trim, const RenderOptions& options) {
  if (const auto shop = from_word<print::Shop>(options.products)) return print::product_size(*shop, trim);
  return Box::of(trim).grown(options.bleed.value_or(0)).size();
}

scene::Items guides_for(Size trim, const ir::Stock& stock, const RenderOptions& options) {
  return print::guides(trim, options.safe.value_or(stock.safe_mm > 0 ? stock.safe_mm : kUsualSafeInset));
}

Diagnostic cannot_paint(const CardJob& job, const FaceJob& face, const Failure& cause) {
  return about_face(job, face,
                    {layout::code::kLimit, Severity::error, "it cannot be painted: " + cause.message});
}

FaceImages::FaceImages(const RenderOptions& options)
    : options_(options),
      encoding_(encoding_of(options)),
      cache_(kCacheBytes, [](const Encoded& encoded) { return encoded.bytes ? encoded.bytes->size() : 0; }) {}

std::string FaceImages::file_name(const FaceJob& face) const {
  return face.name + std::string(png::extension_of(encoding_.format));
}

double FaceImages::dpi_of(Size trim) const {
  if (!options_.max_side) return options_.dpi;
  const Size whole = *size_with_bleed(trim, options_);
  return std::min(options_.dpi, *options_.max_side * kMmPerInch / std::max(whole.width, whole.height));
}

Result<assets::Bitmap> FaceImages::paint(scene::Face face, const ir::Stock& stock,
                                         assets::DecodeErrors& decode_errors) const {
  const Size trim = face.size;
  const Size whole = *size_with_bleed(trim, options_);
  Result<assets::Bitmap> bitmap =
      print::paint_with_bleed(std::move(face), stock.bleed_mm, whole, dpi_of(trim), decode_errors);
  if (!bitmap || !options_.guides) return bitmap;
  // On a layer of their own, since the bleed must not mirror them.
  Result<assets::Bitmap> guides =
      print::paint_with_bleed({trim, false, 0, guides_for(trim, stock, options_)}, print::kMaxBleed, whole,
                              dpi_of(trim), decode_errors);
  if (!guides) return guides;
  paint::draw_over(*bitmap, *guides);
  return bitmap;
}

std::optional<assets::Bitmap> FaceImages::paint(const CardJob& job, const FaceJob& face,
                                                Diagnostics& diagnostics) const {
  Result<assets::Bitmap> bitmap = Failure{};
  draw_face(job, face, options_, diagnostics, [&](scene::Face& scene, assets::DecodeErrors& decode_errors) {
    bitmap = paint(std::move(scene), job.card.effective_stock(), decode_errors);
  });
  if (bitmap) return std::move(*bitmap);
  diagnostics.add(cannot_paint(job, face, bitmap.error()));
  return std::nullopt;
}

Result<std::string> FaceImages::encode(scene::Face face, const ir::Stock& stock,
                                       assets::DecodeErrors& decode_errors) {
  const double dpi = dpi_of(face.size);
  // Bleed and guides are made from the whole picture.
  const bool as_laid_out = *size_with_bleed(face.size, options_) == face.size && !options_.guides;
  if (as_laid_out && encoding_.format == png::ImageFormat::png && !encoding_.small_png)
    return pngs_.encode(face, dpi, decode_errors);
  const Result<assets::Bitmap> bitmap = paint(std::move(face), stock, decode_errors);
  return bitmap ? png::encode_image(*bitmap, dpi, encoding_) : bitmap.error();
}

FaceImages::File FaceImages::encode(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
  std::shared_ptr<const Encoded> encoded;
  // Layout runs for each, since equal faces may have been written in different places.
  const Drawn drawn = draw_face(
      job, face, options_, diagnostics, [&](scene::Face& scene, assets::DecodeErrors& decode_errors) {
        encoded = cache_.get(hash_of(face.hash, decode_errors.size()), [&] {
          assets::DecodeErrors found;
          Result<std::string> bytes = encode(std::move(scene), job.card.effective_stock(), found);
          return Encoded{std::move(bytes), std::move(found)};
        });
        decode_errors.insert(encoded->decode_errors.begin(), encoded->decode_errors.end());
      });
  if (encoded->bytes) return {{encoded, &*encoded->bytes}, drawn};
  diagnostics.add(cannot_paint(job, face, encoded->bytes.error()));
  return {};
}

}  // namespace cardlathe::render
