#include "output/pages/contact_sheet.h"

#include <fmt/format.h>
#include <cmath>

#include "base/strings.h"
#include "drawing/paint/composite.h"

namespace cardlathe::pages {
namespace {

constexpr double kMaxContactPixels = 200e6;
constexpr double kMaxContactSide = 32'000;
constexpr Color kGround = Color::rgb(0xE8E6E1);
// In millimetres, at the cards' scale.
constexpr double kSpacing = 3;

}  // namespace

Status ContactSheet::reserve(Size picture, std::size_t count) {
  cell_ = {std::max(cell_.width, picture.width), std::max(cell_.height, picture.height)};
  count_ += count;
  const Size all = pixels();
  if (all.width * all.height <= kMaxContactPixels && std::max(all.width, all.height) <= kMaxContactSide)
    return Done{};
  return Failure{fmt::format("{} pass the contact sheet limit of {} megapixels and {} a side",
                             counted(count_, "face"), kMaxContactPixels / 1e6, kMaxContactSide)};
}

assets::Bitmap ContactSheet::compose(const std::vector<std::shared_ptr<const Thumbnail>>& thumbnails) const {
  assets::Bitmap sheet = paint::filled_bitmap(pixels(), kGround);
  for (std::size_t i = 0; i < thumbnails.size(); ++i) {
    const std::size_t row = i / columns();
    const Point corner{in_pixels(kSpacing) + static_cast<double>(i % columns()) * pitch().width,
                       in_pixels(kSpacing) + static_cast<double>(row) * pitch().height};
    const auto& [picture, caption] = *thumbnails[i];
    const Point at =
        corner + Point{std::floor((cell_.width - picture.width) / 2), cell_.height - picture.height};
    paint::draw_over(sheet, picture, at);
    paint::draw_over(sheet, caption, {at.x, corner.y + cell_.height});
  }
  return sheet;
}

double ContactSheet::in_pixels(double mm) const { return std::ceil(mm * dpi_ / kMmPerInch); }

Size ContactSheet::pitch() const {
  return {cell_.width + in_pixels(kSpacing), cell_.height + in_pixels(kCaptionHeight + kSpacing / 2)};
}

std::size_t ContactSheet::columns() const {
  constexpr double kAspect = 1.5;
  const double wanted =
      std::ceil(std::sqrt(kAspect * static_cast<double>(count_) * pitch().height / pitch().width));
  return std::max<std::size_t>(std::min(static_cast<std::size_t>(wanted), count_), 1);
}

Size ContactSheet::pixels() const {
  const std::size_t rows = (count_ + columns() - 1) / columns();
  return {in_pixels(kSpacing) + static_cast<double>(columns()) * pitch().width,
          in_pixels(kSpacing) + static_cast<double>(rows) * pitch().height};
}

}  // namespace cardlathe::pages
