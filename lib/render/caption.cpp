#include "render/caption.h"

#include "drawing/layout/layout.h"

namespace cardlathe::render {

scene::Item letter(const Lettering& lettering) {
  // With no ascent, `y` is the baseline.
  const ir::Text text{{.spans = {{.content = lettering.text}},
                       .size = lettering.size,
                       .ascent = 0,
                       .min_size = lettering.size / 4},
                      lettering.width,
                      0.75};
  const ir::Node node{.shape = text,
                      .pivot = lettering.centered ? ir::Pivot::top_center : ir::Pivot::top_left};
  return scene::Item(
      scene::Group{layout::lay_out({node}, {.width_mm = 1, .height_mm = 1}).face.items, lettering.place});
}

}  // namespace cardlathe::render
