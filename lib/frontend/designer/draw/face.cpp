#include "frontend/designer/draw/face.h"

#include "frontend/designer/draw/art.h"
#include "frontend/designer/draw/layers.h"
#include "frontend/designer/draw/scenery.h"
#include "frontend/designer/draw/shapes.h"
#include "frontend/designer/draw/slots.h"

namespace cardlathe::designer {
namespace {

// Each side that meets the cut moves out into the bleed.
Box with_bleed(const Box& box, const FacePlan& plan) {
  const Matrix from_card = plan.placement.to_card(plan.layout->size).inverse();
  const Box card = Box::of(plan.placement.card);
  const Box cut = from_card.bounds(card).grown(-1e-6);
  const Box inked = from_card.bounds(card.grown(plan.context.pack.bleed));
  const Box out = box.united(inked);
  return Box::between(box.x <= cut.x ? out.x : box.x, box.y <= cut.y ? out.y : box.y,
                      box.right() >= cut.right() ? out.right() : box.right(),
                      box.bottom() >= cut.bottom() ? out.bottom() : box.bottom());
}

// What the title and a growing box leave of the art zone.
Box open_part(const Box& zone, const FacePlan& plan) {
  const Box title = plan.box(SlotId::title);
  const double top = title.bottom() < zone.center().y ? std::max(zone.y, title.bottom()) : zone.y;
  const double bottom = std::min(zone.bottom(), plan.rules.measures[Measure::type_y].value_or(zone.bottom()));
  return bottom > top ? Box::between(zone.x, top, zone.right(), bottom) : zone;
}

void draw_art(const FacePlan& plan, ir::Nodes& nodes) {
  const Layout& layout = *plan.layout;
  const FineTuning& tuning = plan.context.card.tuning;
  const Box zone = layout.art.evaluate_or_zero(plan.rules.measures);
  if (!zone.empty() && plan.context.style.shows_art(layout)) {
    const Box reach = with_bleed(
        layout.art_reach ? zone.united(layout.art_reach->evaluate_or_zero(plan.rules.measures)) : zone, plan);
    const Point to_zone{-zone.x, -zone.y};
    const std::size_t owner = plan.request.art_face.value_or(plan.request.face);
    // Even when it holds nothing, this node tells `--no-art` where the art goes.
    ir::Group art;
    if (const std::optional<Picture>& source = plan.context.art[owner]) {
      art.children = framed_art(*source, plan.context.card.design.faces[owner].art.value_or(Art{}),
                                zone.size(), reach.moved(to_zone), plan.request.art_part);
    } else if (layout.background.empty()) {
      art.children = {
          scenery(plan.face, plan.coloring, open_part(zone, plan).moved(to_zone), reach.moved(to_zone))};
    }
    nodes.emplace_back(group(zone, std::move(art))).role = ir::Role::art;
    const double fade =
        tuning.art_fade.value_or(layout.art_fade) + *plan.rules.measures[Measure::art_extension];
    if (fade > 0) nodes.push_back(art_fade({reach.x, zone.y, reach.width, zone.height}, fade));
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

double Placement::scale(Size piece) const {
  const Size turned = Matrix::rotate(degrees).bounds(Box::of(piece)).size();
  return std::min(room.width / turned.width, room.height / turned.height);
}

Matrix Placement::to_card(Size piece) const {
  const double factor = scale(piece);
  return Matrix::translate(room.center().x, room.center().y) * Matrix::rotate(degrees) *
         Matrix::scale(factor, factor) * Matrix::translate(-piece.width / 2, -piece.height / 2);
}

Piece draw_piece(const CardContext& context, const PieceRequest& request, const Placement& placement) {
  const FacePlan plan(context, request, placement);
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
