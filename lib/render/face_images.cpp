#include "render/face_images.h"

#include "drawing/paint/composite.h"
#include "drawing/paint/raster.h"
#include "output/print/bleed.h"
#include "output/print/marks.h"
#include "output/print/products.h"

namespace cardlathe::render {
namespace {

constexpr std::size_t kCacheBytes = 8 << 20;
constexpr double kUsualSafeInset = kMmPerInch / 8;

}  // namespace

Result<Size> size_with_bleed(Size trim, const Look& look) {
  if (look.shop) return print::product_size(*look.shop, trim);
  return Box::of(trim).grown(look.bleed).size();
}

scene::Items guides_for(const scene::Face& face, const ir::Stock& stock, const Look& look) {
  const scene::CutRef cut = face.cut ? face.cut : scene::make_cut(scene::Cut::Kind::rectangle, face.size);
  return print::guides(*cut, look.safe.value_or(stock.safe_mm > 0 ? stock.safe_mm : kUsualSafeInset));
}

FaceImages::FaceImages(const Look& look)
    : look_(look),
      cache_(kCacheBytes, [](const Encoded& encoded) { return encoded.bytes ? encoded.bytes->size() : 0; }) {}

std::string FaceImages::file_name(const FaceJob& face) const {
  return face.name + std::string(png::extension_of(look_.encoding.format));
}

double FaceImages::dpi_of(Size trim) const {
  if (!look_.max_side) return look_.dpi;
  const Size whole = *size_with_bleed(trim, look_);
  return std::min(look_.dpi, *look_.max_side * kMmPerInch / std::max(whole.width, whole.height));
}

Result<assets::Bitmap> FaceImages::paint(scene::Face face, const ir::Stock& stock,
                                         assets::DecodeErrors& decode_errors) const {
  const Size trim = face.size;
  const Size whole = *size_with_bleed(trim, look_);
  scene::Items lines = look_.guides ? guides_for(face, stock, look_) : scene::Items();
  Result<assets::Bitmap> bitmap =
      print::paint_with_bleed(std::move(face), stock.bleed_mm, whole, dpi_of(trim), decode_errors);
  if (!bitmap || !look_.guides) return bitmap;
  // On a layer of their own, since the bleed must not mirror them.
  Result<assets::Bitmap> guides = print::paint_with_bleed(
      {trim, false, nullptr, std::move(lines)}, print::kMaxBleed, whole, dpi_of(trim), decode_errors);
  if (!guides) return guides;
  paint::draw_over(*bitmap, *guides);
  return bitmap;
}

bool FaceImages::is_banded(Size trim) const {
  // Bleed and guides are made from the whole picture.
  return *size_with_bleed(trim, look_) == trim && !look_.guides &&
         look_.encoding.format == png::ImageFormat::png && !look_.encoding.small_png;
}

Result<assets::Bitmap> FaceImages::paint_as_encoded(scene::Face face, const ir::Stock& stock,
                                                    assets::DecodeErrors& decode_errors) const {
  if (!is_banded(face.size)) return paint(std::move(face), stock, decode_errors);
  const Size pixels = paint::pixel_size(face.size, dpi_of(face.size));
  assets::Bitmap bitmap(static_cast<int>(pixels.width), static_cast<int>(pixels.height));
  bitmap.opaque = paint::is_opaque(face);
  int next_row = 0;
  for (const paint::Band& band : paint::split_into_bands(face, pixels)) {
    const Status painted = paint::paint_band(face, band, decode_errors, [&](const assets::Bitmap& strip) {
      for (int y = 0; y < strip.height; ++y) std::copy_n(strip.row(y), strip.width, bitmap.row(next_row++));
    });
    if (!painted) return painted.error();
  }
  return bitmap;
}

Result<std::string> FaceImages::encode_afresh(scene::Face face, const ir::Stock& stock,
                                              assets::DecodeErrors& decode_errors) {
  const double dpi = dpi_of(face.size);
  if (is_banded(face.size)) return pngs_.encode(face, dpi, decode_errors);
  const Result<assets::Bitmap> bitmap = paint(std::move(face), stock, decode_errors);
  return bitmap ? png::encode_image(*bitmap, dpi, look_.encoding) : bitmap.error();
}

Result<FaceImages::File> FaceImages::encode(const Hash& hash, scene::Face face, const ir::Stock& stock,
                                            assets::DecodeErrors& decode_errors) {
  const auto encoded = cache_.get(hash_of(hash, decode_errors.size()), [&] {
    assets::DecodeErrors found;
    Result<std::string> bytes = encode_afresh(std::move(face), stock, found);
    return Encoded{std::move(bytes), std::move(found)};
  });
  decode_errors.insert(encoded->decode_errors.begin(), encoded->decode_errors.end());
  if (!encoded->bytes) return encoded->bytes.error();
  return File(encoded, &*encoded->bytes);
}

}  // namespace cardlathe::render
