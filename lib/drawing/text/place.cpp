#include "drawing/text/place.h"

#include <hb-ot.h>

#include <span>

#include "drawing/text/unicode.h"

namespace cardlathe::text {
namespace {

constexpr double kImitatedSlant = 0.25;    // About 14 degrees.
constexpr double kImitatedWeight = 0.035;  // Ems.

using Clusters = std::span<const Cluster>;

double metric(const assets::Font& font, hb_ot_metrics_tag_t tag, double usual) {
  hb_position_t units = 0;
  hb_ot_metrics_get_position(font.shaper(), tag, &units);
  return units != 0 ? units / font.units_per_em() : usual;
}

// No part of a right-to-left paragraph lies at level 0, and the first letter of any other does.
bool starts_on_the_right(const ShapedText& shaped, const Line& first) {
  for (const Cluster& cluster : Clusters(shaped.clusters).subspan(first.begin)) {
    if (shaped.runs[cluster.run].level == 0) return false;
    if (cluster.after == Break::always) break;
  }
  return true;
}

class LinePlacer {
 public:
  LinePlacer(const ShapedText& shaped, const FittedText& fitted, const Line& line, double top,
             PlacedText& placed)
      : shaped_(shaped),
        fitted_(fitted),
        line_(line),
        placed_(placed),
        em_{fitted.size * fitted.squeeze, fitted.size},
        pen_{0, top + shaped.ascent * line.scale * fitted.size} {}

  void place(bool right_to_left) {
    const Clusters clusters = Clusters(shaped_.clusters).subspan(line_.begin, line_.end - line_.begin);
    std::vector<Clusters> pieces;
    std::vector<std::uint8_t> levels;
    for (auto first = clusters.begin(), end = first; first != clusters.end(); first = end) {
      end = std::find_if(first, clusters.end(),
                         [&](const Cluster& cluster) { return cluster.run != first->run; });
      pieces.emplace_back(first, end);
      levels.push_back(shaped_.runs[first->run].level);
    }
    align(clusters, right_to_left);
    std::size_t remaining = pieces.size();
    for (const std::int32_t index : visual_order(levels)) {
      const Run& run = shaped_.runs[pieces[index].front().run];
      const double left = pen_.x;
      run.is_slot ? place_slot(*run.span, pieces[index].front()) : place_run(run, pieces[index]);
      place_rules(*run.span, left,
                  pen_.x - (--remaining == 0 ? pieces[index].back().spacing * em_.width : 0));
    }
  }

 private:
  void align(Clusters clusters, bool right_to_left) {
    const double spare = fitted_.box.width - (line_.indent + line_.width) * em_.width;
    const auto spaces = std::ranges::count_if(clusters, &Cluster::is_space);
    if (!right_to_left) pen_.x = line_.indent * em_.width;
    if (fitted_.align == ir::Align::justify && !line_.ends_paragraph && spaces > 0) {
      extra_space_ = std::max(spare, 0.0) / static_cast<double>(spaces);
    } else {
      pen_.x += spare * share_on_the_left(fitted_.align, right_to_left);
    }
  }

  static double share_on_the_left(ir::Align align, bool right_to_left) {
    if (align == ir::Align::middle) return 0.5;
    if (align == ir::Align::left || align == ir::Align::right) return align == ir::Align::right ? 1 : 0;
    return (align == ir::Align::end) != right_to_left ? 1 : 0;
  }

  // The node's own font says where they lie, so that a fallback letter makes no step in them.
  void place_rules(const ir::TextSpan& span, double left, double right) {
    const auto add = [&](hb_ot_metrics_tag_t height_tag, double usual_height) {
      const double size = em_.height * span.scale;
      const double top = pen_.y - metric(*shaped_.font, height_tag, usual_height) * size;
      const double thickness = metric(*shaped_.font, HB_OT_METRICS_TAG_UNDERLINE_SIZE, 0.05) * size;
      placed_.rules.push_back({&span, Outline::rectangle({left, top, right - left, thickness})});
    };
    if (span.underline) add(HB_OT_METRICS_TAG_UNDERLINE_OFFSET, -0.1);
    if (span.strike) add(HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, 0.3);
  }

