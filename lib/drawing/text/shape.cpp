#include "drawing/text/shape.h"

#include <span>
#include <utility>

#include "base/strings.h"
#include "drawing/text/unicode.h"
#include "ir/icon_codes.h"

namespace cardlathe::text {
namespace {

constexpr std::string_view kSoftHyphen = "\u00AD";
constexpr std::string_view kObject = "\uFFFC";
// For line breaking, a glued slot is a letter. This one has no direction of its own.
constexpr std::string_view kGluedObject = "\u25A0";

// An unknown icon code is drawn as its letters.
bool is_slot(const ir::TextSpan& span) {
  return span.kind == ir::TextSpan::Kind::asset ||
         (span.kind == ir::TextSpan::Kind::icon && ir::is_icon_code(span.content));
}

// Every kind of line end becomes one, and tabs become spaces.
void append_normalized(std::string& text, std::string_view content, Lines lines) {
  for (std::size_t offset = 0; offset < content.size();) {
    if (content[offset] >= ' ' && content[offset] <= '~') {
      text += content[offset++];
      continue;
    }
    const char32_t c = next_code_point(content, offset);
    if (c == '\r' && content.substr(offset).starts_with('\n')) continue;
    const bool ends_line = (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
    append_utf8(text, ends_line && lines == Lines::wrapped ? U'\n' : ends_line || c == '\t' ? U' ' : c);
  }
}

void append_features(std::vector<hb_feature_t>& features, std::string_view list) {
  if (list.empty()) return;
  const std::string spaced = replace_all(list, ",", " ");
  for (const std::string_view tag : split(spaced, " ")) {
    hb_feature_t feature;
    if (hb_feature_from_string(tag.data(), static_cast<int>(tag.size()), &feature) != 0)
      features.push_back(feature);
  }
}

// Common for digits, punctuation and marks, which go with the letters around them.
hb_script_t script_of(std::string_view grapheme) {
  std::size_t offset = 0;
  const hb_script_t script =
      hb_unicode_script(hb_unicode_funcs_get_default(), next_code_point(grapheme, offset));
  return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

// Spacing would tear these apart.
bool joins_letters(hb_script_t script) {
  constexpr hb_script_t kJoined[] = {HB_SCRIPT_ARABIC,    HB_SCRIPT_SYRIAC,  HB_SCRIPT_NKO,
                                     HB_SCRIPT_MONGOLIAN, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI,
                                     HB_SCRIPT_DEVANAGARI};
  return std::ranges::find(kJoined, script) != std::end(kJoined);
}

class Shaper {
 public:
  Shaper(const ir::StyledText& styled, Lines lines) : styled_(styled), lines_(lines) {}

  ShapedText shape() {
    std::vector<std::uint32_t> span_ends;
    for (const ir::TextSpan& span : styled_.spans) {
      append_normalized(shaped_.text,
                        !is_slot(span)    ? span.content
                        : span.slot.glued ? kGluedObject
                                          : kObject,
                        lines_);
      span_ends.push_back(shaped_.text.size());
    }
    graphemes_ = grapheme_boundaries(shaped_.text);
    levels_ = bidi_levels(shaped_.text);
    shaped_.clusters.reserve(shaped_.text.size());
    shaped_.glyphs.reserve(shaped_.text.size());
    FontChain own_fonts(styled_.font.get(), styled_.weight, styled_.italic, shaped_.problems);
    shaped_.font = own_fonts.primary().font;
    shaped_.ascent = styled_.ascent.value_or(shaped_.font->ascent());
    for (std::size_t i = 0; i < span_ends.size(); ++i) {
      add_span(styled_.spans[i], i == 0 ? 0 : span_ends[i - 1], span_ends[i], own_fonts);
    }
    if (lines_ == Lines::wrapped) mark_breaks();
    return std::move(shaped_);
  }

 private:
  std::string_view text(std::uint32_t begin, std::uint32_t end) const {
    return std::string_view(shaped_.text).substr(begin, end - begin);
  }
  std::uint8_t level_at(std::uint32_t offset) const { return levels_.empty() ? 0 : levels_[offset]; }

  void add_span(const ir::TextSpan& span, std::uint32_t begin, std::uint32_t end, FontChain& own_fonts) {
    if (is_slot(span)) {
      shaped_.runs.push_back({.span = &span, .level = level_at(begin), .is_slot = true});
      add_cluster(begin, end).advance = (span.slot.side + 2 * span.slot.gap) * span.scale * span.squeeze;
      space_out(shaped_.clusters.back());
    } else if (span.font || span.weight || span.italic) {
      FontChain fonts(span.font ? span.font.get() : styled_.font.get(),
                      span.weight ? span.weight : styled_.weight, span.italic ? span.italic : styled_.italic,
                      shaped_.problems);
      add_text(span, begin, end, fonts);
    } else {
      add_text(span, begin, end, own_fonts);
    }
  }

  // Cuts the text into runs wherever the font, the script or the direction changes.
  void add_text(const ir::TextSpan& span, std::uint32_t begin, std::uint32_t end, FontChain& fonts) {
    fonts.look_for_greek(text(begin, end));
    const FontChoice* font = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
    std::uint32_t start = begin;
    const auto flush = [&](std::uint32_t until) {
      if (until > start)
        add_run({&span, *font, level_at(start)}, start, until,
                script == HB_SCRIPT_COMMON ? HB_SCRIPT_LATIN : script);
      start = until;
      script = HB_SCRIPT_COMMON;
    };
    for (std::uint32_t at = begin, next = begin; at < end; at = next) {
      next = std::find(graphemes_.begin() + at + 1, graphemes_.begin() + end, 1) - graphemes_.begin();
      const std::string_view grapheme = text(at, next);
      if (grapheme == "\n") {
        flush(at);
        shaped_.runs.push_back({&span, fonts.primary(), level_at(at)});
        add_cluster(at, start = next).after = Break::always;
        continue;
      }
      const FontChoice& chosen = fonts.choose(grapheme);
      const hb_script_t own_script = script_of(grapheme);
      const bool new_script = own_script != script && own_script != HB_SCRIPT_COMMON;
      if (&chosen != font || level_at(at) != level_at(start) || (new_script && script != HB_SCRIPT_COMMON))
        flush(at);
      font = &chosen;
      if (own_script != HB_SCRIPT_COMMON) script = own_script;
    }
    flush(end);
  }

  Cluster& add_cluster(std::uint32_t begin, std::uint32_t end) {
    const auto glyph = static_cast<std::uint32_t>(shaped_.glyphs.size());
    return shaped_.clusters.emplace_back(Cluster{static_cast<std::uint32_t>(shaped_.runs.size() - 1), begin,
                                                 end, glyph, glyph, 0, text(begin, end) == " "});
  }

  void space_out(Cluster& cluster) const {
    cluster.spacing = cluster.advance > 0 ? std::max(styled_.letter_spacing, -cluster.advance) : 0;
    cluster.advance += cluster.spacing;
  }

  // A ligature can swallow a soft hyphen, and the break with it. The letters are then shaped apart.
  void add_run(const Run& run, std::uint32_t begin, std::uint32_t end, hb_script_t script) {
    const std::size_t clusters = shaped_.clusters.size();
    const std::size_t glyphs = shaped_.glyphs.size();
    add_whole_run(run, begin, end, script);
    if (lines_ == Lines::single || text(begin, end).find(kSoftHyphen) == std::string_view::npos) return;
    std::vector<std::uint32_t> cuts;
    for (const Cluster& cluster : std::span(shaped_.clusters).subspan(clusters)) {
      for (std::uint32_t at = cluster.text_begin + 1; at < cluster.text_end; ++at) {
        if (text(cluster.text_begin, at).ends_with(kSoftHyphen)) cuts.push_back(at);
      }
    }
    if (cuts.empty()) return;
    shaped_.runs.pop_back();
    shaped_.clusters.resize(clusters);
    shaped_.glyphs.resize(glyphs);
    cuts.push_back(end);
    for (const std::uint32_t cut : cuts) add_run(run, std::exchange(begin, cut), cut, script);
  }

  void add_whole_run(const Run& run, std::uint32_t begin, std::uint32_t end, hb_script_t script) {
    thread_local const Handle<hb_buffer_t, hb_buffer_destroy> kBuffer(hb_buffer_create());
    hb_buffer_t* buffer = kBuffer.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, shaped_.text.data(), static_cast<int>(shaped_.text.size()), begin,
                       static_cast<int>(end - begin));
    const bool backwards = run.level % 2 == 1;
    hb_buffer_set_direction(buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, script);
    hb_buffer_set_language(
        buffer, hb_language_from_string(styled_.language.empty() ? "und" : styled_.language.c_str(), -1));
    const bool spaced = styled_.letter_spacing != 0 && !joins_letters(script);
    std::vector<hb_feature_t> features;
    if (spaced) append_features(features, "-liga -clig");
    for (const std::string_view list : {run.choice.features, {styled_.features}, {run.span->features}})
      append_features(features, list);
    hb_shape(run.choice.font->shaper(), buffer, features.data(), features.size());
    if (backwards) hb_buffer_reverse_clusters(buffer);
    shaped_.runs.push_back(run);
    add_clusters(buffer, end, spaced);
  }

  void add_clusters(hb_buffer_t* buffer, std::uint32_t text_end, bool spaced) {
    const Run& run = shaped_.runs.back();
    const double y_scale = run.span->scale / run.choice.font->units_per_em();
    const double x_scale = y_scale * run.span->squeeze;
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned first = 0, end = 0; first < count; first = end) {
      while (end < count && glyphs[end].cluster == glyphs[first].cluster) ++end;
      Cluster& cluster = add_cluster(glyphs[first].cluster, end < count ? glyphs[end].cluster : text_end);
      for (unsigned i = first; i < end; ++i) {
        shaped_.glyphs.push_back(
            {glyphs[i].codepoint,
             {cluster.advance + positions[i].x_offset * x_scale, -positions[i].y_offset * y_scale}});
        cluster.advance += positions[i].x_advance * x_scale;
      }
      cluster.glyph_end = shaped_.glyphs.size();
      if (run.choice.font->has_other_colors()) {
        check_colors(*run.choice.font, text(cluster.text_begin, cluster.text_end),
                     {glyphs + first, end - first}, shaped_.problems);
      }
      if (spaced) space_out(cluster);
    }
  }

  bool is_loose_slot(const Cluster& cluster) const {
    const Run& run = shaped_.runs[cluster.run];
    return run.is_slot && !run.span->slot.glued;
  }

  void mark_breaks() {
    const Boundaries starts = line_boundaries(shaped_.text, styled_.language);
    for (std::size_t i = 0; i + 1 < shaped_.clusters.size(); ++i) {
      Cluster& cluster = shaped_.clusters[i];
      const Cluster& next = shaped_.clusters[i + 1];
      if (cluster.after == Break::always || next.is_space || next.after == Break::always) continue;
      std::size_t offset = next.text_begin;
      const bool beside_slot = (is_loose_slot(cluster) || is_loose_slot(next)) &&
                               !is_closing_mark(next_code_point(shaped_.text, offset));
      if (starts[cluster.text_end] == 0 && !beside_slot) continue;
      cluster.after = text(cluster.text_begin, cluster.text_end).ends_with(kSoftHyphen) ? Break::with_hyphen
                                                                                        : Break::allowed;
    }
  }

  const ir::StyledText& styled_;
  Lines lines_;
  ShapedText shaped_;
  Boundaries graphemes_;
  std::vector<std::uint8_t> levels_;
};

}  // namespace

std::pair<unsigned, double> ShapedText::hyphen_after(const Cluster& cluster) const {
  const Run& run = runs[cluster.run];
  const unsigned glyph = run.choice.font->glyph_of('-').value_or(0);
  return {glyph, run.choice.font->advance(glyph) * run.span->scale * run.span->squeeze};
}

ShapedText shape(const ir::StyledText& styled, Lines lines) { return Shaper(styled, lines).shape(); }

}  // namespace cardlathe::text
