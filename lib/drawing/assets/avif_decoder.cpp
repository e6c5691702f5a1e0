#include <avif/avif.h>
#include <lcms2.h>

#include <array>
#include <bit>
#include <cstring>

#include "base/on_demand.h"
#include "drawing/assets/decoders.h"

namespace cardlathe::assets {
namespace {

void* libavif() {
  static void* const kLibrary = load_library("avif");
  return kLibrary;
}

#define LIBAVIF(name) ON_DEMAND(libavif(), name)

Failure damaged() { return {"the AVIF picture is damaged or cut short"}; }

void destroy_decoder(avifDecoder* decoder) { LIBAVIF(avifDecoderDestroy)(decoder); }
using Decoder = Handle<avifDecoder, destroy_decoder>;

Result<Decoder> parse(const Bytes& bytes) {
  if (libavif() == nullptr) return Failure{"AVIF pictures need libavif, which is not installed"};
  Decoder decoder(LIBAVIF(avifDecoderCreate)());
  decoder->strictFlags = AVIF_STRICT_DISABLED;  // As in browsers: common encoders broke these rules.
  decoder->ignoreExif = decoder->ignoreXMP = AVIF_TRUE;
  if (LIBAVIF(avifDecoderSetIOMemory)(decoder.get(), bytes.data(), bytes.size()) != AVIF_RESULT_OK ||
      LIBAVIF(avifDecoderParse)(decoder.get()) != AVIF_RESULT_OK)
    return Failure{"the AVIF picture is damaged, cut short or far past the picture size limit"};
  const avifImage& image = *decoder->image;
  if (image.width == 0 || image.height == 0) return damaged();
  if (const Status allowed = check_pixel_limit({1.0 * image.width, 1.0 * image.height}); !allowed)
    return allowed.error();
  if (image.icc.size == 0 && (image.transferCharacteristics == AVIF_TRANSFER_CHARACTERISTICS_SMPTE2084 ||
                              image.transferCharacteristics == AVIF_TRANSFER_CHARACTERISTICS_HLG))
    return Failure{"the AVIF picture has high dynamic range; save it as sRGB"};
  // The video frames inside may be larger than the header says.
  decoder->imageSizeLimit = static_cast<std::uint32_t>(kMaxPicturePixels);
  return decoder;
}

avifCropRect shown_part(const avifImage& image) {
  avifCropRect part{};
  avifDiagnostics why{};
  const bool cropped =
      (image.transformFlags & AVIF_TRANSFORM_CLAP) != 0 &&
      LIBAVIF(avifCropRectConvertCleanApertureBox)(&part, &image.clap, image.width, image.height,
                                                   AVIF_PIXEL_FORMAT_YUV444, &why) != 0;
  return cropped ? part : avifCropRect{0, 0, image.width, image.height};
}

// The picture is turned anticlockwise by quarters, and then mirrored.
int orientation_of(const avifImage& image) {
  constexpr int kNotMirrored = 2;
  constexpr int kOrientations[3][4] = {{4, 5, 2, 7}, {2, 7, 4, 5}, {1, 8, 3, 6}};
  const int quarters = (image.transformFlags & AVIF_TRANSFORM_IROT) != 0 ? image.irot.angle % 4 : 0;
  // The one member of `imir` has another name in each version of libavif.
  const int mirror = (image.transformFlags & AVIF_TRANSFORM_IMIR) != 0
                         ? std::bit_cast<std::uint8_t>(image.imir) % 2
                         : kNotMirrored;
  return kOrientations[mirror][quarters];
}

// A wide gamut, such as Display P3, is often given by a code alone.
std::string profile_of(const avifImage& image) {
  if (image.icc.size > 0) return {image.icc.data, image.icc.data + image.icc.size};
  if (image.colorPrimaries <= AVIF_COLOR_PRIMARIES_UNSPECIFIED) return {};
  std::array<float, 8> xy{};
  LIBAVIF(avifColorPrimariesGetValues)(image.colorPrimaries, xy.data());
  const cmsCIExyYTRIPLE primaries{{xy[0], xy[1], 1}, {xy[2], xy[3], 1}, {xy[4], xy[5], 1}};
  const cmsCIExyY white{xy[6], xy[7], 1};
  constexpr std::array kSrgbCurve = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  const Handle<cmsToneCurve, cmsFreeToneCurve> curve(
      cmsBuildParametricToneCurve(nullptr, 4, kSrgbCurve.data()));
  const std::array curves = {curve.get(), curve.get(), curve.get()};
  const Handle<void, cmsCloseProfile> profile(cmsCreateRGBProfile(&white, &primaries, curves.data()));
  cmsUInt32Number size = 0;
  if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == 0) return {};
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
  return bytes;
}

// Most files are, and their planes can be scaled before they are converted.
bool is_like_jpeg(const avifImage& image) {
  const auto matrix = image.matrixCoefficients;
  return image.depth == 8 && image.yuvRange == AVIF_RANGE_FULL && image.alphaPlane == nullptr &&
         image.yuvFormat != AVIF_PIXEL_FORMAT_YUV400 && (image.transformFlags & AVIF_TRANSFORM_CLAP) == 0 &&
         (matrix == AVIF_MATRIX_COEFFICIENTS_BT601 || matrix == AVIF_MATRIX_COEFFICIENTS_BT470BG ||
          matrix == AVIF_MATRIX_COEFFICIENTS_UNSPECIFIED);
}

Planes copy_planes(const avifImage& image) {
  Planes planes{ColorModel::ycbcr};
  for (int i = 0; i < 3; ++i) {
    const Size extent{image.width / (i > 0 && image.yuvFormat != AVIF_PIXEL_FORMAT_YUV444 ? 2.0 : 1.0),
                      image.height / (i > 0 && image.yuvFormat == AVIF_PIXEL_FORMAT_YUV420 ? 2.0 : 1.0)};
    Plane& plane = planes.channels.emplace_back(static_cast<int>(std::ceil(extent.width)),
                                                static_cast<int>(std::ceil(extent.height)));
    plane.extent = extent;
    for (int y = 0; y < plane.height; ++y)
      std::memcpy(plane.rows[y], image.yuvPlanes[i] + std::size_t{image.yuvRowBytes[i]} * y, plane.width);
  }
  return planes;
}

Result<Planes> convert_planes(const avifImage& image) {
  Rows rgba(std::size_t{4} * image.width, static_cast<int>(image.height));
  avifRGBImage rgb{};
  LIBAVIF(avifRGBImageSetDefaults)(&rgb, &image);
  rgb.depth = 8;
  rgb.avoidLibYUV = AVIF_TRUE;  // Its results depend on the CPU.
  rgb.pixels = rgba[0];
  rgb.rowBytes = rgba.stride();
  if (LIBAVIF(avifImageYUVToRGB)(&image, &rgb) != AVIF_RESULT_OK)
    return Failure{"the AVIF picture's kind of colour cannot be read; save it as sRGB"};
  const avifCropRect part = shown_part(image);
  for (std::uint32_t y = 0; y < part.height && part.x + part.y > 0; ++y) {
    std::memmove(rgba[static_cast<int>(y)], rgba[static_cast<int>(part.y + y)] + std::size_t{4} * part.x,
                 std::size_t{4} * part.width);
  }
  return split_rgba(rgba, static_cast<int>(part.width), static_cast<int>(part.height));
}

}  // namespace

Result<PictureInfo> inspect_avif(const Bytes& bytes) {
  const Result<Decoder> decoder = parse(bytes);
  if (!decoder) return decoder.error();
  const avifImage& image = *(*decoder)->image;
  const avifCropRect part = shown_part(image);
  return PictureInfo{
      PictureFormat::avif, {1.0 * part.width, 1.0 * part.height}, orientation_of(image), profile_of(image)};
}

Result<Planes> decode_avif(const Bytes& bytes) {
  const Result<Decoder> decoder = parse(bytes);
  if (!decoder) return decoder.error();
  if (LIBAVIF(avifDecoderNextImage)(decoder->get()) != AVIF_RESULT_OK) return damaged();
  const avifImage& image = *(*decoder)->image;
  return is_like_jpeg(image) ? copy_planes(image) : convert_planes(image);
}

}  // namespace cardlathe::assets
