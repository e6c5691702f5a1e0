#include "output/print/products.h"

#include <fmt/format.h>

#include <optional>
#include <tuple>

namespace cardlathe::print {
namespace {

constexpr double kMmPerPixel = kMmPerInch / 300;
constexpr double kTrimSlack = 1;

enum class Die { rectangle, circle, hex, box };

// As its template lies.
struct Product {
  Shop shop;
  const char* name;
  Size trim;
  Size pixels;  // At 300 dpi.
  Die die = Die::rectangle;
};

constexpr Size inches(double width, double height) { return {width * kMmPerInch, height * kMmPerInch}; }

// Most of The Game Crafter's have an eighth of an inch of bleed.
constexpr Product crafted(const char* name, double width, double height, Die die = Die::rectangle) {
  return {Shop::tgc, name, inches(width, height), {300 * width + 75, 300 * height + 75}, die};
}

// Its trim is the box laid flat.
constexpr Product tuck_box(const char* name, double width_pixels, double height_pixels) {
  return crafted(name, (width_pixels - 75) / 300, (height_pixels - 75) / 300, Die::box);
}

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
    crafted("small square chit", 0.5, 0.5),
    crafted("small circle chit", 0.5, 0.5, Die::circle),
    crafted("medium square chit", 0.75, 0.75),
    crafted("medium circle chit", 0.75, 0.75, Die::circle),
    crafted("large square chit", 1, 1),
    crafted("large circle chit", 1, 1, Die::circle),
    crafted("domino chit", 1, 2),
    crafted("strip chit", 1, 3),
    crafted("mini circle tile", 1.25, 1.25, Die::circle),
    crafted("circle card", 3.5, 3.5, Die::circle),
    crafted("mini square tile", 1.25, 1.25),
    crafted("small square tile", 2, 2),
    crafted("domino tile", 2, 4),
    {Shop::tgc, "hex shard", inches(0.75, 0.66), {300, 300}, Die::hex},
    {Shop::tgc, "mini hex tile", inches(1.25, 1.08), {450, 450}, Die::hex},
    {Shop::tgc, "medium hex tile", inches(2.5, 2.2), {825, 750}, Die::hex},
    crafted("small hex tile", 2, 1.75, Die::hex),
    crafted("large hex tile or hex card", 3.75, 3.25, Die::hex),
    crafted("hex mat", 5.25, 4.5, Die::hex),
    crafted("large hex mat", 9.5, 8.25, Die::hex),
    crafted("sliver mat or board", 2, 8),
    crafted("strip mat or board", 2, 10),
    crafted("small square mat or board", 4, 4),
    crafted("domino mat or board", 4, 8),
    crafted("skinny mat or board", 4, 10),
    crafted("quarter mat or board", 5, 5),
    crafted("half mat or board", 5, 10),
    crafted("square mat or board", 8, 8),
    crafted("large square mat or board", 10, 10),
    crafted("US game mat", 3.25, 4.5),
    crafted("placard mat", 4, 3),
    crafted("invader mat", 4, 3.5),
    crafted("postcard mat", 6, 4),
    crafted("slopeside bi-fold mat", 7, 3.5),
    crafted("small bi-fold mat", 5.5, 7),
    crafted("small quad-fold mat", 7, 11),
    crafted("big mat", 10, 16),
    crafted("quad-fold mat", 11, 17),
    crafted("medium game mat", 24, 14),
    crafted("accordion board", 8, 16),
    crafted("bi-fold board", 9, 18),
    crafted("medium six-fold board", 16, 16),
    crafted("quad-fold board", 18, 18),
    crafted("large quad-fold board", 20, 20),
    crafted("six-fold board", 27, 18),
    tuck_box("poker tuck box for 36", 2100, 1800),
    tuck_box("poker tuck box for 54", 2325, 1950),
    tuck_box("poker tuck box for 72", 2550, 1950),
    tuck_box("poker tuck box for 90", 2775, 2100),
    tuck_box("poker tuck box for 108", 3075, 2250),
    tuck_box("bridge tuck box for 54", 2175, 1800),
    tuck_box("bridge tuck box for 108", 2925, 2250),
    tuck_box("tarot tuck box for 40", 2325, 2025),
    tuck_box("tarot tuck box for 90", 3000, 2475),
    tuck_box("jumbo tuck box for 90", 3450, 2700),
    tuck_box("square tuck box for 48", 2850, 1800),
    tuck_box("square tuck box for 96", 3525, 2250),
    {Shop::mpc, "poker", inches(2.5, 3.5), {822, 1122}},
    {Shop::mpc, "standard", {63, 88}, {816, 1110}},
    {Shop::drivethru, "poker", inches(2.5, 3.5), {825, 1125}},
};

// In the order of Shop: the bleed of a size that is not listed, if the shop makes such cards.
constexpr std::optional<double> kCustomBleed[] = {std::nullopt, 36 * kMmPerPixel, 37.5 * kMmPerPixel};

Size transposed(Size size) { return {size.height, size.width}; }

bool is_landscape(Size size) { return size.width > size.height; }

// In whichever way the piece fits it best.
double distance(const Product& product, Size trim) {
  if (is_landscape(trim) != is_landscape(product.trim)) trim = transposed(trim);
  return std::max(std::abs(product.trim.width - trim.width), std::abs(product.trim.height - trim.height));
}

bool fits(const Product& product, Size trim) { return distance(product, trim) <= kTrimSlack + 1e-9; }

// Of those that `suits`, if there are any.
const Product& nearest_product(Shop shop, Size trim, auto suits) {
  return *std::ranges::min_element(kProducts, {}, [&](const Product& product) {
    return std::tuple{product.shop != shop, !suits(product), distance(product, trim)};
  });
}

const Product& nearest_product(Shop shop, Size trim) {
  return nearest_product(shop, trim, [](const Product& /*product*/) { return true; });
}

Die die_of(const scene::Cut& cut) {
  using Kind = scene::Cut::Kind;
  if (cut.kind == Kind::hex || cut.kind == Kind::hex_flat) return Die::hex;
  return cut.kind == Kind::circle ? Die::circle : Die::rectangle;
}

Failure no_such_product(const Product& nearest, Size trim, std::string_view shape) {
  return {
      fmt::format("its {:g} by {:g} mm are more than {:g} mm off every {}`{}` product; the nearest is {}, "
                  "{:g} by {:g} mm",
                  trim.width, trim.height, kTrimSlack, shape, word_of(nearest.shop), nearest.name,
                  nearest.trim.width, nearest.trim.height)};
}

}  // namespace

