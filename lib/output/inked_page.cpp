#include "output/inked_page.h"

#include <fmt/core.h>

#include "output/finishing.h"

namespace cardlathe::output {
namespace {

std::string transform(const Matrix& m) {
  return fmt::format("{:.6f} {:.6f} {:.6f} {:.6f} {:.5f} {:.5f} cm\n", m.xx, m.yx, m.xy, m.yy, m.x0, m.y0);
}

std::string path(const Outline& outline) {
  std::string text;
  outline.for_each([&](Outline::Verb verb, const Point* points) {
    for (int i = 0; i < Outline::point_count(verb); ++i)
      text += fmt::format("{:.4f} {:.4f} ", points[i].x, points[i].y);
    text += {"mlch"[static_cast<std::size_t>(verb)], '\n'};
  });
  return text;
}

std::string mark(const scene::Item& item, const Matrix& to_page) {
  if (const auto* fill = std::get_if<scene::Fill>(&item.content))
    return path(fill->outline.transformed(to_page)) + "f\n";
  const auto* stroke = std::get_if<scene::Stroke>(&item.content);
  if (stroke == nullptr) return {};
  return fmt::format("{:.4f} w [{}] 0 d\n{}S\n", stroke->width,
                     stroke->dash > 0 ? fmt::format("{:.4f}", stroke->dash) : "",
                     path(stroke->outline.transformed(to_page)));
}

}  // namespace

InkedPage write_inked_page(Page page) {
  // A PDF's y runs up, in pictures too.
  constexpr Matrix kUpsideDown{1, 0, 0, -1, 0, 1};
  InkedPage inked{transform({kPointsPerMm, 0, 0, -kPointsPerMm, 0, page.size.height * kPointsPerMm})};
  for (const PlacedFace& placed : page.faces) {
    for (const scene::Item& item : placed.face->items) {
      const auto& image = std::get<scene::StoredImage>(item.content);
      inked.images.insert(image.id);
      inked.content += fmt::format("q\n{}{}W n\n{}/{} Do\nQ\n", transform(placed.to_page),
                                   path(Outline::rectangle(placed.shown)),
                                   transform(image.placement * kUpsideDown), image.id);
    }
  }
  if (!page.marks.empty()) inked.content += "0 0 0 1 k 0 0 0 1 K\n";
  outline_text(page.marks);
  visit_items(page.marks,
              [&](scene::Item& item, const Matrix& to_page) { inked.content += mark(item, to_page); });
  return inked;
}

}  // namespace cardlathe::output
