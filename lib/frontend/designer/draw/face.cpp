#include "frontend/designer/draw/face.h"

#include "frontend/designer/draw/art.h"
#include "frontend/designer/draw/layers.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/draw/slots.h"

namespace cardlathe::designer {
namespace {

void draw_art(const FacePlan& plan, ir::Nodes& nodes) {
  const Layout& layout = *plan.layout;
  const FineTuning& tuning = plan.context.card.tuning;
  const Box zone = layout.art.evaluate_or_zero(plan.rules.measures);
  if (!zone.empty()) {
    // Even when it holds nothing, this node tells `--no-art` where the art goes.
    ir::Group art;
    if (const std::optional<Picture>& source = plan.context.art[plan.request.face]) {
      art.children = framed_art(*source, *plan.face.art, zone.size());
    } else if (layout.background.empty()) {
      art.children = art_placeholder(zone.size());
    }
    nodes.emplace_back(group(zone, std::move(art))).role = ir::Role::art;
    const double fade =
        tuning.art_fade.value_or(layout.art_fade) + *plan.rules.measures[Measure::art_extension];
    if (fade > 0) nodes.push_back(art_fade(zone, fade));
  }
  if (const std::optional<ArtWindow>& window = layout.art_window) {
    nodes.push_back(window_surround(layout.size, window->zone.evaluate_or_zero(plan.rules.measures),
                                    tuning.art_radius.value_or(window->radius), window->bottom_only));
  }
}

// A frame picture has its own corners baked in. The art goes over them again, so that a chosen radius shows.
void repaint_corners(const FacePlan& plan, ir::Nodes& nodes) {
  ir::Group patches;
  for (const Box& zone : plan.layout->art_window->repaint) patches.clip_path.append(Outline::rectangle(zone));
  draw_art(plan, patches.children);
  nodes.push_back(group(Box::of(plan.layout->size), std::move(patches)));
}

}  // namespace

Piece draw_piece(const CardContext& context, const PieceRequest& request) {
  const FacePlan plan(context, request);
  const Layout& layout = *plan.layout;
  Piece piece{layout.size, layout.radius};
  if (request.with_art) {
    draw_layers(layout.background,
                {layout.size, plan.coloring, plan.rules, plan.early_facts(), ir::Role::background},
                piece.nodes);
    draw_art(plan, piece.nodes);
  }
  const LayerContext over{layout.size, plan.coloring, plan.rules, plan.facts};
  const std::span<const Layer> layers = layout.layers;
  const bool repaints = request.with_art && context.card.tuning.art_radius && layout.art_window &&
                        !layout.art_window->repaint.empty();
  const std::size_t first =
      repaints ? std::min(layout.art_window->repaint_after, layers.size()) : layers.size();
  draw_layers(layers.first(first), over, piece.nodes);
  if (repaints) repaint_corners(plan, piece.nodes);
  draw_layers(layers.subspan(first), over, piece.nodes);
  draw_slots(plan, piece.nodes);
  return piece;
}

}  // namespace cardlathe::designer
