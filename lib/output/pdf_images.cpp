#include "output/pdf_images.h"

#include "output/deflate.h"

namespace cardlathe::output {

Status PdfImages::add(const std::string& id, const std::function<Result<PdfImage>()>& make) {
  std::unique_lock finding(mutex_);
  Entry& entry = entries_[id];
  finding.unlock();
  const std::scoped_lock making(entry.making);
  if (!entry.image) entry.image = make();
  return *entry.image ? Status(Done{}) : entry.image->error();
}

PdfImage PdfImages::compress(const assets::Bitmap& bitmap, bool smooth) {
  PdfImage image{.width = bitmap.width,
                 .height = bitmap.height,
                 .smooth = smooth,
                 .color = spool_.add(deflate_pixels(bitmap, Samples::rgb))};
  if (!bitmap.opaque) image.alpha = spool_.add(deflate_pixels(bitmap, Samples::alpha));
  return image;
}

PdfImage PdfImages::compress(const assets::Plane& alpha, Color color) {
  // These pixels are not premultiplied; calling them opaque keeps their colour as it is.
  assets::Bitmap bitmap(alpha.width, alpha.height);
  bitmap.opaque = true;
  for (int y = 0; y < alpha.height; ++y) {
    std::transform(alpha.rows[y], alpha.rows[y] + alpha.width, bitmap.row(y), [&](std::uint8_t level) {
      return assets::pack_pixel(color.r, color.g, color.b, assets::scale_level(level, color.a));
    });
  }
  PdfImage image = compress(bitmap, true);
  image.alpha = spool_.add(deflate_pixels(bitmap, Samples::alpha));
  return image;
}

}  // namespace cardlathe::output
