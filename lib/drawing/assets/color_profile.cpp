#include "drawing/assets/color_profile.h"

#include <lcms2.h>

#include "base/cache.h"

namespace cardlathe::assets {
namespace {

constexpr std::size_t kCacheBytes = 8 << 20;
constexpr std::size_t kTransformBytes = 512 << 10;
constexpr std::uint32_t kOpaque = 0xFF000000;

using Profile = Handle<void, cmsCloseProfile>;

// Pixels are B, G, R, A in memory, and inks are Y, M, C, K.
constexpr cmsUInt32Number kGrayInPixel = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
constexpr cmsUInt32Number kInksInPixel = TYPE_CMYK_8_REV | DOSWAP_SH(1) | SWAPFIRST_SH(1);

class Conversion {
 public:
  explicit Conversion(std::string_view bytes) {
    const Profile source(cmsOpenProfileFromMem(bytes.data(), bytes.size()));
    if (!source) return;
    // A damaged profile may hold any number here.
    const cmsUInt32Number space = cmsGetColorSpace(source.get());
    for_inks_ = space == cmsSigCmykData;
    gray_ = space == cmsSigGrayData;
    const Profile srgb(cmsCreate_sRGBProfile());
    transform_.reset(cmsCreateTransform(source.get(),
                                        for_inks_ ? kInksInPixel
                                        : gray_   ? kGrayInPixel
                                                  : TYPE_BGRA_8,
                                        srgb.get(), TYPE_BGRA_8, INTENT_RELATIVE_COLORIMETRIC,
                                        cmsFLAGS_NOCACHE | cmsFLAGS_BLACKPOINTCOMPENSATION));
    if (transform_ && !for_inks_ && keeps_colors()) transform_.reset();
  }

  bool converts(bool inks) const { return transform_ && for_inks_ == inks; }
  bool gray() const { return gray_; }
  // In place; the fourth byte of each pixel stays.
  void apply(std::uint32_t* pixels, int count) const {
    cmsDoTransform(transform_.get(), pixels, pixels, count);
  }

 private:
  // There are many sRGB profiles, so they are known by what they do.
  bool keeps_colors() const {
    for (unsigned probe = 0; probe < 216; ++probe) {
      const unsigned level = probe % 6 * 51;
      const std::uint32_t before =
          gray_ ? pack_pixel(level, level, level) : pack_pixel(level, probe / 6 % 6 * 51, probe / 36 * 51);
      std::uint32_t after = before;
      apply(&after, 1);
      for (const int shift : {0, 8, 16}) {
        if (std::abs(static_cast<int>(before >> shift & 255) - static_cast<int>(after >> shift & 255)) > 3)
          return false;
      }
    }
    return true;
  }

  Handle<void, cmsDeleteTransform> transform_;
  bool for_inks_ = false;
  bool gray_ = false;
};

std::shared_ptr<const Conversion> conversion_for(std::string_view profile, bool inks) {
  if (profile.empty()) return nullptr;
  static Cache<Conversion> cache(kCacheBytes, [](const Conversion&) { return kTransformBytes; });
  auto conversion = cache.get(hash_bytes(profile), [&] { return Conversion(profile); });
  return conversion->converts(inks) ? conversion : nullptr;
}

}  // namespace

bool changes_colors(std::string_view profile) { return conversion_for(profile, false) != nullptr; }

void convert_to_srgb(Bitmap& bitmap, ColorModel model, std::string_view profile) {
  const bool inks = model == ColorModel::cmyk || model == ColorModel::ycck;
  const auto conversion = conversion_for(profile, inks);
  if (!inks && (!conversion || (conversion->gray() && model == ColorModel::ycbcr))) return;
  for (int y = 0; y < bitmap.height; ++y) {
    std::uint32_t* row = bitmap.row(y);
    const auto map = [&](auto change) { std::transform(row, row + bitmap.width, row, change); };
    if (!bitmap.opaque) map(unpremultiply);
    // Without a profile, inverted black ink darkens the other three just as alpha would.
    conversion ? conversion->apply(row, bitmap.width) : map(premultiply);
    if (!bitmap.opaque) map(premultiply);
    if (inks) map([](std::uint32_t pixel) { return pixel | kOpaque; });
  }
}

}  // namespace cardlathe::assets
