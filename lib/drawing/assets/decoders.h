// The raster formats. Decoders give the pixels as stored: not yet upright, and in the file's own colours.
#pragma once

#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::assets {

Result<PictureInfo> inspect_png(const Bytes& bytes);
Result<PictureInfo> inspect_jpeg(const Bytes& bytes);
Result<PictureInfo> inspect_webp(const Bytes& bytes);
Result<PictureInfo> inspect_gif(const Bytes& bytes);
Result<PictureInfo> inspect_tiff(const Bytes& bytes);
Result<PictureInfo> inspect_avif(const Bytes& bytes);

Result<Planes> decode_png(const Bytes& bytes);
// `reduction` is 1, 2, 4 or 8: a JPEG decodes at a fraction of its size for a fraction of the work.
Result<Planes> decode_jpeg(const Bytes& bytes, int reduction);
// Fails as decode_jpeg() would, and takes less time.
Status check_jpeg(const Bytes& bytes);
Result<Planes> decode_webp(const Bytes& bytes);
// These give the first frame or page.
Result<Planes> decode_gif(const Bytes& bytes);
Result<Planes> decode_tiff(const Bytes& bytes);
Result<Planes> decode_avif(const Bytes& bytes);

Status check_pixel_limit(Size size);
// From an EXIF block with or without its `Exif` prefix; 1 if it gives none.
int exif_orientation(std::string_view exif);

}  // namespace cardlathe::assets