Result<Size> product_size(Shop shop, Size trim) {
  const Product& nearest = nearest_product(shop, trim);
  if (fits(nearest, trim)) {
    const Size whole{nearest.pixels.width * kMmPerPixel, nearest.pixels.height * kMmPerPixel};
    return is_landscape(trim) != is_landscape(nearest.trim) ? transposed(whole) : whole;
  }
  if (const std::optional<double> bleed = kCustomBleed[static_cast<std::size_t>(shop)])
    return Box::of(trim).grown(*bleed).size();
  return no_such_product(nearest, trim, "");
}

bool is_landscape_product(Shop shop, Size trim) {
  const Product& nearest = nearest_product(shop, trim);
  return fits(nearest, trim) && is_landscape(nearest.trim);
}

Status check_product(Shop shop, const scene::Cut& cut) {
  if (kCustomBleed[static_cast<std::size_t>(shop)]) return Done{};
  const Die die = die_of(cut);
  const Product& nearest = nearest_product(shop, cut.size, [&](const Product& product) {
    return cut.kind == scene::Cut::Kind::path || product.die == die ||
           (product.die == Die::box && die == Die::rectangle);
  });
  if (fits(nearest, cut.size)) return Done{};
  return no_such_product(nearest, cut.size,
                         die == Die::circle ? "round "
                         : die == Die::hex  ? "hexagonal "
                                            : "");
}

}  // namespace cardlathe::print
