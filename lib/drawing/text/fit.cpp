#include "drawing/text/fit.h"

#include <functional>
#include <span>
#include <utility>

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
      length_ += cluster.advance - std::max(cluster.spacing, 0.0);
      widest_ = std::max(widest_, cluster.advance);
      gap = cluster.is_space || cluster.advance <= 0 ? gap + std::abs(cluster.advance) : 0;
      longest_gap_ = std::max(longest_gap_, gap);
    }
    for (const Run& run : shaped.runs) {
      scale_ = std::min(scale_, std::max(run.span->scale, 0.0));
      largest_scale_ = std::max(largest_scale_, run.span->scale);
    }
  }

  double largest_scale() const { return largest_scale_; }

  // No more than the total scale of the lines: each holds at most its width or one cluster, and drops a gap.
  double at(double width) const {
    return length_ > 0 ? scale_ * std::floor(length_ / (std::max(width, widest_) + longest_gap_)) : 0;
  }

 private:
  double length_ = 0;
  double widest_ = 0;
  double longest_gap_ = 0;
  double scale_ = kInfinity;
  double largest_scale_ = 0;
};

// Stacks the lines of a TextBox, in ems.
class Stack {
 public:
  Stack(const FittedText& fitted, bool trim) : fitted_(fitted), trim_(trim) {}

  // Gives the room that the lines so far need.
  double add(const Line& line) {
    const double own = line.scale * (trim_ ? std::min(fitted_.line_height, 1.0) : fitted_.line_height);
    return std::exchange(next_top_, next_top_ + fitted_.pitch(line)) + own;
  }
  double add(std::span<const Line> lines) {
    double height = 0;
    for (const Line& line : lines) height = add(line);
    return height;
  }
  double next_top() const { return next_top_; }

 private:
  const FittedText& fitted_;
  bool trim_;
  double next_top_ = 0;
};

double fitted_size(const ShapedText& shaped, const ir::TextBox& box, const FittedText& fitted) {
  const double height = box.height.is_fixed() ? box.height.value : kInfinity;
  const LeastHeight least(shaped);
  const auto fits = [&](double size) {
    const double most_scales = height / (box.line_height * size) + (box.trim ? least.largest_scale() : 0);
    if (least.at(box.width / size) > most_scales + 2 * kSlack) return false;
    const std::vector<Line> lines = break_lines(shaped, box.width / size, most_scales + 2 * kSlack);
    return Stack(fitted, box.trim).add(lines) <= height / size + kSlack * box.line_height &&
           !(box.min_size && std::ranges::any_of(lines, &Line::splits_word));
  };
  if (box.min_size) return first_size_that_fits(box.size, 1, *box.min_size, fits);
  if (box.overflow == ir::Overflow::shrink)
    return first_size_that_fits(box.size, 5, box.size * 60 / 100, fits);
  return box.size;
}

// Around the ink of those letters that the font has, from the baseline.
Box ink_of(const assets::Font& font, std::u32string_view letters) {
  Box ink;
  for (const char32_t letter : letters) {
    if (const std::optional<unsigned> glyph = font.glyph_of(letter)) ink = ink.united(font.ink(*glyph));
  }
  return ink;
}

// The font's letters are measured, not the text's, so that every card of a deck has the same baseline.
double top_for_letters(const ShapedText& shaped, const FittedText& fitted, ir::VerticalAlign valign) {
  Stack stack(fitted, true);
  stack.add(std::span(fitted.lines).first(fitted.lines.size() - 1));
  const double last_baseline = stack.next_top() + shaped.ascent * fitted.lines.back().scale;
  if (valign == ir::VerticalAlign::bottom) {
    const Box tails = ink_of(*shaped.font, U"gjpqy");
    const double descent = tails.empty() ? 1 - shaped.ascent : tails.y + tails.height;
    return fitted.box.height - (last_baseline + descent * fitted.lines.back().scale) * fitted.size;
  }
  constexpr double kUsualCapHeight = 0.7;
  const Box capital = ink_of(*shaped.font, U"H");
  const double above = shaped.ascent - (capital.empty() ? kUsualCapHeight : -capital.y);
  return (fitted.box.height - (above * fitted.lines.front().scale + last_baseline) * fitted.size) / 2;
}

void drop_lines_that_overflow(const ShapedText& shaped, FittedText& fitted, bool trim) {
  const double room = fitted.box.height / fitted.size + kSlack * fitted.line_height;
  auto end = fitted.lines.begin();
  for (Stack stack(fitted, trim); end != fitted.lines.end() && stack.add(*end) <= room;) ++end;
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
  if (text.valign != ir::VerticalAlign::top && !fitted.lines.empty())
    fitted.top = top_for_letters(shaped, fitted, text.valign);
  return fitted;
}

FittedText fit(const ShapedText& shaped, const ir::TextBox& box) {
  FittedText fitted{.size = box.size,
                    .box = {box.width, box.height.value},
                    .line_height = box.line_height,
                    .paragraph_gap = std::max(box.paragraph_gap, 0.0),
                    .align = box.align};
  if (!(box.size > 0)) return fitted;
  fitted.size = fitted_size(shaped, box, fitted);
  fitted.lines = break_lines(shaped, box.width / fitted.size);
  const auto height_of_lines = [&](bool trim) { return Stack(fitted, trim).add(fitted.lines) * fitted.size; };
  if (!box.height.is_fixed()) fitted.box.height = height_of_lines(false);
  fitted.excess = std::max(height_of_lines(box.trim) - fitted.box.height - 1e-6, 0.0);
  if (box.height.is_fixed() && box.overflow != ir::Overflow::visible)
    drop_lines_that_overflow(shaped, fitted, box.trim);
  const double spare = fitted.box.height - height_of_lines(box.trim);
  if (box.valign == ir::VerticalAlign::top || fitted.lines.empty() || spare < -1e-6) return fitted;
  fitted.top = box.trim ? top_for_letters(shaped, fitted, box.valign)
                        : std::max(spare, 0.0) * static_cast<int>(box.valign) / 2;
  return fitted;
}

}  // namespace cardlathe::text
