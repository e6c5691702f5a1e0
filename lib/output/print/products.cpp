#include "output/print/products.h"

#include <fmt/core.h>

#include <optional>

namespace cardlathe::print {
namespace {

constexpr double kMmPerPixel = kMmPerInch / 300;
constexpr double kTrimSlack = 1;

struct Product {
  Shop shop;
  const char* name;
  Size trim;
  Size pixels;  // At 300 dpi.
};

constexpr Size inches(double width, double height) { return {width * kMmPerInch, height * kMmPerInch}; }

constexpr Product kProducts[] = {
    {Shop::tgc, "poker", inches(2.5, 3.5), {825, 1125}},
    {Shop::tgc, "bridge", inches(2.25, 3.5), {750, 1125}},
    {Shop::tgc, "tarot", inches(2.75, 4.75), {900, 1500}},
    {Shop::tgc, "mini", inches(1.75, 2.5), {600, 825}},
    {Shop::tgc, "micro", inches(1.25, 1.75), {450, 600}},
    {Shop::tgc, "domino", inches(1.75, 3.5), {600, 1125}},
    {Shop::tgc, "jumbo", inches(3.5, 5.5), {1125, 1725}},
    {Shop::tgc, "square", inches(3.5, 3.5), {1125, 1125}},
    {Shop::tgc, "small square", inches(2.5, 2.5), {825, 825}},
    {Shop::tgc, "Euro poker", {63, 88}, {825, 1125}},
    {Shop::tgc, "US game", {56, 87}, {750, 1125}},
    {Shop::tgc, "Euro square", {70, 70}, {900, 900}},
    {Shop::tgc, "business", inches(2, 3.5), {675, 1125}},
    {Shop::tgc, "mint tin", {52, 87}, {750, 1125}},
    {Shop::tgc, "divider", inches(3, 3.5), {975, 1125}},
    {Shop::tgc, "card crafting", inches(2.657, 4.704), {900, 1500}},
    {Shop::mpc, "poker", inches(2.5, 3.5), {822, 1122}},
    {Shop::mpc, "standard", {63, 88}, {816, 1110}},
    {Shop::drivethru, "poker", inches(2.5, 3.5), {825, 1125}},
};

// In the order of Shop: the bleed of a size that is not listed, if the shop makes such cards.
constexpr std::optional<double> kCustomBleed[] = {std::nullopt, 36 * kMmPerPixel, 37.5 * kMmPerPixel};

Size transposed(Size size) { return {size.height, size.width}; }

}  // namespace

Result<Size> product_size(Shop shop, Size trim) {
  const bool landscape = trim.width > trim.height;
  const Size upright = landscape ? transposed(trim) : trim;
  const auto distance = [&](const Product& product) {
    if (product.shop != shop) return HUGE_VAL;
    return std::max(std::abs(product.trim.width - upright.width),
                    std::abs(product.trim.height - upright.height));
  };
  const Product& nearest = *std::ranges::min_element(kProducts, {}, distance);
  if (distance(nearest) <= kTrimSlack + 1e-9) {
    const Size whole{nearest.pixels.width * kMmPerPixel, nearest.pixels.height * kMmPerPixel};
    return landscape ? transposed(whole) : whole;
  }
  if (const std::optional<double> bleed = kCustomBleed[static_cast<std::size_t>(shop)])
    return Box::of(trim).grown(*bleed).size();
  return Failure{fmt::format(
      "its {:g} by {:g} mm are more than {:g} mm off every `{}` product; the nearest is {}, {:g} by {:g} mm",
      trim.width, trim.height, kTrimSlack, word_of(shop), nearest.name, nearest.trim.width,
      nearest.trim.height)};
}

}  // namespace cardlathe::print
