#include "assets/svg_filters.h"

#include <fmt/core.h>

#include <array>
#include <limits>
#include "assets/svg_geometry.h"
#include "assets/svg_guard.h"
#include "assets/svg_work.h"

namespace cardlathe::assets {
namespace {

// Just under the limit, since a radius is rounded up.
constexpr double kSpreadStep = kLargestSpread - 0.01;

// One number stands for both.
Point pair_in(const Element& step, const char* name) {
  const std::vector<double> numbers = svg_lengths(step.attribute(name).value());
  return numbers.empty() ? Point() : Point{numbers.front(), numbers.back()};
}

std::string text_of(Point pair) { return fmt::format("{} {}", pair.x, pair.y); }

// How far a pair of radii reaches along each axis of the pixels.
Point in_pixels(Point radii, const Matrix& m) {
  return {std::hypot(m.xx * radii.x, m.xy * radii.y), std::hypot(m.yx * radii.x, m.yy * radii.y)};
}

// librsvg maps a pair of radii as if it were a vector, and drops the signs. This pair comes out as `pixels`.
Point radii_for(Point pixels, const Matrix& m) {
  const Matrix back = Matrix{m.xx, m.yx, m.xy, m.yy}.inverse();
  const Point first = back.apply(pixels);
  const Point second = back.apply({pixels.x, -pixels.y});
  const Point radii = first.x * first.y >= second.x * second.y ? first : second;
  return {std::abs(radii.x), std::abs(radii.y)};
}

// In pixels: from how far away the filter takes anything.
double reach_of(const Element& filter, const Matrix& to_pixels) {
  double reach = 0;
  for (const Element& step : filter.children()) {
    const Point offset{std::abs(step.attribute("dx").as_double()),
                       std::abs(step.attribute("dy").as_double())};
    const Point pixels =
        in_pixels(pair_in(step, "stdDeviation") * 3 + pair_in(step, "radius") + offset, to_pixels);
    reach += std::max(pixels.x, pixels.y);
  }
  return reach;
}

class FilterFitter {
 public:
  FilterFitter(const Element& root, SvgStyles& styles, Size natural, Size pixels)
      : root_(root), styles_(styles), natural_(natural), pixels_(pixels) {}

  std::optional<FittedSvg> fit() {
    for (const Element& element : elements_of(root_)) {
      const Element filter = styles_.target(styles_.own(element, "filter"));
      if (is_a(filter, "filter") &&
          std::string_view(filter.attribute("primitiveUnits").value()) != "objectBoundingBox")
        fit(element, filter);
    }
    const Box viewport = margin_ >= 1 && can_widen() ? widen() : Box::of(natural_);
    if (!changed_) return std::nullopt;
    return FittedSvg{print_svg(root_), viewport, passes_};
  }

 private:
  void fit(const Element& element, const Element& filter) {
    const Matrix to_pixels = Matrix::scale(pixels_.width / natural_.width, pixels_.height / natural_.height) *
                             transform_to_root(element);
    if (!std::isnormal(to_pixels.determinant())) return;
    const double reach = reach_of(filter, to_pixels);
    double share = 1;
    if (const std::optional<Box> own = bounds_of(element, styles_)) {
      const Box box = to_pixels.bounds(*own);
      const double overhang =
          std::max({-box.x, -box.y, box.right() - pixels_.width, box.bottom() - pixels_.height});
      margin_ = std::max(margin_, std::min(overhang, reach));
      share = std::min(box.grown(reach).width / pixels_.width, 1.0) *
              std::min(box.grown(reach).height / pixels_.height, 1.0);
    }
    const auto needs_change = [&](const Element& step) {
      const Point spread = in_pixels(pair_in(step, "radius"), to_pixels);
      if (!to_pixels.keeps_axes()) return is_a(step, "feGaussianBlur") || is_a(step, "feMorphology");
      return is_a(step, "feMorphology") && std::max(spread.x, spread.y) > kLargestSpread;
    };
    if (!filter.find_child(needs_change)) return;
    // Other elements may use the filter under other transforms.
    const std::string id = styles_.new_id("fitted");
    const Element own = with_attributes(filter.parent().insert_copy_after(filter, filter), {{"id", id}});
    styles_.set(element, "filter", fmt::format("url(#{})", id));
    for (const Element& step : elements_of(own)) {
      if (!needs_change(step)) continue;
      if (is_a(step, "feMorphology")) {
        split_spread(step, to_pixels, share);
      } else {
        set_attribute(step, "stdDeviation",
                      text_of(radii_for(in_pixels(pair_in(step, "stdDeviation"), to_pixels), to_pixels)));
      }
    }
    changed_ = true;
  }

  // Into steps that librsvg takes whole. One axis after the other is far less work, where it can be written.
  void split_spread(Element step, const Matrix& to_pixels, double share) {
    Point left = in_pixels(pair_in(step, "radius"), to_pixels);
    while (passes_ <= kMaxSvgPasses) {
      const Point now{std::min(left.x, kSpreadStep),
                      left.x > 0 && to_pixels.keeps_axes() ? 0 : std::min(left.y, kSpreadStep)};
      left = left - now;
      passes_ += 1 + spread_passes(now) * share;
      set_attribute(step, "radius", text_of(radii_for(now, to_pixels)));
      if (!(left.x > 0 || left.y > 0)) return;
      step.parent().insert_copy_before(step, step).remove_attribute("result");
      step.remove_attribute("in");
    }
    passes_ = std::numeric_limits<double>::infinity();
  }

  bool can_widen() const {
    const Box view = *view_box_of(root_);
    const bool fills = std::abs(view.width * natural_.height / (view.height * natural_.width) - 1) < 1e-3;
    return fills && std::ranges::all_of(std::array{"filter", "mask", "clip-path", "transform"},
                                        [&](const char* name) { return styles_.own(root_, name).empty(); });
  }

  // The page grows by whole pixels and the drawing shrinks to match, so percentages keep their meaning.
  Box widen() {
    const auto growth = [&](double side) { return 1 + 2 * std::ceil(std::min(margin_, side / 2)) / side; };
    const Point grown{growth(pixels_.width), growth(pixels_.height)};
    const Point center = view_box_of(root_)->center();
    const Matrix shrink = Matrix::translate(center.x, center.y) * Matrix::scale(1 / grown.x, 1 / grown.y) *
                          Matrix::translate(-center.x, -center.y);
    // The new group comes between the root and its children, where selectors expect none.
    for (const Element& element : elements_of(root_)) styles_.flatten(element);
    Element all = with_attributes(root_.prepend_child("g"), {{"transform", transform_text(shrink)},
                                                             {"style", "opacity:1;filter:none"}});
    while (const Element next = all.next_sibling()) all.append_move(next);
    set_attribute(root_, "preserveAspectRatio", "none");
    changed_ = true;
    return Matrix::scale(natural_.width, natural_.height)
        .bounds({(1 - grown.x) / 2, (1 - grown.y) / 2, grown.x, grown.y});
  }

  Element root_;
  SvgStyles& styles_;
  Size natural_;
  Size pixels_;
  double margin_ = 0;
  double passes_ = 0;
  bool changed_ = false;
};

}  // namespace

std::optional<FittedSvg> fit_filters(const PictureInfo& picture, Size pixels) {
  pugi::xml_document document;
  if (picture.svg.find("filter") == std::string::npos || !load_svg(picture.svg, document))
    return std::nullopt;
  Result<SvgStyles> styles = SvgStyles::of(document.document_element());
  if (!styles) return std::nullopt;
  return FilterFitter(document.document_element(), *styles, picture.stored, pixels).fit();
}

}  // namespace cardlathe::assets
