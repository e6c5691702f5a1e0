#include "render/caption.h"

#include "drawing/layout/layout.h"

namespace cardlathe::render {

scene::Item draw_caption(const Caption& caption) {
  // With no ascent, `y` is the baseline.
  const ir::Text text{{.spans = {{.content = caption.text}},
                       .size = caption.size,
                       .color = caption.color,
                       .ascent = 0,
                       .min_size = caption.size / 4},
                      caption.width,
                      0.75};
  const ir::Node node{.shape = text, .pivot = caption.centered ? ir::Pivot::top_center : ir::Pivot::top_left};
  return scene::Item(
      scene::Group{layout::lay_out({node}, {.width_mm = 1, .height_mm = 1}).face.items, caption.place});
}

}  // namespace cardlathe::render
