#include <png.h>

#include <cstring>

#include "drawing/assets/decoders.h"
#include "drawing/assets/plain_png.h"

namespace cardlathe::assets {
namespace {

class PngReader {
 public:
  explicit PngReader(const Bytes& bytes)
      : rest_(bytes.view()),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, on_read);
  }
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  Result<PictureInfo> header() {
    if (!guarded([this] { png_read_info(png_, info_); })) return failure();
    PictureInfo header{PictureFormat::png,
                       {1.0 * png_get_image_width(png_, info_), 1.0 * png_get_image_height(png_, info_)}};
    png_charp name = nullptr;
    png_bytep data = nullptr;
    png_uint_32 size = 0;
    int compression = 0;
    if (png_get_iCCP(png_, info_, &name, &compression, &data, &size) != 0)
      header.profile.assign(data, data + size);
    if (png_get_eXIf_1(png_, info_, &size, &data) != 0) {
      header.orientation = exif_orientation({reinterpret_cast<const char*>(data), size});
    }
    return header;
  }

  // After header().
  Result<Planes> pixels(int width, int height) {
    Rows rgba(std::size_t{4} * width, height);
    const bool read = guarded([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
      const int passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
      for (int row = 0; row < passes * height; ++row) png_read_row(png_, rgba[row % height], nullptr);
    });
    if (!read) return failure();
    return split_rgba(rgba, width, height);
  }

 private:
  // libpng reports errors by jumping back here, so `step` must own nothing.
  bool guarded(auto step) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    step();
    return true;
  }
  Failure failure() const { return {"the PNG is damaged: " + error_}; }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }
  static void on_read(png_structp png, png_bytep out, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "the file is cut short");
    std::memcpy(out, rest.data(), count);
    rest.remove_prefix(count);
  }

  std::string_view rest_;
  std::string error_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Result<PictureInfo> inspect_png(const Bytes& bytes) { return PngReader(bytes).header(); }

Result<Planes> decode_png(const Bytes& bytes) {
  PngReader reader(bytes);
  const Result<PictureInfo> header = reader.header();
  if (!header) return header.error();
  if (const Status allowed = check_pixel_limit(header->stored); !allowed) return allowed.error();
  const int width = static_cast<int>(header->stored.width);
  const int height = static_cast<int>(header->stored.height);
  if (std::optional<Planes> planes = decode_plain_png(bytes.view(), width, height)) return std::move(*planes);
  return reader.pixels(width, height);
}

}  // namespace cardlathe::assets
