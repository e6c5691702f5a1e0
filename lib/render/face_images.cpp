#include "render/face_images.h"

#include "output/png/png_encoder.h"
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

print::BledFace FaceImages::with_bleed(scene::Face face, const ir::Stock& stock) const {
  const Size trim = face.size;
  const Size whole = *size_with_bleed(trim, look_);
  scene::Items lines = look_.guides ? guides_for(face, stock, look_) : scene::Items();
  print::BledFace bled(std::move(face), stock.bleed_mm, whole, dpi_of(trim));
  if (look_.guides)
    bled.cover_with({{trim, false, nullptr, std::move(lines)}, print::kMaxBleed, whole, dpi_of(trim)});
  return bled;
}

Result<assets::Bitmap> FaceImages::paint(scene::Face face, const ir::Stock& stock,
                                         assets::DecodeErrors& decode_errors) const {
  const print::BledFace bled = with_bleed(std::move(face), stock);
  return bled.paint(Box::of(bled.pixels()), decode_errors);
}

bool FaceImages::is_banded() const {
  return look_.encoding.format == png::ImageFormat::png && !look_.encoding.small_png;
}

Result<assets::Bitmap> FaceImages::paint_as_encoded(scene::Face face, const ir::Stock& stock,
                                                    assets::DecodeErrors& decode_errors) const {
  if (!is_banded()) return paint(std::move(face), stock, decode_errors);
  const print::BledFace bled = with_bleed(std::move(face), stock);
  assets::Bitmap bitmap(static_cast<int>(bled.pixels().width), static_cast<int>(bled.pixels().height));
  bitmap.opaque = bled.is_opaque();
  int next_row = 0;
  for (const paint::Band& band : bled.bands()) {
    const Status painted = bled.paint_strips(band.area, decode_errors, [&](const assets::Bitmap& strip) {
      for (int y = 0; y < strip.height; ++y) std::copy_n(strip.row(y), strip.width, bitmap.row(next_row++));
    });
    if (!painted) return painted.error();
  }
  return bitmap;
}

Result<std::string> FaceImages::encode_afresh(scene::Face face, const ir::Stock& stock,
                                              assets::DecodeErrors& decode_errors) {
  const double dpi = dpi_of(face.size);
  if (!is_banded()) {
    const Result<assets::Bitmap> bitmap = paint(std::move(face), stock, decode_errors);
    return bitmap ? png::encode_image(*bitmap, dpi, look_.encoding) : bitmap.error();
  }
  const print::BledFace bled = with_bleed(std::move(face), stock);
  const bool opaque = bled.is_opaque();
  Result<std::string> rows =
      bands_.deflate(bled.bands(), opaque ? png::Samples::rgb : png::Samples::rgba,
                     std::bind_front(&print::BledFace::paint_strips, &bled), decode_errors);
  if (!rows) return rows;
  return png::frame_png(static_cast<int>(bled.pixels().width), static_cast<int>(bled.pixels().height), dpi,
                        {opaque ? png::PngColor::rgb : png::PngColor::rgba, std::move(*rows)});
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
