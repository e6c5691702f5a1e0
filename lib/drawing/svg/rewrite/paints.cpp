#include "drawing/svg/rewrite/rewrite.h"

#include <fmt/format.h>

#include <array>

#include "base/strings.h"
#include "drawing/svg/tree/color.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

constexpr int kWedges = 720;
constexpr int kMeshCells = 96;  // Along a side of the whole mesh.

Color css_color(std::string_view text) { return parse_color(trim(text)).value_or(kBlack); }

// Hard edges, because smooth ones would let the ground show between neighbours.
Element add_mosaic(Element parent) {
  return with_attributes(parent.append_child("g"),
                         {{"shape-rendering", "crispEdges"}, {"stroke", "none"}, {kMosaicMark, "true"}});
}

void add_tile(Element mosaic, std::initializer_list<Point> corners, Color color) {
  std::string points;
  for (const Point& corner : corners) points += fmt::format("{:.7g},{:.7g} ", corner.x, corner.y);
  with_attributes(mosaic.append_child("polygon"), {{"points", points}, {"style", "fill:" + color.hex()}});
}

// `from 90deg, red 0deg, blue 360deg`
void add_conic_gradient(const Element& group, std::string_view arguments, Size size) {
  double start = 0;
  std::vector<std::pair<double, Color>> stops;
  for (const std::string_view part : split_list(arguments)) {
    const std::size_t space = part.rfind(' ');
    const std::optional<double> angle = parse_degrees(part.substr(space + 1));
    if (part.starts_with("from ")) {
      start = angle.value_or(0);
    } else {
      stops.emplace_back(angle.value_or(stops.empty() ? 0 : 360),
                         css_color(angle ? trim(part.substr(0, space)) : part));
    }
  }
  if (stops.empty()) return;
  const Point center = Box::of(size).center();
  const auto rim = [&](int wedge) {
    return center + Matrix::rotate(start + 360.0 * wedge / kWedges).apply({0, -size.width - size.height});
  };
  const Element mosaic = add_mosaic(group);
  std::size_t next = 0;
  for (int wedge = 0; wedge < kWedges; ++wedge) {
    const double angle = 360 * (wedge + 0.5) / kWedges;
    while (next < stops.size() && stops[next].first < angle) ++next;
    const auto& [from, first] = stops[next == 0 ? 0 : next - 1];
    const auto& [to, second] = stops[std::min(next, stops.size() - 1)];
    add_tile(mosaic, {center, rim(wedge), rim(wedge + 1)},
             mix(first, second, to > from ? (angle - from) / (to - from) : 0));
  }
}

// Draws again, blurred, all that comes before `object`.
void add_backdrop(Element group, const Element& object, double blur, const Box& box, Styles& styles) {
  const std::string id = styles.new_id("backdrop");
  Element filter = with_attributes(
      group.append_child("filter"),
      {{"id", id}, {"filterUnits", "userSpaceOnUse"}, {"color-interpolation-filters", "sRGB"}});
  set_box(filter, Box::of(box.size()).grown(3 * blur));
  with_attributes(filter.append_child("feGaussianBlur"), {{"stdDeviation", fmt::to_string(blur)}});
  Element blurred = with_attributes(group.append_child("g"), {{"filter", fmt::format("url(#{})", id)}});
  const Matrix from_root = (transform_to_root(object) * Matrix::translate(box.x, box.y)).inverse();
  for (Element inner = object; !is_a(inner, "svg"); inner = inner.parent()) {
    const std::string transform = transform_text(from_root * transform_to_root(inner.parent()));
    for (Element before = inner.previous_sibling(); !before.empty(); before = before.previous_sibling()) {
      // To repeat earlier backdrops would double the work with each one.
      if (before.type() != pugi::node_element || !before.attribute("data-backdrop").empty()) continue;
      if (before.attribute("id").empty()) set_attribute(before, "id", styles.new_id("before"));
      with_attributes(
          blurred.prepend_child("use"),
          {{"href", std::string("#") + before.attribute("id").value()}, {"transform", transform}});
    }
  }
}

