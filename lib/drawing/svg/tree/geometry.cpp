#include "drawing/svg/tree/geometry.h"

#include <fmt/format.h>

#include <cstring>
#include <utility>

#include "base/number.h"
#include "base/path_data.h"
#include "base/strings.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/guard/text_extent.h"

namespace cardlathe::svg {
namespace {

constexpr Size kDefaultSize{300, 150};

using Unit = std::pair<std::string_view, double>;

// The last unit must be the empty one.
std::optional<double> measure(std::string_view text, std::initializer_list<Unit> units) {
  text = trim(text);
  const Unit* unit = std::ranges::find_if(units, [&](const Unit& row) { return text.ends_with(row.first); });
  const std::optional<double> number = parse_number(text.substr(0, text.size() - unit->first.size()));
  return number ? std::optional(*number * unit->second) : std::nullopt;
}

// Between spaces or commas, or before a sign.
std::vector<std::string_view> items_of(std::string_view text) {
  constexpr std::string_view kSeparators = " ,\t\r\n";
  std::vector<std::string_view> items;
  for (std::size_t start = text.find_first_not_of(kSeparators); start != std::string_view::npos;) {
    std::size_t end = start + 1;
    while (end < text.size() && kSeparators.find(text[end]) == std::string_view::npos &&
           (text[end] != '-' || (text[end - 1] | 32) == 'e'))
      ++end;
    items.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kSeparators, end);
  }
  return items;
}

Matrix one_transform(std::string_view name, std::string_view arguments) {
  const std::vector<std::string_view> items = items_of(arguments);
  const auto at = [&](std::size_t i, double fallback = 0) {
    return i < items.size() ? parse_length(items[i]).value_or(parse_degrees(items[i]).value_or(0)) : fallback;
  };
  if (name == "matrix") return {at(0), at(1), at(2), at(3), at(4), at(5)};
  if (name == "translate" || name == "translateX") return Matrix::translate(at(0), at(1));
  if (name == "translateY") return Matrix::translate(0, at(0));
  if (name == "scale") return Matrix::scale(at(0), at(1, at(0)));
  if (name == "scaleX") return Matrix::scale(at(0), 1);
  if (name == "scaleY") return Matrix::scale(1, at(0));
  if (name == "skewX") return {1, 0, std::tan(radians(at(0))), 1};
  if (name == "skewY") return {1, std::tan(radians(at(0))), 0, 1};
  if (name != "rotate") return {};
  return Matrix::translate(at(1), at(2)) * Matrix::rotate(at(0)) * Matrix::translate(-at(1), -at(2));
}

Outline polyline_of(const Element& element) {
  const std::vector<double> numbers = parse_lengths(element.attribute("points").value());
  Outline outline;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    const Point corner{numbers[i], numbers[i + 1]};
    i == 0 ? outline.move_to(corner) : outline.line_to(corner);
  }
  if (is_a(element, "polygon") && !outline.empty()) outline.close();
  return outline;
}

Outline rounded_rectangle(const Box& box, Point radii) {
  radii = {std::min(radii.x, box.width / 2), std::min(radii.y, box.height / 2)};
  if (!(radii.x > 0 && radii.y > 0)) return Outline::rectangle(box);
  const Matrix squeeze = Matrix::scale(1, radii.y / radii.x);
  return Outline::rectangle(squeeze.inverse().bounds(box), radii.x).transformed(squeeze);
}

// Gathers shapes until it meets text, or its budget is spent.
class ShapeGatherer {
 public:
  ShapeGatherer(const Styles& styles, bool guesses) : styles_(styles), guesses_(guesses) {}

  bool add(const Element& element, const Matrix& transform, int depth) {
    shapes.work +=
        1 + (std::strlen(element.attribute("d").value()) + std::strlen(element.attribute("points").value())) /
                100;
    if (depth > kMaxSvgDepth || shapes.work > kBudget) return false;
    if (is_a(element, "text")) return guesses_ && add_text(element, transform);
    if (const Outline own = shape_of(element); !own.empty())
      shapes.all.push_back({element, own.transformed(transform)});
    if (is_a(element, "use")) {
      const Matrix shift =
          Matrix::translate(element.attribute("x").as_double(), element.attribute("y").as_double());
      return add_child(styles_.target(link_of(element).value()), transform * shift, depth);
    }
    if (!is_a(element, "g") && !is_a(element, "a") && !is_a(element, "switch") &&
        (depth > 0 || !(is_a(element, "clipPath") || is_a(element, "symbol"))))
      return true;
    return std::ranges::all_of(element.children(),
                               [&](const Element& child) { return add_child(child, transform, depth); });
  }

