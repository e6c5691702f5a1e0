// Styled text, not yet broken into lines.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/paint.h"
#include "ir/resource.h"

namespace cardlathe::ir {

enum class IconStyle {
  flat_dark,
  flat_light,
  flat_heavy,
  block_dark,
  block_light,
  block_heavy,
  round_dark,
  round_light,
  round_heavy,
  pixel
};
constexpr auto words_of(IconStyle) {
  return words("flat_dark", "flat_light", "flat_heavy", "block_dark", "block_light", "block_heavy",
               "round_dark", "round_light", "round_heavy", "pixel");
}

// Where an inline icon or picture sits, in ems of its span.
struct InlineSlot {
  double side = 1;
  double gap = 0;  // Free space on each side.
  std::optional<double>
      drop;            // How far its bottom lies below the baseline. Absent: it fills the line's em box.
  bool glued = false;  // Lines break around it as around a letter, rather than on both sides.

  bool operator==(const InlineSlot&) const = default;
};

// What a span leaves unset comes from its node.
struct TextSpan {
  enum class Kind { text, icon, asset };

  Kind kind = Kind::text;
  std::string content;  // The text, the icon's code or the asset's name.
  std::optional<Color> color;
  FontRef font;
  std::optional<int> weight;
  std::optional<bool> italic;
  std::string features;  // Added to the node's.
  double scale = 1;      // Times the node's size.
  double squeeze = 1;    // Times the node's horizontal scale.

  ResourceRef picture;  // An asset's.
  // An asset is multiplied only by its span's own colour; the other modes fall back on the text's.
  TintMode tint = TintMode::multiply;
  Scaling scaling = Scaling::smooth;
  InlineSlot slot;

  bool underline = false;
  bool strike = false;
};

// What Text and TextBox share.
struct StyledText {
  std::vector<TextSpan> spans;
  double size = 1;  // The em.
  Paint color = kBlack;
  Stroke stroke;
  FontRef font;                // Null is `geist`.
  std::optional<int> weight;   // 100 to 900. Absent: what the font's name says, else 400.
  std::optional<bool> italic;  // Absent: what the font's name says, else upright.
  std::string features;        // Added to the font's.
  std::string language;        // BCP 47, for shaping and line breaking.
  // The baseline's depth below the top of a line, in ems. Absent: the font's own.
  std::optional<double> ascent;
  // Text that does not fit shrinks in steps of 1% of `size`, down to this.
  std::optional<double> min_size;
  // Its front end has measured it and reported what is wrong, so the renderer does not say so again.
  bool checked = false;
  double letter_spacing = 0;  // Ems after each letter of a line but the last.
};

// `start` and `end` follow the direction of each paragraph.
enum class Align { left, middle, right, justify, start, end };
constexpr auto words_of(Align) { return words("left", "middle", "right", "justify", "start", "end"); }

enum class VerticalAlign { top, middle, bottom };
constexpr auto words_of(VerticalAlign) { return words("top", "middle", "bottom"); }

// What a TextBox does with lines that do not fit. `unset` drops them, as `clip` does, but as an error;
// `visible` draws them below the box.
enum class Overflow { unset, clip, shrink, visible };
constexpr auto words_of(Overflow) { return words("unset", "clip", "shrink", "visible"); }

}  // namespace cardlathe::ir
