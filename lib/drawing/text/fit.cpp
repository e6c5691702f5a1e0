#include "drawing/text/fit.h"

#include <functional>

namespace cardlathe::text {
namespace {

constexpr double kSlack = 1e-9;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Tries `size`, then steps down by `step` percent of it as far as `smallest`, until one fits.
double first_size_that_fits(double size, int step, double smallest, auto fits) {
  for (int percent = 100; percent > 0 && size * percent / 100 > smallest + kSlack; percent -= step) {
    const double candidate = percent == 100 ? size : size * percent / 100;
    if (fits(candidate)) return candidate;
  }
  return std::clamp(smallest, size / 100, size);
}

// Rules out most sizes that are too large without breaking any line.
class LeastHeight {
 public:
  explicit LeastHeight(const ShapedText& shaped) {
    double gap = 0;
    for (const Cluster& cluster : shaped.clusters) {
      length_ += cluster.advance;
      widest_ = std::max(widest_, cluster.advance);
      gap = cluster.is_space || cluster.advance <= 0 ? gap + std::abs(cluster.advance) : 0;
      longest_gap_ = std::max(longest_gap_, gap);
    }
    for (const Run& run : shaped.runs) scale_ = std::min(scale_, std::max(run.span->scale, 0.0));
  }

  // No more than the total scale of the lines: each holds at most its width or one cluster, and drops a gap.
  double at(double width) const {
    return length_ > 0 ? scale_ * std::floor(length_ / (std::max(width, widest_) + longest_gap_)) : 0;
  }

 private:
  double length_ = 0;
  double widest_ = 0;
  double longest_gap_ = 0;
  double scale_ = kInfinity;
};

double fitted_size(const ShapedText& shaped, const ir::TextBox& box) {
  const double height = box.height.is_fixed() ? box.height.value : kInfinity;
  const LeastHeight least(shaped);
  const auto fits = [&](double size) {
    const double room = height / (box.line_height * size) + kSlack;
    if (least.at(box.width / size) > room + kSlack) return false;
    const std::vector<Line> lines = break_lines(shaped, box.width / size, room);
    return total_scale(lines) <= room && !(box.min_size && std::ranges::any_of(lines, &Line::splits_word));
  };
  if (box.min_size) return first_size_that_fits(box.size, 1, *box.min_size, fits);
  if (box.overflow == ir::Overflow::shrink)
    return first_size_that_fits(box.size, 5, box.size * 60 / 100, fits);
  return box.size;
}

void drop_lines_that_overflow(const ShapedText& shaped, FittedText& fitted) {
  const double room = fitted.box.height / (fitted.line_height * fitted.size) + kSlack;
  auto end = fitted.lines.begin();
  for (double scales = 0; end != fitted.lines.end() && scales + end->scale <= room; ++end)
    scales += end->scale;
  std::copy_if(end, fitted.lines.end(), std::back_inserter(fitted.lost_lines), [&](const Line& line) {
    return !std::all_of(shaped.clusters.begin() + line.begin, shaped.clusters.begin() + line.end,
                        std::mem_fn(&Cluster::is_space));
  });
  fitted.lines.erase(end, fitted.lines.end());
}

}  // namespace

FittedText fit(const ShapedText& shaped, const ir::Text& text) {
  FittedText fitted{.lines = break_lines(shaped, kInfinity), .size = text.size};
  const Line line = fitted.lines.empty() ? Line{} : fitted.lines.front();
  if (text.width && line.width > 0 && text.size > 0) {
    const double tightest = std::clamp(text.squeeze, 0.01, 1.0);
    fitted.size = first_size_that_fits(text.size, 1, text.min_size.value_or(text.size), [&](double size) {
      return line.width * size * tightest <= *text.width + kSlack;
    });
    fitted.squeeze = std::clamp(*text.width / (line.width * fitted.size), tightest, 1.0);
    fitted.excess = std::max(line.width * fitted.size * fitted.squeeze - *text.width - 1e-6, 0.0);
  }
  fitted.box = {line.width * fitted.size * fitted.squeeze, line.scale * fitted.size};
  return fitted;
}

FittedText fit(const ShapedText& shaped, const ir::TextBox& box) {
  FittedText fitted{.size = box.size,
                    .box = {box.width, box.height.value},
                    .line_height = box.line_height,
                    .align = box.align};
  if (!(box.size > 0)) return fitted;
  fitted.size = fitted_size(shaped, box);
  fitted.lines = break_lines(shaped, box.width / fitted.size);
  const auto height_of_lines = [&] { return total_scale(fitted.lines) * box.line_height * fitted.size; };
  if (!box.height.is_fixed()) fitted.box.height = height_of_lines();
  fitted.excess = std::max(height_of_lines() - fitted.box.height - 1e-6, 0.0);
  if (box.height.is_fixed() && box.overflow != ir::Overflow::visible)
    drop_lines_that_overflow(shaped, fitted);
  fitted.top = std::max(fitted.box.height - height_of_lines(), 0.0) * static_cast<int>(box.valign) / 2;
  return fitted;
}

}  // namespace cardlathe::text
