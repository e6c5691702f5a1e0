#include "drawing/svg/draw/filters.h"

#include <fmt/format.h>

#include <limits>
#include <map>
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/guard/work.h"
#include "drawing/svg/tree/geometry.h"

namespace cardlathe::svg {
namespace {

// Just under the limit, since a radius is rounded up.
constexpr double kSpreadStep = kLargestSpread - 0.01;

// One number stands for both.
Point pair_in(const Element& step, const char* name) {
  const std::vector<double> numbers = parse_lengths(step.attribute(name).value());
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

// In user units.
struct Summary {
  Point reach;   // From how far away the filter takes anything.
  Point spread;  // Its largest radii.
  bool has_radii = false;
  std::size_t bytes = 0;

  explicit Summary(const Element& filter) : bytes(print_document(filter).size()) {
    for (const Element& step : filter.children()) {
      const Point radii = pair_in(step, "radius");
      const Point offset{std::abs(step.attribute("dx").as_double()),
                         std::abs(step.attribute("dy").as_double())};
      reach = reach + pair_in(step, "stdDeviation") * 3 + radii + offset;
      spread = {std::max(spread.x, radii.x), std::max(spread.y, radii.y)};
      has_radii = has_radii || is_a(step, "feGaussianBlur") || is_a(step, "feMorphology");
    }
  }
};

double longer(Point sides) { return std::max(sides.x, sides.y); }

class FilterFitter {
 public:
  FilterFitter(const Element& root, Styles& styles, Size natural, Size pixels)
      : root_(root), styles_(styles), natural_(natural), pixels_(pixels) {}

  std::optional<Fitted> fit() {
    for (const Element& element : elements_of(root_)) {
      const Element filter = styles_.target(styles_.own(element, "filter"));
      if (is_a(filter, "filter") &&
          std::string_view(filter.attribute("primitiveUnits").value()) != "objectBoundingBox")
        fit(element, filter);
    }
    if (passes_ > kMaxSvgPasses || copied_bytes_ > kMaxSvgBytes)
      return Fitted{"", Box::of(natural_), std::numeric_limits<double>::infinity()};
    if (margin_ >= 1) return widened();
    if (copied_bytes_ == 0) return std::nullopt;
    return Fitted{print_document(root_), Box::of(natural_), passes_};
  }

 private:
  void fit(const Element& element, const Element& filter) {
    Matrix to_pixels = Matrix::scale(pixels_.width / natural_.width, pixels_.height / natural_.height) *
                       transform_to_root(element);
    if (!std::isnormal(to_pixels.determinant())) return;
    const Summary& summary = summaries_.try_emplace(filter, filter).first->second;
    const double reach = longer(in_pixels(summary.reach, to_pixels));
    double share = 1;
    if (const std::optional<Box> own = bounds_of(element, styles_, Lettering::guessed)) {
      const Box box = to_pixels.bounds(*own);
      const double overhang =
          std::max({-box.x, -box.y, box.right() - pixels_.width, box.bottom() - pixels_.height});
      margin_ = std::max(margin_, std::min(overhang, reach));
      share = std::min(box.grown(reach).width / pixels_.width, 1.0) *
              std::min(box.grown(reach).height / pixels_.height, 1.0);
    }
    if (is_only_defined(element))
      to_pixels = Matrix::scale(to_pixels.stretch().width, to_pixels.stretch().height);
    const bool is_right = to_pixels.keeps_axes()
                              ? longer(in_pixels(summary.spread, to_pixels)) <= kLargestSpread
                              : !summary.has_radii;
    if (is_right) return;

    copied_bytes_ += summary.bytes;
    if (copied_bytes_ <= kMaxSvgBytes)
      styles_.set(element, "filter", fmt::format("url(#{})", fitted_copy(filter, to_pixels, share)));
  }

  // Other elements may use the filter under other transforms. It returns the copy's id.
  std::string fitted_copy(const Element& filter, const Matrix& to_pixels, double share) {
    std::string id = styles_.new_id("fitted");
    const Element copy = with_attributes(filter.parent().insert_copy_after(filter, filter), {{"id", id}});
    for (const Element& step : elements_of(copy)) {
      if (is_a(step, "feMorphology")) split_spread(step, to_pixels, share);
      if (is_a(step, "feGaussianBlur") && !to_pixels.keeps_axes())
        set_attribute(step, "stdDeviation",
                      text_of(radii_for(in_pixels(pair_in(step, "stdDeviation"), to_pixels), to_pixels)));
    }
    return id;
  }

  // Into steps that librsvg takes whole. One axis after the other is far less work, where it can be written.
  void split_spread(Element step, const Matrix& to_pixels, double share) {
    Point left = in_pixels(pair_in(step, "radius"), to_pixels);
    const std::size_t bytes = print_document(step).size();
    for (; passes_ <= kMaxSvgPasses && copied_bytes_ <= kMaxSvgBytes; copied_bytes_ += bytes) {
      const Point now{std::min(left.x, kSpreadStep),
                      left.x > 0 && to_pixels.keeps_axes() ? 0 : std::min(left.y, kSpreadStep)};
      left = left - now;
      passes_ += 1 + spread_passes(now) * share;
      set_attribute(step, "radius", text_of(radii_for(now, to_pixels)));
      if (!(left.x > 0 || left.y > 0)) return;
      step.parent().insert_copy_before(step, step).remove_attribute("result");
      step.remove_attribute("in");
    }
  }

  // The document goes, as it is, on a page that is larger by whole pixels.
  Fitted widened() {
    const auto margin = [&](double side) { return std::ceil(std::min(margin_, side / 2)) / side; };
    const Point share{margin(pixels_.width), margin(pixels_.height)};
    const Box page = Matrix::scale(natural_.width, natural_.height)
                         .bounds(Box::between(-share.x, -share.y, 1 + share.x, 1 + share.y));
    set_box(root_, Box::of(natural_));
    styles_.set(root_, "overflow", "visible");
    return {
        fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" {}="" viewBox="{} {} {} {}" preserveAspectRatio="none" )"
            R"(style="opacity:1;filter:none;mask:none;clip-path:none;font-size:16px">{}</svg>)",
            kPageMark, page.x, page.y, page.width, page.height, print_document(root_)),
        page, passes_};
  }

  Element root_;
  Styles& styles_;
  Size natural_;
  Size pixels_;
  std::map<Element, Summary> summaries_;
  std::size_t copied_bytes_ = 0;
  double margin_ = 0;
  double passes_ = 0;
};

}  // namespace

std::optional<Fitted> fit_filters(const assets::PictureInfo& picture, Size pixels) {
  pugi::xml_document document;
  if (picture.svg->text.find("filter") == std::string::npos || !load_document(picture.svg->text, document))
    return std::nullopt;
  Result<Styles> styles = Styles::of(document.document_element());
  if (!styles) return std::nullopt;
  return FilterFitter(document.document_element(), *styles, picture.stored, pixels).fit();
}

}  // namespace cardlathe::svg