  Shapes shapes;

 private:
  // All of its letters, an em each, in either direction from every place that it names.
  bool add_text(const Element& text, const Matrix& transform) {
    double length = 0;
    double size = 0;
    const std::vector<Element> parts = elements_of(text);
    shapes.work += parts.size();
    for (const Element& part : parts) {
      if (!part.attribute("dx").empty() || !part.attribute("dy").empty()) return false;
      const TextSize own = TextSize::of(part, styles_);
      size = std::max(size, own.font);
      for (const pugi::xml_node& words : part.children())
        length += (own.font + own.spacing) * static_cast<double>(std::strlen(words.value()));
    }
    for (const Element& part : parts) {
      const Point at{part.attribute("x").as_double(text.attribute("x").as_double()),
                     part.attribute("y").as_double(text.attribute("y").as_double())};
      shapes.all.push_back(
          {part,
           Outline::rectangle({at.x - length, at.y - size, 2 * length, 2 * size}).transformed(transform)});
    }
    return true;
  }

  bool add_child(const Element& child, const Matrix& transform, int depth) {
    return child.type() != pugi::node_element || styles_.own(child, "display") == "none" ||
           add(child, transform * parse_transform(styles_.own(child, "transform")), depth + 1);
  }

  static constexpr std::size_t kBudget = 10'000;

  const Styles& styles_;
  bool guesses_;
};

}  // namespace

std::optional<double> parse_length(std::string_view text, std::optional<double> whole, double em) {
  if (!whole && trim(text).ends_with('%')) return std::nullopt;
  return measure(text, {{"px", 1},
                        {"pt", 96.0 / 72},
                        {"pc", 16},
                        {"mm", 96 / kMmPerInch},
                        {"cm", 960 / kMmPerInch},
                        {"in", 96},
                        {"rem", kDefaultFontSize},
                        {"em", em},
                        {"ex", em / 2},
                        {"%", whole.value_or(0) / 100},
                        {"", 1}});
}

std::vector<double> parse_lengths(std::string_view text, double whole, double em) {
  std::vector<double> lengths;
  for (const std::string_view item : items_of(text))
    lengths.push_back(parse_length(item, whole, em).value_or(0));
  return lengths;
}