using Edge = std::array<Point, 4>;

Point along(const Edge& edge, double t) {
  const double s = 1 - t;
  return edge[0] * (s * s * s) + edge[1] * (3 * s * s * t) + edge[2] * (3 * s * t * t) +
         edge[3] * (t * t * t);
}

// Top, right, bottom and left run clockwise; each has the colour of its start.
struct Patch {
  std::array<Edge, 4> edges;
  std::array<Color, 4> colors;

  Point at(double u, double v) const {
    const Point corners =
        (edges[0][0] * (1 - u) + edges[1][0] * u) * (1 - v) + (edges[3][0] * (1 - u) + edges[2][0] * u) * v;
    return along(edges[0], u) * (1 - v) + along(edges[2], 1 - u) * v + along(edges[3], 1 - v) * (1 - u) +
           along(edges[1], v) * u - corners;
  }
  Color color(double u, double v) const {
    return mix(mix(colors[0], colors[1], u), mix(colors[3], colors[2], u), v);
  }
};

Edge reversed(const Edge& edge) { return {edge[3], edge[2], edge[1], edge[0]}; }

Edge read_edge(std::string_view path, Point from, std::optional<Point> to) {
  path = trim(path);
  const std::vector<double> numbers = parse_lengths(path.substr(path.empty() ? 0 : 1));
  const Point origin = path.starts_with('c') || path.starts_with('l') ? from : Point{};
  const auto point = [&](std::size_t i) {
    return 2 * i + 1 < numbers.size() ? origin + Point{numbers[2 * i], numbers[2 * i + 1]} : from;
  };
  if (path.starts_with('c') || path.starts_with('C'))
    return {from, point(0), point(1), to.value_or(point(2))};
  const Point step = (to.value_or(point(0)) - from) * (1.0 / 3);
  return {from, from + step, from + step * 2, from + step * 3};
}

// It shares its top with the patch above and its left with the one before, and lists only its other sides.
Patch read_patch(const Element& element, Point start, const Patch* above, const Patch* left,
                 const Styles& styles) {
  Patch patch{};
  if (above != nullptr) patch = {{reversed(above->edges[2])}, {above->colors[3], above->colors[2]}};
  if (left != nullptr) {
    patch.edges[3] = reversed(left->edges[1]);
    patch.colors[0] = left->colors[1];
    patch.colors[3] = left->colors[2];
  }
  const int first = above != nullptr ? 1 : 0;
  const int last = left != nullptr ? 2 : 3;
  Point pen = above != nullptr ? patch.edges[0][3] : left != nullptr ? patch.edges[3][3] : start;
  int side = first;
  for (const Element& stop : element.children()) {
    if (!is_a(stop, "stop") || side > last) continue;
    const std::optional<Point> end =
        side == last ? std::optional(patch.edges[(last + 1) % 4][0]) : std::nullopt;
    patch.edges[side] = read_edge(stop.attribute("path").value(), pen, end);
    pen = patch.edges[side][3];
    if (side > first || (above == nullptr && left == nullptr)) {
      const double opacity = parse_length(styles.own(stop, "stop-opacity"), 1).value_or(1);
      patch.colors[side] =
          css_color(styles.own(stop, "stop-color")).with_opacity(std::clamp(opacity, 0.0, 1.0));
    }
    ++side;
  }
  return patch;
}

std::vector<Patch> read_mesh(const Element& mesh, const Styles& styles) {
  const Point start{mesh.attribute("x").as_double(), mesh.attribute("y").as_double()};
  const Element shared = styles.target(link_of(mesh).value());
  std::vector<Patch> patches;
  std::size_t row_above = 0;
  for (const Element& row : (shared.empty() ? mesh : shared).children()) {
    if (!is_a(row, "meshrow")) continue;
    const std::size_t row_start = patches.size();
    for (const Element& patch : row.children()) {
      if (!is_a(patch, "meshpatch")) continue;
      const std::size_t above = row_above + patches.size() - row_start;
      patches.push_back(read_patch(patch, start, above < row_start ? &patches[above] : nullptr,
                                   patches.size() > row_start ? &patches.back() : nullptr, styles));
    }
    row_above = row_start;
  }
  return patches;
}

