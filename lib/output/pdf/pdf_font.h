// A font as one PDF uses it: which glyphs, standing for what text. Threads may share it.
#pragma once

#include <atomic>
#include <mutex>
#include <tuple>

#include "drawing/assets/font.h"
#include "drawing/scene/scene.h"
#include "output/pdf/pdf_content.h"

namespace cardlathe::pdf {

class PdfFont;

// The glyphs that some content shows, for a later file that takes the content as it is.
class GlyphLog {
 public:
  void add(PdfFont& font, unsigned glyph, std::string_view text) {
    entries_.emplace_back(&font, glyph, text);
  }
  void compact();
  std::size_t bytes() const { return entries_.size() * sizeof(Entry); }
  void replay() const;

 private:
  using Entry = std::tuple<PdfFont*, unsigned, std::string>;
  std::vector<Entry> entries_;
};

class PdfFont {
 public:
  explicit PdfFont(assets::FontHandle font);

  // Writes the run as live text. `log` may be null.
  void show(const scene::GlyphRun& run, const Matrix& to_page, PdfContent& content, GlyphLog* log);
  // Counts the glyph as shown. It returns whether a reader will get `text` from the glyph alone.
  bool note(unsigned glyph, std::string_view text);
  // For another file.
  void forget_shown();

 private:
  struct Glyph {
    char32_t character = 0;  // The first that the font maps to it.
    std::atomic<bool> shown = false;
    std::atomic<bool> shown_as_character = false;
  };

  long width_of(unsigned glyph) const { return std::lround(font_->advance(glyph) * 1000); }
  std::string text_of(unsigned glyph) const;
  // With only the glyphs that were shown, under their own numbers.
  PdfRef embed();

  assets::FontHandle font_;
  PdfRef object_;
  std::vector<Glyph> glyphs_;
  std::mutex mutex_;
  std::map<unsigned, std::string> other_texts_;  // Of ligatures, small capitals and the like.
  Hash embedded_key_;
  PdfRef embedded_;  // In the last file.
};

}  // namespace cardlathe::pdf
