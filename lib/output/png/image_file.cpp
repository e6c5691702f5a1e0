#include "output/png/image_file.h"

#include <fmt/format.h>
#include <webp/encode.h>

#include <cstdio>
// It needs <cstdio> first.
#include <jpeglib.h>

#include "output/png/png_encoder.h"
#include "output/png/png_small.h"

namespace cardlathe::png {
namespace {

std::string encode_jpeg(const assets::Bitmap& bitmap, double dpi, int quality) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors)};
  // Faces are within JPEG's size limit, which leaves only memory to run out of.
  errors.error_exit = [](j_common_ptr) { throw std::bad_alloc(); };
  jpeg_create_compress(&jpeg);
  const Handle<jpeg_compress_struct, jpeg_destroy_compress> owner(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = bitmap.width;
  jpeg.image_height = bitmap.height;
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_EXT_BGRX;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, quality, TRUE);
  // Colour at half the resolution would fringe small text.
  jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
  jpeg.density_unit = 1;
  jpeg.X_density = jpeg.Y_density = static_cast<UINT16>(std::max(std::lround(dpi), 1L));
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < bitmap.height; ++y) {
    auto* row = const_cast<std::uint8_t*>(bitmap.rows[y]);
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  const Handle<void, std::free> buffer(bytes);
  return {reinterpret_cast<const char*>(bytes), size};
}

Result<std::string> encode_webp(const assets::Bitmap& bitmap, int quality) {
  if (std::max(bitmap.width, bitmap.height) > WEBP_MAX_DIMENSION)
    return Failure{fmt::format("it passes WebP's limit of {} pixels a side", WEBP_MAX_DIMENSION)};
  WebPConfig config;
  WebPPicture picture;
  if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0)
    return Failure{"libwebp is of another version"};
  config.lossless = quality == 100 ? 1 : 0;
  // Without loss, the quality is the effort. The default method takes twice as long for a few percent.
  config.quality = quality == 100 ? 50.0F : static_cast<float>(quality);
  config.method = 2;
  picture.use_argb = 1;
  picture.width = bitmap.width;
  picture.height = bitmap.height;
  if (WebPPictureAlloc(&picture) == 0) throw std::bad_alloc();
  const Handle<WebPPicture, WebPPictureFree> owner(&picture);
  for (int y = 0; y < bitmap.height; ++y)
    std::transform(bitmap.row(y), bitmap.row(y) + bitmap.width, picture.argb + y * picture.argb_stride,
                   assets::unpremultiply);
  std::string file;
  picture.custom_ptr = &file;
  picture.writer = [](const std::uint8_t* bytes, std::size_t size, const WebPPicture* from) {
    static_cast<std::string*>(from->custom_ptr)->append(reinterpret_cast<const char*>(bytes), size);
    return 1;
  };
  if (WebPEncode(&config, &picture) == 0) return Failure{"it is too large for WebP"};
  return file;
}

}  // namespace

Result<std::string> encode_image(const assets::Bitmap& bitmap, double dpi, const Encoding& encoding) {
  if (encoding.format == ImageFormat::jpeg) return encode_jpeg(bitmap, dpi, encoding.quality);
  if (encoding.format == ImageFormat::webp) return encode_webp(bitmap, encoding.quality);
  return encoding.small_png ? encode_small_png(bitmap, dpi) : encode_png(bitmap, dpi);
}

}  // namespace cardlathe::png
