// One font file: its metrics and outlines. Safe to share between threads.
#pragma once

#include <hb.h>

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/color.h"
#include "base/handle.h"
#include "base/hash.h"
#include "base/outline.h"
#include "base/result.h"

namespace cardlathe::assets {

struct ColorLayer {
  unsigned glyph = 0;
  std::optional<Color> color;  // Absent: the text's.
};

class Font;
using FontHandle = std::shared_ptr<const Font>;

// Lengths are ems, with y running down from the baseline.
class Font {
 public:
  // TTF, OTF, WOFF, WOFF2, or the face of a collection that `index` counts from 0. A variable font is fixed
  // at `weight`, or as near as it goes.
  static Result<FontHandle> load(const Bytes& file, const Hash& content, int weight, unsigned index = 0);

  Font(Bytes bytes, const Hash& id, std::optional<double> ascent, unsigned index = 0);

  const Hash& id() const { return id_; }
  const Bytes& bytes() const { return bytes_; }
  hb_font_t* shaper() const { return font_.get(); }
  double units_per_em() const { return units_per_em_; }

  // What the file says of itself.
  std::string name(unsigned id) const;  // By its id in OpenType's `name` table.
  std::string family_name() const;
  int weight() const;
  bool italic() const;
  // Where its weight axis is fixed, if it has one.
  std::optional<int> variable_weight() const { return variable_weight_; }

  // The baseline's depth below the top of the em box.
  double ascent() const { return ascent_; }
  // Whether bytes() hold the outlines as they are drawn, in TrueType's form.
  bool is_truetype() const { return is_truetype_; }
  bool has_color_glyphs() const { return has_color_glyphs_; }
  // Of colour formats only COLRv0 is drawn. A glyph in another (COLRv1, SVG or a bitmap) has just its
  // outline, and often not even that.
  bool has_other_colors() const { return has_other_colors_; }
  bool loses_colors(unsigned glyph) const;
  // Whether it has neither an outline nor layers.
  bool is_blank(unsigned glyph) const;

  std::optional<unsigned> glyph_of(char32_t code_point) const;
  double advance(unsigned glyph) const;
  Outline outline(unsigned glyph) const;
  Box ink(unsigned glyph) const;
  // Empty for a plain glyph.
  std::vector<ColorLayer> color_layers(unsigned glyph) const;

 private:
  hb_face_t* face() const { return hb_font_get_face(font_.get()); }

  Bytes bytes_;
  Hash id_;
  Handle<hb_font_t, hb_font_destroy> font_;
  double units_per_em_;
  double ascent_;
  bool is_truetype_;
  bool has_color_glyphs_;
  bool has_other_colors_;
  std::optional<int> variable_weight_;
  std::array<unsigned, 128> ascii_glyphs_{};  // 0 where HarfBuzz must be asked.
  // By glyph, four 16-bit numbers, or 0 until it is measured. A CFF glyph has to be drawn for that.
  mutable std::vector<std::atomic<std::uint64_t>> extents_;
};

}  // namespace cardlathe::assets