void add_mesh(const Element& mosaic, const std::vector<Patch>& patches) {
  const int cells =
      static_cast<int>(std::ceil(kMeshCells / std::sqrt(std::max<std::size_t>(patches.size(), 1))));
  const double step = 1.0 / cells;
  for (const Patch& patch : patches) {
    for (int row = 0; row < cells; ++row) {
      for (int column = 0; column < cells; ++column) {
        const auto corner = [&](int right, int down) {
          return patch.at((column + right) * step, (row + down) * step);
        };
        add_tile(mosaic, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)},
                 patch.color((column + 0.5) * step, (row + 0.5) * step));
      }
    }
  }
}

}  // namespace

std::size_t rewrite_html_paint(Element object, Styles& styles) {
  const Declarations html = parse_declarations(
      object.find_child([](const Element& child) { return is_a(child, "div"); }).attribute("style").value());
  const auto value = [&](const char* name) { return html.contains(name) ? html.at(name) : ""; };
  const std::string background = value("background");
  const std::string_view conic = argument_of("conic-gradient", background);
  const std::optional<double> blur = parse_length(argument_of("blur", value("backdrop-filter")));
  if (conic.empty() && !blur) return 0;
  const Box box = shape_of(object).bounds();
  styles.flatten(object);
  object.set_name("g");
  for (Element child : object.children()) child.set_name("desc");
  Element frame = object.append_child("svg");
  set_box(frame, box);
  const Element group = with_attributes(frame.append_child("g"),
                                        {{"clip-path", value("clip-path")}, {"opacity", value("opacity")}});
  if (blur) {
    set_attribute(object, "data-backdrop", "true");
    add_backdrop(group, object, *blur, box, styles);
  }
  add_conic_gradient(group, conic, box.size());
  return elements_of(frame).size();
}

std::size_t rewrite_mesh_paint(const Element& element, Styles& styles) {
  std::size_t added = 0;
  for (const char* property : {"fill", "stroke"}) {
    const Element mesh = styles.target(styles.own(element, property));
    if (ascii_lower(local_name(mesh.name())) != "meshgradient") continue;
    const std::vector<Patch> patches = read_mesh(mesh, styles);
    Matrix transform = parse_transform(mesh.attribute("gradientTransform").value());
    if (std::string_view(mesh.attribute("gradientUnits").value()) != "userSpaceOnUse")
      transform = Matrix::onto(bounds_of(element, styles).value_or(Box())) * transform;
    std::vector<Point> hull;
    for (const Patch& patch : patches) {
      for (const Edge& edge : patch.edges) hull.insert(hull.end(), edge.begin(), edge.end());
    }
    // One tile must cover the element, or the mesh would repeat.
    const Box ink = bounds_of(element, styles).value_or(Box());
    const Box tile = Outline::polygon(hull).transformed(transform).bounds().united(
        ink.grown((ink.width + ink.height) / 8));
    const std::string id = styles.new_id("mesh");
    Element pattern = with_attributes(mesh.parent().insert_child_before("pattern", mesh),
                                      {{"id", id}, {"patternUnits", "userSpaceOnUse"}});
    set_box(pattern, tile);
    add_mesh(
        with_attributes(add_mosaic(pattern),
                        {{"transform", transform_text(Matrix::translate(-tile.x, -tile.y) * transform)}}),
        patches);
    styles.set(element, property, fmt::format("url(#{})", id));
    added += elements_of(pattern).size();
  }
  return added;
}

}  // namespace cardlathe::svg
