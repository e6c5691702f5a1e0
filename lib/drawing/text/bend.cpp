#include "drawing/text/bend.h"

namespace cardlathe::text {
namespace {

class Bender {
 public:
  Bender(const Track& track, Point origin) : track_(track), origin_(origin) {}

  // What becomes of the things whose middle lies at `x`.
  Matrix frame(double x) const {
    const double distance = std::clamp(x - origin_.x, 0.0, track_.length());
    return track_.frame_at(distance).value_or(Matrix()) *
           Matrix::translate(-origin_.x - distance, -origin_.y);
  }

  // A run has one direction, so each cluster becomes a run.
  void add_run(const PlacedRun& placed, std::vector<PlacedRun>& runs) const {
    const scene::GlyphRun& whole = placed.glyphs;
    std::size_t bytes = 0;
    std::size_t glyphs = 0;
    for (const scene::Cluster& cluster : whole.clusters) {
      scene::GlyphRun part{.font = whole.font,
                           .em = whole.em,
                           .text = whole.text.substr(bytes, cluster.bytes),
                           .clusters = {cluster},
                           .right_to_left = whole.right_to_left};
      const auto first = whole.right_to_left ? whole.glyphs.size() - glyphs - cluster.glyphs : glyphs;
      std::copy_n(whole.glyphs.begin() + static_cast<std::ptrdiff_t>(first), cluster.glyphs,
                  std::back_inserter(part.glyphs));
      bytes += cluster.bytes;
      glyphs += cluster.glyphs;
      if (!part.glyphs.empty()) runs.push_back({placed.span, turned(std::move(part)), placed.embolden});
    }
  }

  // As a strip of short straight pieces.
  Outline bent_rule(const Box& rule) const {
    constexpr int kPieces = 64;
    Outline strip;
    const auto point = [&](int piece, double y) {
      const double x = rule.x + rule.width * piece / kPieces;
      return frame(x).apply({x, y});
    };
    strip.move_to(point(0, rule.y));
    for (int piece = 1; piece <= kPieces; ++piece) strip.line_to(point(piece, rule.y));
    for (int piece = kPieces; piece >= 0; --piece) strip.line_to(point(piece, rule.y + rule.height));
    strip.close();
    return strip;
  }

 private:
  scene::GlyphRun turned(scene::GlyphRun run) const {
    double advance = 0;
    for (const scene::Glyph& glyph : run.glyphs) advance += run.font->advance(glyph.id) * run.em.xx;
    const Matrix turn =
        frame(std::ranges::min(run.glyphs, {}, [](auto& g) { return g.at.x; }).at.x + advance / 2);
    run.em = Matrix{turn.xx, turn.yx, turn.xy, turn.yy, 0, 0} * run.em;
    for (scene::Glyph& glyph : run.glyphs) {
      glyph.at = turn.apply(glyph.at);
      run.ink = run.ink.united(run.em.bounds(run.font->ink(glyph.id)).moved(glyph.at));
    }
    return run;
  }

  const Track& track_;
  Point origin_;
};

}  // namespace

PlacedText bend(const PlacedText& straight, const Track& track, Point origin) {
  const Bender bender(track, origin);
  PlacedText bent;
  for (const PlacedRun& run : straight.runs) bender.add_run(run, bent.runs);
  for (const PlacedSlot& slot : straight.slots)
    bent.slots.push_back({slot.span, slot.box, bender.frame(slot.box.center().x)});
  for (const PlacedRule& rule : straight.rules)
    bent.rules.push_back({rule.span, bender.bent_rule(rule.outline.bounds())});
  return bent;
}

}  // namespace cardlathe::text
