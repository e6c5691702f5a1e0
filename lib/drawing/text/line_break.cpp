#include "drawing/text/line_break.h"

namespace cardlathe::text {
namespace {

// Text that fits exactly must not wrap for a rounding error.
constexpr double kSlack = 1e-9;

struct Filled {
  Line line;
  std::uint32_t next = 0;  // Where the following line starts.
};

Filled fill_line(const ShapedText& shaped, std::uint32_t begin, double room) {
  std::optional<Filled> at_last_break;
  Line inked{begin, begin};  // Up to the last cluster that is no space.
  inked.ends_paragraph = false;
  double width = 0;
  std::uint32_t i = begin;
  for (; i < shaped.clusters.size() && shaped.clusters[i].after != Break::always; ++i) {
    const Cluster& cluster = shaped.clusters[i];
    width += cluster.advance;
    if (!cluster.is_space) {
      if (width > room && i > begin && cluster.advance > 0) {
        inked.splits_word = true;
        return at_last_break.value_or(Filled{inked, i});
      }
      inked.end = i + 1;
      inked.width = width;
    }
    if (cluster.after == Break::never || inked.end == begin) continue;
    Line line = inked;
    line.hyphenated = cluster.after == Break::with_hyphen;
    if (line.hyphenated) line.width += shaped.hyphen_after(cluster).second;
    if (!line.hyphenated || line.width <= room) at_last_break = {line, i + 1};
  }
  // Spaces at the end of a paragraph stay, if there is room for them.
  return {width <= room ? Line{begin, i, width} : Line{begin, inked.end, inked.width}, i + 1};
}

double largest_scale(const ShapedText& shaped, const Line& line) {
  const auto scale_at = [&](std::size_t cluster) {
    return shaped.runs[shaped.clusters[cluster].run].span->scale;
  };
  double largest = scale_at(std::min<std::size_t>(line.begin, shaped.clusters.size() - 1));
  for (std::uint32_t i = line.begin; i < line.end; ++i) largest = std::max(largest, scale_at(i));
  return largest;
}

}  // namespace

std::vector<Line> break_lines(const ShapedText& shaped, double width, double max_scales) {
  std::vector<Line> lines;
  if (shaped.clusters.empty()) return lines;
  double scales = 0;
  for (std::uint32_t begin = 0; begin <= shaped.clusters.size() && scales <= max_scales;) {
    Filled filled = fill_line(shaped, begin, width + kSlack);
    filled.line.scale = largest_scale(shaped, filled.line);
    scales += filled.line.scale;
    lines.push_back(filled.line);
    begin = filled.next;
  }
  return lines;
}

double total_scale(const std::vector<Line>& lines) {
  double total = 0;
  for (const Line& line : lines) total += line.scale;
  return total;
}

}  // namespace cardlathe::text
