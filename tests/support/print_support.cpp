#include "support/print_support.h"

#include <doctest/doctest.h>

#include "drawing/pictures/pictures.h"

namespace cardlathe::test {
namespace {

constexpr double kPixelsPerMm = 5;

}  // namespace

std::string deck_sized(Size size, const Strings& cards, const std::string& more,
                       const std::string& resources) {
  return replace_all(deck_of(cards, resources), R"("width_mm":25.4,"height_mm":25.4)",
                     fmt::format(R"("width_mm":{},"height_mm":{}{})", size.width, size.height, more));
}

std::string rect(double x, double y, double width, double height, const std::string& color) {
  return fmt::format(R"({{"kind":"rect","x":{},"y":{},"width":{},"height":{},"color":"{}"}})", x, y, width,
                     height, color);
}

std::string front(const Strings& nodes) { return R"("front":[)" + join(nodes, ",") + "]"; }

std::string front_and_back(const Strings& front_nodes, const Strings& back_nodes) {
  return front(front_nodes) + R"(,"own_back":true,"back":[)" + join(back_nodes, ",") + "]";
}

Strings distinct_cards(int count) {
  Strings cards(count);
  for (int i = 0; i < count; ++i) cards[i] = plain_front(fmt::format("#{:02x}8000", i));
  return cards;
}

std::string picture_node(const std::string& id) {
  return R"({"kind":"image","x":0,"y":0,"width":10,"height":10,"fit":"stretch","src":")" + id + "\"}";
}

std::string resource(const std::string& id, const std::string& path) {
  return fmt::format(R"({{"type":"resource","id":"{}","path":"{}"}})", id, path);
}

Outcome render(const std::string& ir, const std::string& options) {
  Strings arguments = {"-"};
  for (const std::string_view word : split(trim(options), " ")) arguments.emplace_back(word);
  return cardrender(arguments, ir);
}

void render_cleanly(const std::string& ir, const std::string& options) {
  const Outcome outcome = render(ir, options);
  CAPTURE(options);
  REQUIRE(outcome.err == "");
  REQUIRE(outcome.status == 0);
}

assets::Bitmap picture(const Path& file) {
  const assets::PictureHandle opened = *pictures::open(ir::Resource::from_file("picture", file));
  const Size size = opened->info->size();
  return std::move(
      *pictures::rasterize(*opened, {static_cast<int>(size.width), static_cast<int>(size.height)}));
}

Size size_of(const assets::Bitmap& bitmap) { return {1.0 * bitmap.width, 1.0 * bitmap.height}; }

bool is_all(const assets::Bitmap& bitmap, Color color) {
  const std::uint32_t pixel = assets::pack_pixel(color.r, color.g, color.b);
  for (int y = 0; y < bitmap.height; ++y) {
    if (std::count(bitmap.row(y), bitmap.row(y) + bitmap.width, pixel) != bitmap.width) return false;
  }
  return true;
}

Json json_of(const std::string& text) { return *parse_json(text); }

int page_count(const std::string& pdf) {
  return std::stoi(shell("pdfinfo " + pdf + " | sed -n 's/^Pages://p'").out);
}

std::string page_box(const std::string& pdf, const std::string& box) {
  return std::string(
      trim(shell(fmt::format("pdfinfo -box {} | sed -n 's/^{}://p' | tr -s ' '", pdf, box)).out));
}

PageImage::PageImage(const std::string& pdf, int page)
    : bitmap_(decode(
          shell(fmt::format("pdftoppm -png -r {} -f {} -singlefile {}", kPixelsPerMm * kMmPerInch, page, pdf))
              .out)) {}

std::string PageImage::at(double x, double y) const {
  return color_at(bitmap_, x * kPixelsPerMm / bitmap_.width, y * kPixelsPerMm / bitmap_.height).hex();
}

Box PageImage::extent(const std::string& color) const {
  const Color wanted = *color_from_hex(color);
  const std::uint32_t pixel = assets::pack_pixel(wanted.r, wanted.g, wanted.b);
  Box box;
  for (int y = 0; y < bitmap_.height; ++y) {
    const std::uint32_t* row = bitmap_.row(y);
    int left = 0;
    int right = bitmap_.width;
    while (left < right && row[left] != pixel) ++left;
    while (left < right && row[right - 1] != pixel) --right;
    box = box.united(
        Box::between(left / kPixelsPerMm, y / kPixelsPerMm, right / kPixelsPerMm, (y + 1) / kPixelsPerMm));
  }
  return box;
}

bool PageImage::is_blank(const Box& area) const {
  const Box pixels = Matrix::scale(kPixelsPerMm, kPixelsPerMm).bounds(area);
  for (int y = static_cast<int>(pixels.y); y < pixels.bottom(); ++y) {
    const std::uint32_t* first = bitmap_.row(y) + static_cast<int>(pixels.x);
    const int width = static_cast<int>(pixels.width);
    if (std::count(first, first + width, 0xFFFFFFFF) != width) return false;
  }
  return true;
}

bool near(const Box& a, const Box& b) {
  constexpr double kSlack = 0.45;
  return a.grown(kSlack).contains(b) && b.grown(kSlack).contains(a);
}

}  // namespace cardlathe::test
