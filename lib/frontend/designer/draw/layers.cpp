#include "frontend/designer/draw/layers.h"

#include "frontend/designer/draw/shapes.h"

namespace cardlathe::designer {
namespace {

std::optional<Box> evaluate(const Zone& zone, const LayerContext& context) {
  if (!context.part) return zone.evaluate(context.plan.measures);
  Measures measures = context.plan.measures;
  measures[Measure::width] = context.part->width;
  measures[Measure::height] = context.part->height;
  const std::optional<Box> box = zone.evaluate(measures);
  return box ? std::optional(box->moved({context.part->x, context.part->y})) : std::nullopt;
}

class LayerPainter {
 public:
  LayerPainter(const LayerContext& context, const Box& zone)
      : context_(context), coloring_(context.coloring), zone_(zone) {}

  ir::Nodes operator()(const SvgLayer& layer) const {
    SvgValues values{coloring_.svg.tones, coloring_.svg.two_colors, context_.plan.svg_measures};
    values.measures[Measure::width] = zone_.width;
    values.measures[Measure::height] = zone_.height;
    Result<std::string> svg = layer.source->fill(values);
    return {picture(
        svg ? svg_resource(*svg)
            : ir::Resource::missing("svg:" + hash_bytes(svg.error().message).hex(), svg.error().message),
        zone_)};
  }

  ir::Nodes operator()(const BoxTintLayer& /*layer*/) const {
    if (context_.facts.rules_box == BoxKind::automatic) return {};
    return {snapped(zone_, box_color())};
  }

  ir::Nodes operator()(const FillLayer& layer) const {
    ir::Paint paint = layer.color == PackColor(Tone::box_fill) ? box_color() : coloring_.of(layer.color);
    if (std::optional<ir::Gradient> gradient = named_gradient(layer.gradient, coloring_.svg)) {
      const Matrix from_canvas = Matrix::onto(zone_).inverse() * Matrix::onto(Box::of(context_.canvas));
      gradient->from = from_canvas.apply(gradient->from);
      gradient->to = from_canvas.apply(gradient->to);
      paint = std::move(*gradient);
    }
    const Box hole = layer.hole ? evaluate(*layer.hole, context_).value_or(Box{}).intersected(zone_) : Box{};
    if (hole.empty()) return {snapped(zone_, std::move(paint))};
    return {path(Outline::rectangle(zone_).append(Outline::rectangle(hole)), std::move(paint))};
  }

  ir::Nodes operator()(const PartLayer& layer) const {
    LayerContext inner = context_;
    inner.part = zone_;
    ir::Nodes nodes;
    draw_layers(*layer.layers, inner, nodes);
    return nodes;
  }

  ir::Nodes operator()(const PngLayer& layer) const {
    if (layer.slices) return sliced(layer);
    const Size canvas = context_.canvas;
    const std::optional<Box> from =
        layer.from ? layer.from->evaluate(context_.plan.measures) : Box::of(canvas);
    const Box inside = from.value_or(Box{}).intersected(Box::of(canvas));
    if (inside.empty()) return {};
    const Box box = (Matrix::onto(zone_) * Matrix::onto(*from).inverse()).bounds(inside);
    const ir::Image plain{
        .fit = ir::Fit::stretch,
        .crop = Matrix::scale(1 / canvas.width, 1 / canvas.height).bounds(inside).intersected({0, 0, 1, 1}),
        .scaling = layer.scaling};
    ir::Nodes nodes = colored(layer.picture, box, plain);
    if (!layer.mask) return nodes;
    return {masked(std::move(nodes), picture(chosen(*layer.mask, coloring_.picture).resource, box, plain))};
  }

 private:
  Color box_color() const {
    return coloring_[Tone::box_fill].with_opacity(*coloring_.svg.measures[Measure::box_opacity]);
  }

  const Picture& chosen(const PictureSet& set, PaletteId color) const {
    const PaletteId left = coloring_.card_color(0);
    const PaletteId right = coloring_.card_color(1);
    // A picture that is named for both colours exists in one order only.
    const Picture* found = find_by_id(set.pictures, set.path(color, left, right));
    return found != nullptr ? *found : set.pictures.at(set.path(color, right, left));
  }

  ir::Node masked(ir::Nodes nodes, ir::Node mask) const {
    return group(Box::of(context_.canvas), {.mask = {std::move(mask)}, .children = std::move(nodes)});
  }

  ir::Nodes colored(const PictureSet& set, const Box& box, ir::Image image) const {
    const bool follows_frame = set.pattern.find("{color}") != std::string::npos;
    if (follows_frame && coloring_.tint) {
      image.color = *coloring_.tint;
      image.tint = ir::TintMode::luminance;
    }
    ir::Nodes nodes = {picture(chosen(set, coloring_.picture).resource, box, image)};
    if (follows_frame && coloring_.faded_in) {
      const ir::Gradient ramp{.stops = {{0.35, Color::rgb(0, 0)}, {0.65, kBlack}}};
      nodes.push_back(masked({picture(chosen(set, *coloring_.faded_in).resource, box, image)},
                             rectangle(Box::of(context_.canvas), ramp)));
    }
    return nodes;
  }

  // The top and the bottom keep their proportions, and only the middle stretches.
  ir::Nodes sliced(const PngLayer& layer) const {
    const Picture& source = chosen(layer.picture, coloring_.picture);
    const auto [top, bottom] = *layer.slices;
    const double rows = source.size.height;
    const double rows_per_mm = source.size.width / zone_.width;
    const double top_rows = std::min(std::round(top * rows_per_mm), rows - 1);
    const double bottom_rows = std::min(std::round(bottom * rows_per_mm), rows - 1 - top_rows);
    const double shrink = std::min(1.0, zone_.height / std::max(top + bottom, 1e-9));
    const double edges[] = {zone_.y, zone_.y + top * shrink, zone_.bottom() - bottom * shrink,
                            zone_.bottom()};
    const double cuts[] = {0, top_rows / rows, 1 - bottom_rows / rows, 1};
    ir::Nodes nodes;
    for (int i = 0; i < 3; ++i) {
      const Box box = Box::between(zone_.x, edges[i], zone_.right(), edges[i + 1]);
      const Box crop = Box::between(0, cuts[i], 1, cuts[i + 1]);
      if (box.height < 1e-9 || crop.empty()) continue;
      nodes.push_back(
          picture(source.resource, box, {.fit = ir::Fit::stretch, .crop = crop, .scaling = layer.scaling}));
    }
    return nodes;
  }

  const LayerContext& context_;
  const Coloring& coloring_;
  Box zone_;
};

}  // namespace

void draw_layers(std::span<const Layer> layers, const LayerContext& context, ir::Nodes& nodes) {
  for (const Layer& layer : layers) {
    if (!layer.when.holds(context.facts)) continue;
    const std::optional<Box> zone =
        layer.at ? evaluate(*layer.at, context) : context.part.value_or(Box::of(context.canvas));
    if (!zone || zone->empty()) continue;
    ir::Nodes parts = std::visit(LayerPainter(context, *zone), layer.source);
    if (std::holds_alternative<PartLayer>(layer.source)) {
      for (ir::Node& part : parts) nodes.emplace_back(std::move(part)).role = context.role;
      continue;
    }
    if (parts.empty()) continue;
    ir::Node& node = nodes.emplace_back(parts.size() == 1
                                            ? std::move(parts.front())
                                            : group(Box::of(context.canvas), {.children = std::move(parts)}));
    node.blend = layer.blend;
    node.opacity = layer.opacity;
    node.role = context.role;
  }
}

}  // namespace cardlathe::designer