std::optional<std::vector<double>> parse_numbers(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view item : items_of(text)) {
    const std::optional<double> number = parse_number(item);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

std::optional<double> parse_degrees(std::string_view text) {
  return measure(text,
                 {{"deg", 1}, {"grad", 0.9}, {"rad", 1 / radians(1)}, {"turn", 360}, {"%", 3.6}, {"", 1}});
}

Matrix parse_transform(std::string_view text) {
  Matrix matrix;
  for (const std::string_view call : split(text, ")")) {
    const std::size_t open = call.find('(');
    const std::vector<std::string_view> name = items_of(call.substr(0, open));
    if (open != std::string_view::npos && !name.empty())
      matrix = matrix * one_transform(name.back(), call.substr(open + 1));
  }
  return matrix;
}

bool is_sound_transform(std::string_view text) {
  // With how many numbers each may have.
  constexpr std::pair<std::string_view, std::size_t> kForms[] = {
      {"matrix", 6}, {"translate", 1}, {"translate", 2}, {"scale", 1}, {"scale", 2},
      {"rotate", 1}, {"rotate", 3},    {"skewX", 1},     {"skewY", 1}};
  const std::vector<std::string_view> calls = split(text, ")");
  return trim(calls.back()).empty() &&
         std::all_of(calls.begin(), calls.end() - 1, [&](std::string_view call) {
           const std::size_t open = call.find('(');
           const std::vector<std::string_view> name = items_of(call.substr(0, open));
           const auto numbers = parse_numbers(call.substr(open + 1));
           return name.size() == 1 && numbers &&
                  std::ranges::count(kForms, std::pair(name[0], numbers->size())) > 0;
         });
}

std::string transform_text(const Matrix& m) {
  return fmt::format("matrix({},{},{},{},{},{})", m.xx, m.yx, m.xy, m.yy, m.x0, m.y0);
}

std::optional<Box> view_box_of(const Element& svg) {
  const std::vector<double> numbers = parse_lengths(svg.attribute("viewBox").value());
  if (numbers.size() != 4 || Size{numbers[2], numbers[3]}.empty()) return std::nullopt;
  return Box{numbers[0], numbers[1], numbers[2], numbers[3]};
}

Size natural_size(const Element& svg) {
  const auto side = [&](const char* name) {
    const std::optional<double> length = parse_length(svg.attribute(name).value());
    return length > 0 ? length : std::nullopt;
  };
  const std::optional<double> width = side("width");
  const std::optional<double> height = side("height");
  const std::optional<Box> view = view_box_of(svg);
  if (!view) return {width.value_or(kDefaultSize.width), height.value_or(kDefaultSize.height)};
  const double ratio = view->width / view->height;
  if (width) return {*width, height.value_or(*width / ratio)};
  return height ? Size{*height * ratio, *height} : view->size();
}

Matrix view_transform(const Element& element, Size size) {
  const std::optional<Box> view = view_box_of(element);
  return view ? Matrix::onto(Box::of(size)) * Matrix::onto(*view).inverse() : Matrix();
}

Size viewport_of(const Element& element) {
  Element svg = element.parent();
  while (!svg.empty() && !is_a(svg, "svg")) svg = svg.parent();
  const std::optional<Box> view = view_box_of(svg.empty() ? element : svg);
  return view ? view->size() : natural_size(svg.empty() ? element : svg);
}

Matrix transform_to_root(const Element& element) {
  Matrix matrix;
  for (Element outer = element; outer.type() == pugi::node_element; outer = outer.parent()) {
    if (is_a(outer, "svg")) matrix = view_transform(outer, natural_size(outer)) * matrix;
    matrix = parse_transform(outer.attribute("transform").value()) * matrix;
  }
  return matrix;
}

void set_box(const Element& element, const Box& box) {
  with_attributes(element, {{"x", number_text(box.x)},
                            {"y", number_text(box.y)},
                            {"width", number_text(box.width)},
                            {"height", number_text(box.height)}});
}

Outline shape_of(const Element& element, Size viewport) {
  const std::string_view name = local_name(element.name());
  if (name == "path") {
    Result<Outline> outline = parse_path_data(element.attribute("d").value());
    return outline ? std::move(*outline) : Outline();
  }
  if (name == "polygon" || name == "polyline") return polyline_of(element);
  const auto x = [&](const char* key) {
    return parse_length(element.attribute(key).value(), viewport.width).value_or(0);
  };
  const auto y = [&](const char* key) {
    return parse_length(element.attribute(key).value(), viewport.height).value_or(0);
  };
  if (name == "rect" || name == "image" || name == "foreignObject") {
    const Point radii{element.attribute("rx").empty() ? y("ry") : x("rx"),
                      element.attribute("ry").empty() ? x("rx") : y("ry")};
    return rounded_rectangle({x("x"), y("y"), x("width"), y("height")}, radii);
  }
  if (name == "line") return Outline().move_to({x("x1"), y("y1")}).line_to({x("x2"), y("y2")});
  if (name != "circle" && name != "ellipse") return {};
  const double r = parse_length(element.attribute("r").value(), diagonal_of(viewport)).value_or(0);
  const Point radius = name == "circle" ? Point{r, r} : Point{x("rx"), y("ry")};
  return Outline::ellipse({x("cx") - radius.x, y("cy") - radius.y, 2 * radius.x, 2 * radius.y});
}

Outline reversed(const Outline& outline) {
  Outline backwards;
  const std::vector<Point>& points = outline.points();
  std::size_t end = points.size();
  bool started = false;
  bool closed = false;
  std::for_each(outline.verbs().rbegin(), outline.verbs().rend(), [&](Outline::Verb verb) {
    closed = closed || verb == Outline::Verb::close;
    if (verb == Outline::Verb::close) return;
    if (!std::exchange(started, verb != Outline::Verb::move)) backwards.move_to(points[end - 1]);
    end -= Outline::point_count(verb);
    if (verb == Outline::Verb::line && end > 0) backwards.line_to(points[end - 1]);
    if (verb == Outline::Verb::curve && end > 0)
      backwards.curve_to(points[end + 1], points[end], points[end - 1]);
    if (verb == Outline::Verb::move && std::exchange(closed, false)) backwards.close();
  });
  return backwards;
}

Shapes shapes_in(const Element& element, const Styles& styles, Lettering lettering) {
  ShapeGatherer gatherer(styles, lettering == Lettering::guessed);
  gatherer.shapes.complete = gatherer.add(element, {}, 0);
  return std::move(gatherer.shapes);
}

std::optional<Box> bounds_of(const Element& element, const Styles& styles, Lettering lettering) {
  const Shapes shapes = shapes_in(element, styles, lettering);
  Outline joined;
  for (const PlacedShape& shape : shapes.all) joined.append(shape.outline);
  return shapes.complete ? std::optional(joined.bounds()) : std::nullopt;
}

}  // namespace cardlathe::svg
