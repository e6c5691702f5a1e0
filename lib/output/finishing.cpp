#include "output/finishing.h"

#include <utility>

#include "assets/glyph_run.h"

namespace cardlathe::output {

void visit_items(scene::Items& items, const std::function<void(scene::Item&, const Matrix&)>& visit,
                 const Matrix& outwards) {
  for (scene::Item& item : items) {
    visit(item, outwards);
    auto* group = std::get_if<scene::Group>(&item.content);
    if (group == nullptr) continue;
    visit_items(group->children, visit, outwards * group->transform);
    if (group->mask) visit_items(*group->mask, visit, outwards * group->transform);
  }
}

scene::Face reframed(scene::Face face, Size size, const Matrix& transform) {
  scene::Group all{.children = std::exchange(face.items, {}), .transform = transform};
  face.items.emplace_back(std::move(all));
  face.size = size;
  return face;
}

scene::Face turned(scene::Face face, int degrees) {
  const Size size{face.size.height, face.size.width};
  const Matrix shift = degrees > 0 ? Matrix::translate(size.width, 0) : Matrix::translate(0, size.height);
  return reframed(std::move(face), size, shift * Matrix::rotate(degrees));
}

void outline_text(scene::Items& items) {
  visit_items(items, [](scene::Item& item, const Matrix&) {
    if (const auto* run = std::get_if<scene::GlyphRun>(&item.content))
      item.content = scene::Fill{assets::outline_of(*run), run->paint};
  });
}

scene::Items guides(Size trim, double safe) {
  constexpr double kLine = 0.2;
  constexpr double kDash = 1.5;
  scene::Items items;
  // A white line beneath each shows it on art of any colour.
  const auto add = [&](const Box& box, Color color, double dash) {
    items.emplace_back(scene::Stroke{Outline::rectangle(box), kWhite, 2 * kLine, dash});
    items.emplace_back(scene::Stroke{Outline::rectangle(box), color, kLine, dash});
  };
  add(Box::of(trim), Color::rgb(0xFF0000), 0);
  if (const Box inner = Box::of(trim).grown(-safe); safe > 0 && !inner.empty())
    add(inner, Color::rgb(0x0066FF), kDash);
  return items;
}

}  // namespace cardlathe::output
