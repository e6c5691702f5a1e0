// Owners for Cairo's objects, and conversions to its types.
#pragma once

#include <cairo.h>

#include "drawing/assets/pixels.h"

namespace cardlathe::assets {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Cairo = Handle<cairo_t, cairo_destroy>;
using Pattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

// Restores the context's state when it goes out of scope.
[[nodiscard]] inline Handle<cairo_t, cairo_restore> save_state(cairo_t* cr) {
  cairo_save(cr);
  return Handle<cairo_t, cairo_restore>(cr);
}

inline cairo_matrix_t to_cairo(const Matrix& m) { return {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0}; }

inline void transform(cairo_t* cr, const Matrix& matrix) {
  const cairo_matrix_t converted = to_cairo(matrix);
  cairo_transform(cr, &converted);
}

// The surface borrows the rows. Cairo writes only to a surface that is drawn on.
inline Surface surface_on(const Rows& rows, cairo_format_t format, int width, int height) {
  return Surface(cairo_image_surface_create_for_data(const_cast<std::uint8_t*>(rows[0]), format, width,
                                                     height, static_cast<int>(rows.stride())));
}

inline Surface surface_on(const Bitmap& bitmap) {
  return surface_on(bitmap.rows, CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height);
}
inline Surface surface_on(const Plane& alpha) {
  return surface_on(alpha.rows, CAIRO_FORMAT_A8, alpha.width, alpha.height);
}

}  // namespace cardlathe::assets
