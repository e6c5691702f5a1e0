#include "output/print/inks.h"

#include <lcms2.h>

#include <array>

#include "drawing/scene/transform.h"

namespace cardlathe::print {
namespace {

constexpr int kBlackLevel = 0x33;
constexpr int kNeutralSpread = 0x10;
// Pixels are B, G, R, A in memory, so inks are Y, M, C, K.
constexpr cmsUInt32Number kInksInPixel = TYPE_CMYK_8 | DOSWAP_SH(1) | SWAPFIRST_SH(1);

using Profile = Handle<void, cmsCloseProfile>;

bool is_black(Color color) {
  const auto [least, most] = std::minmax({color.r, color.g, color.b});
  return most <= kBlackLevel && most - least <= kNeutralSpread;
}

// Whether there was any.
bool recolor_black_text(scene::Face& face, Color to) {
  bool found = false;
  scene::visit_items(face.items, [&](scene::Item& item, const Matrix&) {
    auto* run = std::get_if<scene::GlyphRun>(&item.content);
    auto* color = run != nullptr ? std::get_if<Color>(&run->paint) : nullptr;
    if (color == nullptr || !is_black(*color)) return;
    *color = {to.r, to.g, to.b, color->a};
    found = true;
  });
  return found;
}

unsigned level(std::uint32_t pixel, int shift) { return pixel >> shift & 255; }

// The pixel as it would be without the black text that covers `share` of it.
std::uint32_t uncovered(std::uint32_t pixel, unsigned share) {
  const auto channel = [&](int shift) {
    return std::min(level(pixel, shift) * 255 / std::max(255 - share, 1U), 255U);
  };
  return assets::pack_pixel(channel(16), channel(8), channel(0));
}

std::uint32_t with_black(std::uint32_t inks, unsigned share) {
  const auto ink = [&](int shift) { return assets::scale_level(level(inks, shift), 255 - share); };
  return assets::pack_pixel(ink(16), ink(8), ink(0), ink(24) + share);
}

// Equal parts of the three colours make grey, so black takes their place first, which keeps the pixel as
// dark. Only then are the colours thinned.
std::uint32_t within_limit(std::uint32_t inks, unsigned allowed) {
  const unsigned colors = level(inks, 16) + level(inks, 8) + level(inks, 0);
  const unsigned black = level(inks, 24);
  if (colors + black <= allowed) return inks;
  const unsigned grey = std::min({level(inks, 16), level(inks, 8), level(inks, 0),
                                  (colors + black - allowed) * 255 / (2 * 255 + black)});
  const unsigned more_black = black + assets::scale_level(grey, 255 - black);
  const unsigned left = std::max(colors - 3 * grey, 1U);
  const unsigned room = std::min(allowed - more_black, left);
  const auto ink = [&](int shift) { return (level(inks, shift) - grey) * room / left; };
  return assets::pack_pixel(ink(16), ink(8), ink(0), more_black);
}

}  // namespace

Result<InkProfile> InkProfile::open(std::string bytes) {
  const Profile press(cmsOpenProfileFromMem(bytes.data(), bytes.size()));
  if (!press) return Failure{"it is not an ICC profile"};
  if (cmsGetColorSpace(press.get()) != cmsSigCmykData) return Failure{"it is not a CMYK profile"};
  const Profile srgb(cmsCreate_sRGBProfile());
  cmsHTRANSFORM transform = cmsCreateTransform(srgb.get(), TYPE_BGRA_8, press.get(), kInksInPixel,
                                               INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION);
  if (transform == nullptr) return Failure{"the profile has no table from colours to inks"};
  std::array<char, 256> description{};
  cmsGetProfileInfoASCII(press.get(), cmsInfoDescription, "en", "US", description.data(), description.size());
  InkProfile profile;
  profile.transform_.reset(transform, cmsDeleteTransform);
  profile.intent_.description = description.data();
  profile.intent_.suits_pdf_x =
      cmsGetDeviceClass(press.get()) == cmsSigOutputClass && cmsGetProfileVersion(press.get()) < 3;
  profile.intent_.profile = std::move(bytes);
  return profile;
}

// Painted once with black text and once with white, the two differ by just how much of each pixel the text
// covers, whatever lies above or beneath it.
Result<assets::Bitmap> InkProfile::separate(
    scene::Face face, const std::function<Result<assets::Bitmap>(scene::Face)>& paint) const {
  scene::Face in_white = face;
  recolor_black_text(in_white, kWhite);
  const bool has_text = recolor_black_text(face, kBlack);
  Result<assets::Bitmap> bitmap = paint(std::move(face));
  if (!bitmap) return bitmap;
  Result<assets::Bitmap> lighter = has_text ? paint(std::move(in_white)) : Failure{};
  if (has_text && !lighter) return lighter;
  std::vector<std::uint8_t> shares(bitmap->width);
  for (int y = 0; y < bitmap->height; ++y) {
    std::uint32_t* row = bitmap->row(y);
    for (int x = 0; has_text && x < bitmap->width; ++x) {
      shares[x] = std::max(level(lighter->row(y)[x], 8), level(row[x], 8)) - level(row[x], 8);
      if (shares[x] > 0) row[x] = uncovered(row[x], shares[x]);
    }
    cmsDoTransform(transform_.get(), row, row, bitmap->width);
    for (int x = 0; x < bitmap->width; ++x) {
      if (shares[x] > 0) row[x] = with_black(row[x], shares[x]);
    }
  }
  return bitmap;
}

void limit_ink(assets::Bitmap& inks, double limit) {
  const auto allowed = static_cast<unsigned>(limit * 255 / 100);
  for (int y = 0; y < inks.height; ++y) {
    std::transform(inks.row(y), inks.row(y) + inks.width, inks.row(y),
                   [&](std::uint32_t pixel) { return within_limit(pixel, allowed); });
  }
}

}  // namespace cardlathe::print
