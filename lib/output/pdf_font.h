// A font as one PDF uses it: which glyphs, standing for what text. Threads may share it.
#pragma once

#include <atomic>
#include <mutex>

#include "assets/font.h"
#include "output/pdf_content.h"
#include "scene/scene.h"

namespace cardlathe::output {

struct EmbeddedFont {
  std::string name;
  std::string file;        // TrueType, with only the glyphs that are shown, under their own numbers.
  std::string widths;      // The `W` array.
  std::string to_unicode;  // A CMap.
  std::string descriptor;  // Its entries, but for the name and the file.
};

class PdfFont {
 public:
  explicit PdfFont(assets::FontHandle font);

  // Writes the run as live text, for a context whose font is this one at size 1.
  void show(const scene::GlyphRun& run, const Matrix& to_page, PdfContent& content);
  // Once all is shown.
  EmbeddedFont embed() const;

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

  assets::FontHandle font_;
  std::vector<Glyph> glyphs_;
  std::mutex mutex_;
  std::map<unsigned, std::string> other_texts_;  // Of ligatures, small capitals and the like.
};

}  // namespace cardlathe::output
