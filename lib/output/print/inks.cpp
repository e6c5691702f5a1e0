#include "output/print/inks.h"

#include <lcms2.h>

#include <array>
#include <utility>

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

// A row as its runs of equal pixels, each of which is converted once.
struct Runs {
  explicit Runs(int width) : colors(width), shares(width), starts(width + 1) {}

  void read(const std::uint32_t* row, const std::uint32_t* lighter) {
    const auto width = static_cast<int>(colors.size());
    count = 0;
    for (int x = 0; x < width; ++count) {
      const std::uint32_t pixel = row[x];
      const std::uint32_t light = lighter[x];
      const unsigned share = std::max(level(light, 8), level(pixel, 8)) - level(pixel, 8);
      colors[count] = share > 0 ? uncovered(pixel, share) : pixel;
      shares[count] = share;
      starts[count] = x++;
      while (x < width && row[x] == pixel && lighter[x] == light) ++x;
    }
    starts[count] = width;
  }

  void write(std::uint32_t* row) const {
    for (std::size_t i = 0; i < count; ++i) std::fill(row + starts[i], row + starts[i + 1], colors[i]);
  }

  std::size_t count = 0;
  std::vector<std::uint32_t> colors;
  std::vector<std::uint8_t> shares;  // That black text covers.
  std::vector<int> starts;
};

bool repeats_row_below(const assets::Bitmap& bitmap, int y) {
  return y + 1 < bitmap.height && std::equal(bitmap.row(y), bitmap.row(y) + bitmap.width, bitmap.row(y + 1));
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

void InkProfile::separate(assets::Bitmap& bitmap, const assets::Bitmap* lighter,
                          std::optional<double> limit) const {
  const assets::Bitmap& other = lighter != nullptr ? *lighter : bitmap;
  Runs runs(bitmap.width);
  bool repeats = false;
  for (int y = 0; y < bitmap.height; ++y) {
    if (std::exchange(repeats, repeats_row_below(bitmap, y) && repeats_row_below(other, y))) {
      std::copy_n(bitmap.row(y - 1), bitmap.width, bitmap.row(y));
      continue;
    }
    runs.read(bitmap.row(y), other.row(y));
    const std::span inks(runs.colors.data(), runs.count);
    cmsDoTransform(transform_.get(), inks.data(), inks.data(), inks.size());
    for (std::size_t i = 0; i < inks.size(); ++i) {
      if (runs.shares[i] > 0) inks[i] = with_black(inks[i], runs.shares[i]);
    }
    if (limit) limit_ink(inks, *limit);
    runs.write(bitmap.row(y));
  }
  bitmap.opaque = true;  // So that K is not taken for alpha.
}

void recolor_black_text(scene::Face& face, Color to) {
  scene::visit_items(face.items, [&](scene::Item& item, const Matrix&) {
    auto* run = std::get_if<scene::GlyphRun>(&item.content);
    auto* color = run != nullptr ? std::get_if<Color>(&run->paint) : nullptr;
    if (color != nullptr && is_black(*color)) *color = {to.r, to.g, to.b, color->a};
  });
}

void limit_ink(std::span<std::uint32_t> inks, double limit) {
  const auto allowed = static_cast<unsigned>(limit * 255 / 100);
  for (std::uint32_t& pixel : inks) pixel = within_limit(pixel, allowed);
}

}  // namespace cardlathe::print
