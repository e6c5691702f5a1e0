#include <fmt/format.h>
#include <tiffio.h>

#include <array>
#include <cstring>

#include "base/on_demand.h"
#include "drawing/assets/color_profile.h"
#include "drawing/assets/decoders.h"

namespace cardlathe::assets {
namespace {

constexpr int kMaxTiffChannels = 16;
constexpr tmsize_t kMaxTiffBlockBytes = tmsize_t{640} << 20;

void* libtiff() {
  static void* const kLibrary = load_library("tiff");
  return kLibrary;
}

#define LIBTIFF(name) ON_DEMAND(libtiff(), name)

Failure damaged() { return {"the TIFF is damaged or cut short"}; }
Failure unknown_colors() {
  return {"the TIFF's kind of colour cannot be read; save it as 8-bit RGB, grey or CMYK"};
}

void close_tiff(TIFF* tiff) { LIBTIFF(TIFFClose)(tiff); }
void free_options(TIFFOpenOptions* options) { LIBTIFF(TIFFOpenOptionsFree)(options); }
void end_conversion(TIFFRGBAImage* image) { LIBTIFF(TIFFRGBAImageEnd)(image); }

// The file, as libtiff reads it.
struct Stream {
  std::string_view bytes;
  toff_t offset = 0;

  static Stream& of(thandle_t handle) { return *static_cast<Stream*>(handle); }

  static tmsize_t read(thandle_t handle, void* out, tmsize_t wanted) {
    Stream& stream = of(handle);
    if (stream.offset >= stream.bytes.size()) return 0;
    const std::size_t count = stream.bytes.copy(static_cast<char*>(out), wanted, stream.offset);
    stream.offset += count;
    return static_cast<tmsize_t>(count);
  }

  static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    const toff_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? of(handle).offset : size(handle);
    return of(handle).offset = from + offset;
  }

  static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }

  // libtiff only reads what is mapped.
  static int map(thandle_t handle, void** start, toff_t* length) {
    *start = const_cast<char*>(of(handle).bytes.data());
    *length = size(handle);
    return 1;
  }
};

// Inks have no place for alpha, so they become sRGB here.
Planes without_inks(const Planes& inks, std::string_view profile) {
  Bitmap bitmap = join_planes(inks);
  convert_to_srgb(bitmap, ColorModel::cmyk, profile);
  Planes planes{ColorModel::rgb};
  for (const int shift : {16, 8, 0}) {
    Plane& plane = planes.channels.emplace_back(bitmap.width, bitmap.height);
    for (int y = 0; y < bitmap.height; ++y) {
      std::transform(bitmap.row(y), bitmap.row(y) + bitmap.width, plane.rows[y],
                     [&](std::uint32_t pixel) { return static_cast<std::uint8_t>(pixel >> shift); });
    }
  }
  return planes;
}

// `change(level, other)` gives each new level of `plane`.
void combine(Plane& plane, const Plane& other, auto change) {
  for (int y = 0; y < plane.height; ++y)
    std::transform(plane.rows[y], plane.rows[y] + plane.width, other.rows[y], plane.rows[y], change);
}

class Tiff {
 public:
  explicit Tiff(const Bytes& bytes) : stream_{bytes.view()} {}