  void place_slot(const ir::TextSpan& span, const Cluster& cluster) {
    const ir::InlineSlot& slot = span.slot;
    const Size em{em_.width * span.scale * span.squeeze, em_.height * span.scale};
    const double above_baseline = slot.drop ? slot.side - *slot.drop : shaped_.ascent - (1 - slot.side) / 2;
    placed_.slots.push_back({&span,
                             {pen_.x + slot.gap * em.width, pen_.y - above_baseline * em.height,
                              slot.side * em.width, slot.side * em.height}});
    pen_.x += cluster.advance * em_.width;
  }

  void place_run(const Run& run, Clusters clusters) {
    const double size = em_.height * run.span->scale;
    const double width = em_.width * run.span->scale * run.span->squeeze;
    scene::GlyphRun out{.font = run.choice.font,
                        .em = {width, 0, run.choice.slant ? -kImitatedSlant * width : 0, size, 0, 0},
                        .right_to_left = run.level % 2 == 1};
    out.text = shaped_.text.substr(clusters.front().text_begin,
                                   clusters.back().text_end - clusters.front().text_begin);
    out.glyphs.reserve(clusters.size());
    out.clusters.reserve(clusters.size());
    for (const Cluster& cluster : clusters) {
      out.clusters.push_back({static_cast<int>(cluster.text_end - cluster.text_begin),
                              static_cast<int>(cluster.glyph_end - cluster.glyph_begin)});
    }
    for (std::size_t i = 0; i < clusters.size(); ++i)
      place_cluster(clusters[out.right_to_left ? clusters.size() - 1 - i : i], out);
    for (const scene::Glyph& glyph : out.glyphs)
      out.ink = out.ink.united(out.em.bounds(out.font->ink(glyph.id)).moved(glyph.at));
    placed_.runs.push_back({run.span, std::move(out), run.choice.embolden ? kImitatedWeight * size : 0});
  }

  void place_cluster(const Cluster& cluster, scene::GlyphRun& out) {
    for (std::uint32_t i = cluster.glyph_begin; i < cluster.glyph_end; ++i) {
      const scene::Glyph& glyph = shaped_.glyphs[i];
      out.glyphs.push_back({glyph.id, pen_ + Point{glyph.at.x * em_.width, glyph.at.y * em_.height}});
    }
    pen_.x += cluster.advance * em_.width + (cluster.is_space ? extra_space_ : 0);
    if (!line_.hyphenated || &cluster != &shaped_.clusters[line_.end - 1]) return;
    const auto [hyphen, advance] = shaped_.hyphen_after(cluster);
    out.glyphs.push_back({hyphen, pen_});
    out.text += '-';
    out.clusters.push_back({1, 1});
    pen_.x += advance * em_.width;
  }

  const ShapedText& shaped_;
  const FittedText& fitted_;
  const Line& line_;
  PlacedText& placed_;
  Size em_;
  Point pen_;
  double extra_space_ = 0;
};

}  // namespace

PlacedText place(const ShapedText& shaped, const FittedText& fitted) {
  PlacedText placed;
  if (!(fitted.size > 0)) return placed;
  double top = fitted.top;
  bool right_to_left = false;
  bool starts_paragraph = true;
  for (const Line& line : fitted.lines) {
    if (starts_paragraph) right_to_left = starts_on_the_right(shaped, line);
    LinePlacer(shaped, fitted, line, top, placed).place(right_to_left);
    top += fitted.pitch(line) * fitted.size;
    starts_paragraph = line.ends_paragraph;
  }
  return placed;
}

}  // namespace cardlathe::text
