#include "drawing/layout/layout.h"

#include "drawing/layout/edge_distance.h"
#include "drawing/layout/limits.h"
#include "drawing/layout/shapes.h"

namespace cardlathe::layout {
namespace {

// Less than this is lost in the cut anyway.
constexpr double kOffCardSlackMm = 0.05;

void warn_of_ink_near_edge(const Drawing& drawing, const scene::Cut& cut, double safe_mm,
                           std::vector<Problem>& problems) {
  for (const Legible& text : drawing.legible) {
    if (text.ink.empty() || (!text.is_text && !(safe_mm > 0))) continue;
    const double beyond = reach_past_edge(text.ink, drawing.items, cut, kOffCardSlackMm - safe_mm);
    if (text.is_text && beyond > kOffCardSlackMm) {
      problems.push_back({code::kOffCard, Severity::warning,
                          fmt::format("text runs {:.1f} mm off the card", beyond), "", text.origin});
    } else if (safe_mm > 0 && beyond + safe_mm > kOffCardSlackMm) {
      problems.push_back({code::kOutsideSafeZone, Severity::warning,
                          fmt::format("this reaches {:.1f} mm outside the safe zone", beyond + safe_mm),
                          fmt::format("keep it {:g} mm from the trim{}", safe_mm,
                                      text.origin ? "; `[safe]` is that in units" : ""),
                          text.origin});
    }
  }
}

// A shape in a Repeat would say the same thing many times.
void remove_repeats(std::vector<Problem>& problems) {
  std::vector<Problem> distinct;
  for (Problem& problem : problems) {
    const auto same = [&](const Problem& earlier) {
      return earlier.origin == problem.origin && earlier.code == std::string_view(problem.code) &&
             earlier.message == problem.message;
    };
    if (std::ranges::none_of(distinct, same)) distinct.push_back(std::move(problem));
  }
  problems = std::move(distinct);
}

}  // namespace

scene::CutRef cut_of(const ir::Stock& stock) {
  using Kind = scene::Cut::Kind;
  // In the order of ir::CutShape.
  constexpr Kind kKinds[] = {Kind::rectangle, Kind::circle, Kind::hex, Kind::hex_flat};
  const Matrix to_mm = Matrix::scale(stock.width_mm / stock.x_units, stock.height_mm / stock.y_units);
  return scene::make_cut(
      stock.shape_path.empty() ? kKinds[static_cast<std::size_t>(stock.shape)] : Kind::path,
      {stock.width_mm, stock.height_mm}, stock.radius_mm, stock.shape_path.transformed(to_mm),
      stock.folds.transformed(to_mm));
}

LaidOut lay_out(const ir::Nodes& nodes, const ir::Stock& stock, const assets::DecodeErrors& decode_errors,
                bool is_back, Boxes boxes) {
  LaidOut result{{{stock.width_mm, stock.height_mm}, stock.ground == ir::Ground::white, cut_of(stock)}};
  if (is_back && !stock.shape_path.empty()) result.face.cut = scene::mirrored(*result.face.cut);
  const Matrix to_mm = Matrix::scale(stock.width_mm / stock.x_units, stock.height_mm / stock.y_units);
  Drawing face{result.face.size};
  face.items.reserve(nodes.size());
  FaceLimits limits(Box::of(result.face.size), to_mm);
  for (const ir::Node& node : nodes) {
    const Context context{stock, decode_errors, result.problems, &node, boxes};
    Drawing drawing = draw_node(node, context);
    if (const Status allowed = limits.admit(drawing.items)) {
      face.append(std::move(drawing));
    } else {
      context.report(code::kLimit, Severity::error, "a shape is left out: " + allowed.error().message);
    }
  }
  face.wrap({.transform = to_mm});
  warn_of_ink_near_edge(face, *result.face.cut, stock.safe_mm, result.problems);
  remove_repeats(result.problems);
  result.face.items = std::move(face.items);
  result.boxes = std::move(face.boxes);
  return result;
}

}  // namespace cardlathe::layout
