// A font as one PDF uses it: which glyphs, standing for what text. Threads may share it.
#pragma once

#include <atomic>
#include <mutex>

#include "drawing/assets/font.h"
#include "drawing/scene/scene.h"
#include "output/pdf/pdf_content.h"

namespace cardlathe::pdf {

class PdfFont {
 public:
  explicit PdfFont(assets::FontHandle font);

  // Writes the run as live text.
  void show(const scene::GlyphRun& run, const Matrix& to_page, PdfContent& content);

 private:
  struct Glyph {
    char32_t character = 0;  // The first that the font maps to it.
    std::atomic<bool> shown = false;
    std::atomic<bool> shown_as_character = false;
  };

  // Whether a reader will get `text` from the glyph alone.
  bool note(unsigned glyph, std::string_view text);
  long width_of(unsigned glyph) const { return std::lround(font_->advance(glyph) * 1000); }
  std::string text_of(unsigned glyph) const;
  // With only the glyphs that were shown, under their own numbers.
  PdfRef embed() const;

  assets::FontHandle font_;
  PdfRef object_;
  std::vector<Glyph> glyphs_;
  std::mutex mutex_;
  std::map<unsigned, std::string> other_texts_;  // Of ligatures, small capitals and the like.
};

}  // namespace cardlathe::pdf
