#include "drawing/text/line_break.h"

#include <span>

namespace cardlathe::text {
namespace {

// Text that fits exactly must not wrap for a rounding error.
constexpr double kSlack = 1e-9;

struct Filled {
  Line line;
  std::uint32_t next = 0;  // Where the following line starts.
  double bullet = 0;       // The width of the bullet that opens it.
};

Filled fill_line(const ShapedText& shaped, std::uint32_t begin, double room) {
  std::optional<Filled> at_last_break;
  Line inked{begin, begin};  // Up to the last cluster that is no space.
  inked.ends_paragraph = false;
  double width = 0;
  double spacing = 0;  // After the last letter, where it does not count.
  double bullet = 0;
  std::uint32_t i = begin;
  for (; i < shaped.clusters.size() && shaped.clusters[i].after != Break::always; ++i) {
    const Cluster& cluster = shaped.clusters[i];
    width += cluster.advance;
    if (cluster.advance > 0) spacing = cluster.spacing;
    if (cluster.ends_bullet) bullet = width;
    if (!cluster.is_space) {
      if (width - spacing > room && i > begin && cluster.advance > 0) {
        inked.splits_word = true;
        return at_last_break.value_or(Filled{inked, i, bullet});
      }
      inked.end = i + 1;
      inked.width = width - spacing;
    }
    if (cluster.after == Break::never || inked.end == begin) continue;
    Line line = inked;
    line.hyphenated = cluster.after == Break::with_hyphen;
    if (line.hyphenated) line.width += spacing + shaped.hyphen_after(cluster).second;
    if (!line.hyphenated || line.width <= room) at_last_break = {line, i + 1, bullet};
  }
  // Spaces at the end of a paragraph stay, if there is room for them.
  width -= spacing;
  return {width <= room ? Line{begin, i, width} : Line{begin, inked.end, inked.width}, i + 1};
}

bool is_bullet(std::string_view word) {
  constexpr std::string_view kBullets[] = {"•", "◦", "‣", "▪", "●", "■", "◆", "·", "-", "–", "*"};
  constexpr std::size_t kMostDigits = 2;
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits > 0 && digits <= kMostDigits) return word.substr(digits) == "." || word.substr(digits) == ")";
  return std::ranges::find(kBullets, word) != std::end(kBullets);
}

void hang_bullet(const ShapedText& shaped, std::span<Cluster> paragraph) {
  const auto mark = std::ranges::find(paragraph, false, &Cluster::is_space);
  const auto gap = std::ranges::find(mark, paragraph.end(), true, &Cluster::is_space);
  const auto words = std::ranges::find(gap, paragraph.end(), false, &Cluster::is_space);
  if (words == paragraph.end() ||
      !is_bullet(std::string_view(shaped.text).substr(mark->text_begin, gap->text_begin - mark->text_begin)))
    return;
  // Its spaces neither stretch nor break.
  for (Cluster& cluster : std::span(paragraph.begin(), words)) {
    cluster.is_space = false;
    cluster.after = Break::never;
  }
  std::prev(words)->ends_bullet = true;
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
  double indent = 0;
  for (std::uint32_t begin = 0; begin <= shaped.clusters.size() && scales <= max_scales;) {
    Filled filled = fill_line(shaped, begin, width - indent + kSlack);
    filled.line.indent = indent;
    if (filled.bullet > 0 && filled.bullet < width / 2) indent = filled.bullet;
    if (filled.line.ends_paragraph) indent = 0;
    filled.line.scale = largest_scale(shaped, filled.line);
    scales += filled.line.scale;
    lines.push_back(filled.line);
    begin = filled.next;
  }
  return lines;
}

void hang_bullets(ShapedText& shaped) {
  for (auto first = shaped.clusters.begin(); first != shaped.clusters.end();) {
    const auto end = std::ranges::find(first, shaped.clusters.end(), Break::always, &Cluster::after);
    hang_bullet(shaped, {first, end});
    first = end == shaped.clusters.end() ? end : end + 1;
  }
}

double total_scale(const std::vector<Line>& lines) {
  double total = 0;
  for (const Line& line : lines) total += line.scale;
  return total;
}

}  // namespace cardlathe::text
