#include "drawing/paint/composite.h"

#include "drawing/assets/cairo_handles.h"
#include "drawing/paint/raster.h"
#include "drawing/scene/transform.h"

namespace cardlathe::paint {

assets::Bitmap filled_bitmap(Size pixels, Color color) {
  assets::Bitmap bitmap(static_cast<int>(pixels.width), static_cast<int>(pixels.height));
  for (int y = 0; y < bitmap.height; ++y)
    std::fill_n(bitmap.row(y), bitmap.width, assets::pack_pixel(color.r, color.g, color.b));
  bitmap.opaque = true;
  return bitmap;
}

assets::Bitmap clear_bitmap(Size pixels) {
  assets::Bitmap bitmap(static_cast<int>(pixels.width), static_cast<int>(pixels.height));
  bitmap.rows.clear();
  bitmap.opaque = false;
  return bitmap;
}

void draw_over(assets::Bitmap& ground, const assets::Bitmap& picture, Point at) {
  const assets::Cairo cr(cairo_create(assets::surface_on(ground).get()));
  cairo_set_source_surface(cr.get(), assets::surface_on(picture).get(), at.x, at.y);
  cairo_paint(cr.get());
}

Result<assets::Bitmap> paint_to_fill(scene::Face face, Size pixels, assets::DecodeErrors& decode_errors) {
  const Matrix stretch = Matrix::scale(pixels.width / face.size.width, pixels.height / face.size.height);
  // At this resolution a millimetre is a pixel.
  return paint::paint_face(scene::reframed(std::move(face), pixels, stretch), kMmPerInch, decode_errors);
}

}  // namespace cardlathe::paint