  Result<PictureInfo> open() {
    if (libtiff() == nullptr) return Failure{"TIFF pictures need libtiff, which is not installed"};
    const Handle<TIFFOpenOptions, free_options> options(LIBTIFF(TIFFOpenOptionsAlloc)());
    const TIFFErrorHandlerExtR silence = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    LIBTIFF(TIFFOpenOptionsSetErrorHandlerExtR)(options.get(), silence, nullptr);
    LIBTIFF(TIFFOpenOptionsSetWarningHandlerExtR)(options.get(), silence, nullptr);
    LIBTIFF(TIFFOpenOptionsSetMaxSingleMemAlloc)(options.get(), kMaxTiffBlockBytes);
    tiff_.reset(LIBTIFF(TIFFClientOpenExt)(
        "", "r", &stream_, Stream::read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; },
        Stream::seek, [](thandle_t) { return 0; }, Stream::size, Stream::map, [](thandle_t, void*, toff_t) {},
        options.get()));
    if (!tiff_) return damaged();
    const Size size{1.0 * field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                    1.0 * field<std::uint32_t>(TIFFTAG_IMAGELENGTH)};
    if (size.empty()) return damaged();
    if (const Status allowed = check_pixel_limit(size); !allowed) return allowed.error();
    width_ = static_cast<int>(size.width);
    height_ = static_cast<int>(size.height);
    if (const Status known = read_layout(); !known) return known.error();
    const int orientation = field(TIFFTAG_ORIENTATION);
    return PictureInfo{PictureFormat::tiff, size, orientation >= 1 && orientation <= 8 ? orientation : 1,
                       profile()};
  }

  Result<Planes> decode() { return colors_ > 0 ? read_channels() : read_converted(); }

 private:
  template <class T = std::uint16_t>
  T field(std::uint32_t tag) const {
    T value{};
    LIBTIFF(TIFFGetFieldDefaulted)(tiff_.get(), tag, &value);
    return value;
  }

  std::string profile() const {
    std::uint32_t size = 0;
    const char* bytes = nullptr;
    const bool found = LIBTIFF(TIFFGetField)(tiff_.get(), TIFFTAG_ICCPROFILE, &size, &bytes) != 0;
    return found && bytes != nullptr ? std::string(bytes, size) : "";
  }

  bool is_tiled() const { return LIBTIFF(TIFFIsTiled)(tiff_.get()) != 0; }

  Status read_layout() {
    samples_ = field(TIFFTAG_SAMPLESPERPIXEL);
    if (samples_ > kMaxTiffChannels)
      return Failure{fmt::format("the TIFF passes the limit of {} channels", kMaxTiffChannels)};
    if (LIBTIFF(TIFFIsCODECConfigured)(field(TIFFTAG_COMPRESSION)) == 0)
      return Failure{"the TIFF's compression is unknown; save it with LZW or ZIP"};
    if (const Status tiles = read_tile_size(); !tiles) return tiles;
    const int bits = field(TIFFTAG_BITSPERSAMPLE);
    if (bits > 16 || field(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP)
      return Failure{"the TIFF has high dynamic range; save it with 8 or 16 bits a channel"};
    if (field(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_INT) return unknown_colors();
    const int kind = field(TIFFTAG_PHOTOMETRIC);
    const bool inks = kind == PHOTOMETRIC_SEPARATED && field(TIFFTAG_INKSET) == INKSET_CMYK;
    const int colors = inks ? 4 : kind == PHOTOMETRIC_RGB ? 3 : kind == PHOTOMETRIC_MINISBLACK ? 1 : 0;
    if (colors > samples_) return damaged();
    if (colors > 0 && (bits == 8 || bits == 16)) {
      colors_ = colors;
      is_wide_ = bits == 16;
    }
    find_alpha();
    if (colors_ > 0) return Done{};
    if (alpha_ != EXTRASAMPLE_UNSPECIFIED)
      return Failure{"transparency cannot be read in this kind of TIFF; save it as 8-bit RGB"};
    std::array<char, kMessageBytes> why{};
    if (LIBTIFF(TIFFRGBAImageOK)(tiff_.get(), why.data()) != 0) return Done{};
    return unknown_colors();
  }

  // Tiles are decoded whole, however little of them the picture covers.
  Status read_tile_size() {
    tile_width_ = is_tiled() ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : width_;
    tile_height_ = is_tiled() ? field<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
    if (tile_width_ == 0 || tile_height_ == 0) return damaged();
    constexpr std::int64_t kUsualSide = 2048;
    const bool fits = tile_width_ <= std::max<std::int64_t>(kUsualSide, std::int64_t{2} * width_) &&
                      tile_height_ <= std::max<std::int64_t>(kUsualSide, std::int64_t{2} * height_);
    return fits && block_bytes() > 0 && block_bytes() <= kMaxTiffBlockBytes ? Status(Done{}) : damaged();
  }

  tmsize_t block_bytes() const {
    return is_tiled() ? LIBTIFF(TIFFTileSize)(tiff_.get()) : LIBTIFF(TIFFScanlineSize)(tiff_.get());
  }

  // Other extra channels hold spot colours or saved selections.
  void find_alpha() {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    LIBTIFF(TIFFGetFieldDefaulted)(tiff_.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    if (count > 0 && samples_ > colors_) alpha_ = kinds[0];
  }

  // Grey, RGB and CMYK keep their own channels, for their profile to convert.
  Result<Planes> read_channels() {
    Planes planes{colors_ == 4 ? ColorModel::cmyk : colors_ == 3 ? ColorModel::rgb : ColorModel::gray};
    std::vector<Plane>& channels = planes.channels;
    const bool has_alpha = alpha_ != EXTRASAMPLE_UNSPECIFIED;
    for (int i = 0; i < colors_ + (has_alpha ? 1 : 0); ++i) channels.emplace_back(width_, height_);
    if (!read_blocks(channels)) return damaged();
    if (colors_ == 4) invert_inks(channels);
    if (!has_alpha) return planes;

    Plane alpha = std::move(channels.back());
    channels.pop_back();
    if (colors_ == 4) planes = without_inks(planes, profile());
    while (channels.size() < 3) {
      channels.emplace_back(width_, height_);
      std::memcpy(channels.back().rows[0], channels[0].rows[0], channels[0].rows.bytes());
    }
    if (colors_ == 4 || alpha_ != EXTRASAMPLE_ASSOCALPHA) {
      for (Plane& color : channels) combine(color, alpha, scale_level);
    }
    planes.model = ColorModel::rgba;
    channels.push_back(std::move(alpha));
    return planes;
  }

  void invert_inks(std::vector<Plane>& channels) const {
    for (int ink = 0; ink < colors_; ++ink) {
      if (alpha_ == EXTRASAMPLE_ASSOCALPHA) {
        combine(channels[ink], channels.back(), [](int level, int alpha) {
          return alpha == 0 ? 0 : 255 - std::min((level * 255 + alpha / 2) / alpha, 255);
        });
      } else {
        combine(channels[ink], channels[ink], [](int level, int /*same*/) { return 255 - level; });
      }
    }
  }

  // A block is a tile or a row. It holds all channels, or one where they are stored apart.
  bool read_blocks(std::vector<Plane>& channels) {
    const bool apart = field(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const std::size_t count = channels.size();
    std::vector<std::uint8_t> block(block_bytes());
    for (std::size_t pass = 0; pass < (apart ? count : 1); ++pass) {
      for (std::int64_t top = 0; top < height_; top += tile_height_) {
        for (std::int64_t left = 0; left < width_; left += tile_width_) {
          if ((is_tiled() ? LIBTIFF(TIFFReadTile)(tiff_.get(), block.data(), left, top, 0, pass)
                          : LIBTIFF(TIFFReadScanline)(tiff_.get(), block.data(), top, pass)) < 0)
            return false;
          for (std::size_t i = 0; i < (apart ? 1 : count); ++i)
            copy_channel(&block[is_wide_ ? 2 * i : i], apart ? 1 : samples_, left, top, channels[pass + i]);
        }
      }
    }
    return true;
  }

  void copy_channel(const std::uint8_t* first, std::size_t samples, std::int64_t left, std::int64_t top,
                    Plane& plane) const {
    const std::size_t step = is_wide_ ? 2 * samples : samples;
    const std::int64_t columns = std::min(tile_width_, width_ - left);
    for (std::int64_t y = 0; y < std::min(tile_height_, height_ - top); ++y) {
      const std::uint8_t* in = first + y * tile_width_ * step;
      std::uint8_t* out = plane.rows[static_cast<int>(top + y)] + left;
      for (std::int64_t x = 0; x < columns; ++x, in += step) out[x] = is_wide_ ? narrowed(in) : *in;
    }
  }

  static std::uint8_t narrowed(const std::uint8_t* sample) {
    std::uint16_t level = 0;
    std::memcpy(&level, sample, sizeof level);
    return (level + 128) / 257;
  }

  // libtiff converts palettes, line art, YCbCr and Lab, but would drop their alpha.
  Result<Planes> read_converted() {
    TIFFRGBAImage image{};
    std::array<char, kMessageBytes> why{};
    if (LIBTIFF(TIFFRGBAImageBegin)(&image, tiff_.get(), 1, why.data()) == 0) return damaged();
    const Handle<TIFFRGBAImage, end_conversion> begun(&image);
    image.req_orientation = image.orientation;
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width_) * height_);
    if (LIBTIFF(TIFFRGBAImageGet)(&image, pixels.data(), width_, height_) == 0) return damaged();
    Planes planes{ColorModel::rgb};
    for (const int shift : {0, 8, 16}) {
      Plane& plane = planes.channels.emplace_back(width_, height_);
      const std::uint32_t* in = pixels.data();
      for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) plane.rows[y][x] = static_cast<std::uint8_t>(*in++ >> shift);
      }
    }
    return planes;
  }

  static constexpr std::size_t kMessageBytes = 1024;  // What libtiff may write.

  Stream stream_;
  Handle<TIFF, close_tiff> tiff_;
  int width_ = 0;
  int height_ = 0;
  std::int64_t tile_width_ = 0;
  std::int64_t tile_height_ = 0;
  int samples_ = 0;
  int colors_ = 0;  // 0 where libtiff converts the pixels.
  bool is_wide_ = false;
  int alpha_ = EXTRASAMPLE_UNSPECIFIED;
};

}  // namespace

Result<PictureInfo> inspect_tiff(const Bytes& bytes) { return Tiff(bytes).open(); }

Result<Planes> decode_tiff(const Bytes& bytes) {
  Tiff tiff(bytes);
  const Result<PictureInfo> info = tiff.open();
  return info ? tiff.decode() : info.error();
}

}  // namespace cardlathe::assets
