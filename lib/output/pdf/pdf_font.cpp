#include "output/pdf/pdf_font.h"

#include <fmt/format.h>
#include <hb-ot.h>
#include <unicode/uchar.h>

#include <array>
#include <span>
#include <utility>

#include "base/strings.h"
#include "drawing/assets/font_subset.h"
#include "output/pdf/cff_font.h"

namespace cardlathe::pdf {
namespace {

using Set = Handle<hb_set_t, hb_set_destroy>;

constexpr std::size_t kMappingsPerBlock = 100;  // The most that a CMap allows.

// Such as a soft hyphen. It is shaped as a space of no width, where a reader would part the word.
bool is_invisible(std::string_view text) {
  if (text.size() < 2) return false;
  std::size_t end = 0;
  const auto first = static_cast<UChar32>(next_code_point(text, end));
  return end == text.size() && u_hasBinaryProperty(first, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

// Writes glyphs along a line with TJ, which gives each step in thousandths of an em.
class GlyphWriter {
 public:
  GlyphWriter(const scene::GlyphRun& run, const Matrix& to_page, PdfContent& content)
      : content_(content), to_page_(to_page), em_(run.em * Matrix::scale(1, -1)), to_ems_(em_.inverse()) {}

  void add(const scene::Glyph& glyph, long width) {
    const Point offset = to_ems_.apply(glyph.at - origin_) * 1000;
    if (!placed_ || std::abs(offset.y) > 0.5 || std::abs(offset.x) > 1e6) {
      start_line(glyph.at);
    } else if (const long step = pen_ - std::lround(offset.x); step != 0) {
      content_.text.append(open_ ? ")" : "[").append(fmt::format_int(step).c_str()).push_back('(');
      open_ = true;
      pen_ -= step;
    }
    if (!std::exchange(open_, true)) content_.text += "[(";
    for (const char byte : {static_cast<char>(glyph.id >> 8), static_cast<char>(glyph.id)}) {
      if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') content_.text += '\\';
      content_.text += byte == '\r' ? 'r' : byte;
    }
    pen_ += width;
  }

  // Before any other operator.
  PdfContent& pause() { return std::exchange(open_, false) ? content_.word(")]TJ") : content_; }

 private:
  void start_line(Point at) {
    pause().matrix(to_page_ * Matrix::translate(at.x, at.y) * em_).word("Tm");
    origin_ = at;
    pen_ = 0;
    placed_ = true;
  }

  PdfContent& content_;
  Matrix to_page_;
  Matrix em_;  // A PDF's glyphs stand with y up.
  Matrix to_ems_;
  Point origin_;
  long pen_ = 0;
  bool placed_ = false;
  bool open_ = false;
};

// The whole font, if HarfBuzz cannot take it apart.
std::string subset(const assets::Font& font, const std::vector<unsigned>& glyphs) {
  const assets::SubsetInput input(hb_subset_input_create_or_fail());
  if (!input) throw std::bad_alloc();
  for (const unsigned glyph : glyphs) hb_set_add(hb_subset_input_glyph_set(input.get()), glyph);
  for (const char* table :
       {"GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "COLR", "CPAL", "CBDT", "CBLC", "sbix"})
    hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG),
               hb_tag_from_string(table, -1));
  // Pixels are painted without hints too.
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING);
  std::optional<std::string> file = assets::subset_file(hb_font_get_face(font.shaper()), input);
  return file ? std::move(*file) : std::string(font.bytes().view());
}

// A subset's name starts with six capitals that tell it from other subsets.
std::string subset_name(const assets::Font& font, const Hash& content) {
  std::string name;
  for (std::uint64_t rest = content.low; name.size() < 6; rest /= 26)
    name += static_cast<char>('A' + rest % 26);
  std::array<char, 64> own{};
  unsigned size = own.size();
  hb_ot_name_get_utf8(hb_font_get_face(font.shaper()), HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID,
                      &size, own.data());
  name += '+';
  std::copy_if(own.begin(), own.begin() + size, std::back_inserter(name),
               [](char c) { return c == '-' || is_digit(c) || is_ascii_letter(c); });
  return name.ends_with('+') ? name + "Font" : name;
}

std::string describe(const assets::Font& font, const std::vector<unsigned>& glyphs) {
  Box ink;
  for (const unsigned glyph : glyphs) ink = ink.united(font.ink(glyph));
  ink = Matrix::scale(1000, -1000).bounds(ink).rounded_out();
  hb_font_extents_t extents{};
  hb_font_get_h_extents(font.shaper(), &extents);
  const auto thousandths = [&](double units) { return std::lround(units * 1000 / font.units_per_em()); };
  hb_position_t cap_height = 0;
  hb_ot_metrics_get_position_with_fallback(font.shaper(), HB_OT_METRICS_TAG_CAP_HEIGHT, &cap_height);
  return fmt::format(
      "/Flags 4 /FontBBox [{:.0f} {:.0f} {:.0f} {:.0f}] /ItalicAngle {:.1f} /Ascent {} /Descent {} "
      "/CapHeight {} /StemV 80",
      ink.x, ink.y, ink.right(), ink.bottom(), hb_style_get_value(font.shaper(), HB_STYLE_TAG_SLANT_ANGLE),
      thousandths(extents.ascender), thousandths(extents.descender), thousandths(cap_height));
}

std::string unicode_map(const std::vector<std::string>& mappings) {
  std::string map =
      "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
      "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
      "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n";
  for (std::size_t first = 0; first < mappings.size(); first += kMappingsPerBlock) {
    const auto block =
        std::span(mappings).subspan(first, std::min(kMappingsPerBlock, mappings.size() - first));
    map += fmt::format("{} beginbfchar\n{}\nendbfchar\n", block.size(), join(block, "\n"));
  }
  return map + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n";
}

}  // namespace

void GlyphLog::compact() {
  std::ranges::sort(entries_);
  entries_.erase(std::ranges::unique(entries_).begin(), entries_.end());
  entries_.shrink_to_fit();
}

void GlyphLog::replay() const {
  for (const auto& [font, glyph, text] : entries_) font->note(glyph, text);
}

PdfFont::PdfFont(assets::FontHandle font)
    : font_(std::move(font)),
      object_(std::make_shared<const PdfObject>(
          PdfObject{.key = font_->id(), .make_later = [this] { return embed(); }})),
      glyphs_(hb_face_get_glyph_count(hb_font_get_face(font_->shaper()))) {
  const Set characters(hb_set_create());
  hb_face_collect_unicodes(hb_font_get_face(font_->shaper()), characters.get());
  // Control characters often share the glyph of the space.
  for (hb_codepoint_t c = ' ' - 1; hb_set_next(characters.get(), &c) != 0;) {
    const unsigned glyph = font_->glyph_of(c).value_or(0);
    if (glyph < glyphs_.size() && glyphs_[glyph].character == 0) glyphs_[glyph].character = c;
  }
}

bool PdfFont::note(unsigned glyph, std::string_view text) {
  if (glyph >= glyphs_.size()) return false;
  // Read first, so that threads do not fight over a flag that is set already.
  const auto raise = [](std::atomic<bool>& flag) {
    if (!flag) flag = true;
  };
  raise(glyphs_[glyph].shown);
  if (text.empty()) return true;
  std::size_t end = 0;
  if (next_code_point(text, end) == glyphs_[glyph].character && end == text.size()) {
    raise(glyphs_[glyph].shown_as_character);
    return true;
  }
  // The least is kept, whichever thread comes first.
  const std::scoped_lock lock(mutex_);
  std::string& kept = other_texts_.try_emplace(glyph, text).first->second;
  if (text < kept) kept = text;
  return false;
}

void PdfFont::forget_shown() {
  for (Glyph& glyph : glyphs_) glyph.shown = glyph.shown_as_character = false;
  other_texts_.clear();
}

void PdfFont::show(const scene::GlyphRun& run, const Matrix& to_page, PdfContent& content, GlyphLog* log) {
  const auto note_and_log = [&](unsigned glyph, std::string_view text) {
    if (log != nullptr) log->add(*this, glyph, text);
    return note(glyph, text);
  };
  content.word("BT").name(PdfUse::font, object_).word("1 Tf");
  GlyphWriter writer(run, to_page, content);
  std::span<const scene::Glyph> glyphs = run.glyphs;
  const auto write = [&](std::size_t count, std::string_view text) {
    if (count == 0) return;
    if (is_invisible(text) && font_->ink(glyphs.front().id).empty()) {
      glyphs = glyphs.subspan(count);
      return;
    }
    const bool spelled_out = !note_and_log(glyphs.front().id, text) || (count > 1 && !text.empty());
    if (spelled_out) writer.pause().word("/Span << /ActualText " + pdf_text_string(text) + " >> BDC");
    for (const scene::Glyph& glyph : glyphs.first(count)) {
      if (&glyph != glyphs.data()) note_and_log(glyph.id, "");
      writer.add(glyph, width_of(glyph.id));
    }
    if (spelled_out) writer.pause().word("EMC");
    glyphs = glyphs.subspan(count);
  };
  std::string_view text = run.text;
  for (std::size_t i = 0; i < run.clusters.size(); ++i) {
    const scene::Cluster cluster = run.clusters[run.right_to_left ? run.clusters.size() - 1 - i : i];
    write(cluster.glyphs, text.substr(run.right_to_left ? text.size() - cluster.bytes : 0, cluster.bytes));
    run.right_to_left ? text.remove_suffix(cluster.bytes) : text.remove_prefix(cluster.bytes);
  }
  write(glyphs.size(), "");
  writer.pause().word("ET");
}

std::string PdfFont::text_of(unsigned glyph) const {
  constexpr std::size_t kLongestText = 100;  // Code points; a CMap takes 256 UTF-16 units.
  const auto other = other_texts_.find(glyph);
  if (!glyphs_[glyph].shown_as_character && other != other_texts_.end())
    return std::string(first_code_points(other->second, kLongestText));
  std::string text;
  if (glyphs_[glyph].character != 0) append_utf8(text, glyphs_[glyph].character);
  return text;
}

PdfRef PdfFont::embed() {
  std::vector<unsigned> shown;
  std::vector<std::string> mappings;
  std::string widths;
  for (unsigned glyph = 0; glyph < glyphs_.size(); ++glyph) {
    if (!glyphs_[glyph].shown) continue;
    shown.push_back(glyph);
    widths += fmt::format("{} [{}] ", glyph, width_of(glyph));
    if (const std::string text = text_of(glyph); !text.empty())
      mappings.push_back(fmt::format("<{:04X}> <{}>", glyph, utf16_hex(text)));
  }
  const Hash key = hash_of(widths, join(mappings, ""));
  if (std::exchange(embedded_key_, key) == key) return embedded_;
  const std::string name = subset_name(*font_, hash_of(font_->id(), widths));
  const bool truetype = font_->is_truetype();
  const std::string file = truetype ? subset(*font_, shown) : cff_font(*font_, shown, name);
  const std::string about_file =
      truetype ? fmt::format("/Length1 {}", file.size()) : "/Subtype /CIDFontType0C";
  const PdfRef descriptor =
      pdf_object(fmt::format("<< /Type /FontDescriptor /FontName /{} {} /FontFile{} {} >>", name,
                             describe(*font_, shown), truetype ? 2 : 3, kLink),
                 {deflated_pdf_stream(about_file, {}, file)});
  const PdfRef glyphs = pdf_object(
      fmt::format("<< /Type /Font /Subtype {} /BaseFont /{} /FontDescriptor {} "
                  "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W [{}] >>",
                  truetype ? "/CIDFontType2 /CIDToGIDMap /Identity" : "/CIDFontType0", name, kLink, widths),
      {descriptor});
  return embedded_ =
             pdf_object(fmt::format("<< /Type /Font /Subtype /Type0 /BaseFont /{} /Encoding /Identity-H "
                                    "/DescendantFonts [{}] /ToUnicode {} >>",
                                    name, kLink, kLink),
                        {glyphs, deflated_pdf_stream("", {}, unicode_map(mappings))});
}

}  // namespace cardlathe::pdf
