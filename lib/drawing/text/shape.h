// Styled text as glyphs, before it is broken into lines. Nothing is hinted, so one shaping serves every size:
// lengths are ems of the node.
#pragma once

#include <cstdint>
#include <vector>

#include "drawing/scene/scene.h"
#include "drawing/text/font_chain.h"
#include "ir/text.h"

namespace cardlathe::text {

// A stretch of one span in one font, script and direction, or one inline icon or picture.
struct Run {
  const ir::TextSpan* span = nullptr;
  FontChoice choice;
  std::uint8_t level = 0;  // Bidi.
  bool is_slot = false;
};

// Whether a line may end after a cluster.
enum class Break : std::uint8_t { never, allowed, with_hyphen, always };

// What is never split: a grapheme, a ligature or a slot. A line feed is one too, with no glyphs.
struct Cluster {
  std::uint32_t run = 0;
  std::uint32_t text_begin = 0;
  std::uint32_t text_end = 0;
  std::uint32_t glyph_begin = 0;
  std::uint32_t glyph_end = 0;
  double advance = 0;
  bool is_space = false;
  Break after = Break::never;
  bool ends_bullet = false;  // The paragraph's later lines start where this ends.
  double spacing = 0;        // The part of `advance` that is letter spacing.
};

// It points into the ir::StyledText that it was made from.
struct ShapedText {
  std::string text;  // All spans, with a stand-in for each slot.
  std::vector<Run> runs;
  std::vector<Cluster> clusters;     // In reading order.
  std::vector<scene::Glyph> glyphs;  // Each placed from the left end of its cluster's baseline.
  assets::FontHandle font;           // The node's first choice.
  double ascent = 0;
  FontProblems problems;

  // The hyphen that ends a line broken after `cluster`: its glyph and its advance.
  std::pair<unsigned, double> hyphen_after(const Cluster& cluster) const;
};

// In a single line, line feeds are spaces.
enum class Lines { single, wrapped };

ShapedText shape(const ir::StyledText& styled, Lines lines);

}  // namespace cardlathe::text
