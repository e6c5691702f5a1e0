// Picks a font for each grapheme: the first of a family's fallback chain that covers it.
#pragma once

#include <deque>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "drawing/assets/font.h"
#include "ir/resource.h"

namespace cardlathe::text {

struct FontChoice {
  assets::FontHandle font;
  std::string_view features;  // Its family's.
  bool embolden = false;      // The family lacks the style, so it is imitated.
  bool slant = false;
  bool bundled = false;

  bool operator==(const FontChoice&) const = default;
};

// What went wrong with the fonts of a text.
struct FontProblems {
  std::set<std::string> missing_graphemes;
  std::set<std::string> unreadable_fonts;  // Each a whole message.
  std::set<std::string> imitated_styles;   // Whole messages, only for users' own fonts.
  std::set<std::string> lost_colors;       // The families of colour fonts that were drawn plain.
  std::set<std::string> absent_weights;    // Whole messages.
};

// Notes what a colour font fails to show of `text`, which it has shaped to these glyphs.
void check_colors(const assets::Font& font, std::string_view text, std::span<const hb_glyph_info_t> glyphs,
                  FontProblems& problems);

class FontChain {
 public:
  // `family` and `problems` must outlive the chain.
  FontChain(const ir::FontFamily* family, std::optional<int> weight, std::optional<bool> italic,
            FontProblems& problems);

  const FontChoice& primary() { return *at(0); }
  // The primary font if none covers it, which is then recorded as a problem.
  const FontChoice& choose(std::string_view grapheme);
  // The other bundled fonts have only the Greek letters of mathematics. In a text that needs more, choose()
  // takes those from the last fallback too, so that a word's letters match.
  void look_for_greek(std::string_view text);

 private:
  const FontChoice* first_that_covers(std::string_view grapheme);
  // Fonts are opened only when the ones before them have failed. Null past the end.
  const FontChoice* at(std::size_t index);
  void open(const ir::FontFamily& family);
  void open_bundled(std::string_view family);
  FontChoice imitating(assets::FontHandle font, int weight, bool italic) const;

  int weight_ = 400;
  bool italic_ = false;
  const ir::FontFamily* next_family_;
  std::size_t next_bundled_ = 0;
  const FontChoice* last_fallback_ = nullptr;
  bool greek_falls_back_ = false;
  std::deque<FontChoice> opened_;
  FontProblems& problems_;
};

}  // namespace cardlathe::text
