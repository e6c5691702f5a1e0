#include "drawing/assets/font.h"

#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>

#include "drawing/assets/big_endian.h"
#include "drawing/assets/font_subset.h"
#include "drawing/assets/web_font.h"

namespace cardlathe::assets {
namespace {

constexpr std::uint32_t kHeadMagic = 0x5F0F3CF5;

using Blob = Handle<hb_blob_t, hb_blob_destroy>;
using Face = Handle<hb_face_t, hb_face_destroy>;

Face open_face(const Bytes& bytes, unsigned index) {
  const std::string_view file = bytes.view();
  const Blob blob(hb_blob_create(file.data(), file.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
  return Face(hb_face_create(blob.get(), index));
}

bool has_table(hb_face_t* face, const char* tag) {
  const Blob table(hb_face_reference_table(face, hb_tag_from_string(tag, -1)));
  return hb_blob_get_length(table.get()) > 0;
}

// 0 past the end.
std::size_t number_in(std::string_view bytes, std::size_t at, std::size_t size) {
  return big_endian(bytes.substr(std::min(at, bytes.size()), size));
}

// The records of the glyphs that COLRv1 paints, sorted by glyph. Each is the glyph's id and an offset.
constexpr std::size_t kPaintRecordBytes = 6;
std::string_view paint_records(const Blob& colr) {
  unsigned size = 0;
  const char* data = hb_blob_get_data(colr.get(), &size);
  const std::string_view table(data, size);
  const std::size_t list = number_in(table, 0, 2) >= 1 ? number_in(table, 14, 4) : 0;
  if (list == 0 || list + 4 > table.size()) return {};
  return table.substr(list + 4, kPaintRecordBytes * number_in(table, list, 4));
}

Blob colr_table(hb_face_t* face) { return Blob(hb_face_reference_table(face, HB_TAG('C', 'O', 'L', 'R'))); }

bool is_painted(hb_face_t* face, unsigned glyph) {
  const Blob colr = colr_table(face);
  const std::string_view records = paint_records(colr);
  const auto glyph_at = [&](std::size_t record) { return number_in(records, record * kPaintRecordBytes, 2); };
  return std::ranges::binary_search(std::views::iota(std::size_t{0}, records.size() / kPaintRecordBytes),
                                    std::size_t{glyph}, {}, glyph_at);
}

bool has_other_color_tables(hb_face_t* face) {
  return has_table(face, "SVG ") || has_table(face, "CBDT") || has_table(face, "sbix") ||
         !paint_records(colr_table(face)).empty();
}

// HarfBuzz takes what there is of a table, and the glyphs in the rest would be blank.
bool has_whole_tables(std::string_view file, std::size_t index) {
  const auto number = [&](std::size_t at, std::size_t size) { return number_in(file, at, size); };
  const std::size_t start = file.starts_with("ttcf") ? number(12 + 4 * index, 4) : 0;
  for (std::size_t table = 0; table < number(start + 4, 2); ++table) {
    const std::size_t record = start + 12 + 16 * table;
    if (number(record + 8, 4) + number(record + 12, 4) > file.size()) return false;
    if (number(record, 4) == HB_TAG('h', 'e', 'a', 'd') &&
        number(number(record + 8, 4) + 12, 4) != kHeadMagic)
      return false;
  }
  return true;
}

bool has_ink(hb_face_t* face) {
  const Handle<hb_font_t, hb_font_destroy> font(hb_font_create(face));
  for (unsigned glyph = 0; glyph < hb_face_get_glyph_count(face); ++glyph) {
    hb_glyph_extents_t extents{};
    if (hb_font_get_glyph_extents(font.get(), glyph, &extents) != 0 && extents.width != 0) return true;
  }
  return false;
}

// HarfBuzz 6 corrupts memory if it pins a font with a glyph whose points it cannot work out.
bool has_sound_glyphs(hb_face_t* face, int weight) {
  const Handle<hb_font_t, hb_font_destroy> font(hb_font_create(face));
  const hb_variation_t variation{HB_OT_TAG_VAR_AXIS_WEIGHT, static_cast<float>(weight)};
  hb_font_set_variations(font.get(), &variation, 1);
  for (unsigned glyph = 0; glyph < hb_face_get_glyph_count(face); ++glyph) {
    if (hb_glyph_extents_t extents{}; hb_font_get_glyph_extents(font.get(), glyph, &extents) == 0)
      return false;
  }
  return true;
}

// A PDF's fonts have no variations, so a variable font becomes a static one with the same glyph ids.
std::optional<Bytes> pin_variations(hb_face_t* face, int weight) {
  const SubsetInput input(hb_subset_input_create_or_fail());
  for (const hb_subset_sets_t kind : {HB_SUBSET_SETS_UNICODE, HB_SUBSET_SETS_GLYPH_INDEX,
                                      HB_SUBSET_SETS_NAME_ID, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG}) {
    hb_set_clear(hb_subset_input_set(input.get(), kind));
    hb_set_invert(hb_subset_input_set(input.get(), kind));
  }
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
  unsigned count = hb_ot_var_get_axis_count(face);
  std::vector<hb_ot_var_axis_info_t> axes(count);
  hb_ot_var_get_axis_infos(face, 0, &count, axes.data());
  for (const hb_ot_var_axis_info_t& axis : axes) {
    const float value =
        axis.tag == HB_OT_TAG_VAR_AXIS_WEIGHT ? static_cast<float>(weight) : axis.default_value;
    hb_subset_input_pin_axis_location(input.get(), face, axis.tag, value);
  }
  std::optional<std::string> pinned = subset_file(face, input);
  return pinned ? std::optional(Bytes(std::move(*pinned))) : std::nullopt;
}

hb_draw_funcs_t* outline_pen() {
  static const auto kPen = [] {
    Handle<hb_draw_funcs_t, hb_draw_funcs_destroy> pen(hb_draw_funcs_create());
    hb_draw_funcs_set_move_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* outline, hb_draw_state_t*, float x, float y, void*) {
          static_cast<Outline*>(outline)->move_to({x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* outline, hb_draw_state_t*, float x, float y, void*) {
          static_cast<Outline*>(outline)->line_to({x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* outline, hb_draw_state_t*, float x1, float y1, float x2, float y2, float x,
           float y, void*) { static_cast<Outline*>(outline)->curve_to({x1, y1}, {x2, y2}, {x, y}); },
        nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* outline, hb_draw_state_t*, void*) {
          static_cast<Outline*>(outline)->close();
        },
        nullptr, nullptr);
    hb_draw_funcs_make_immutable(pen.get());
    return pen;
  }();
  return kPen.get();
}

}  // namespace

Result<FontHandle> Font::load(const Bytes& file, const Hash& content, int weight, unsigned index) {
  const Result<Bytes> unpacked = unpack_web_font(file);
  if (!unpacked) return unpacked.error();
  const Bytes& bytes = *unpacked;
  const Face face = open_face(bytes, index);
  if (hb_face_get_glyph_count(face.get()) == 0) return Failure{"it is not a TTF, OTF or WOFF font"};
  const bool truetype = has_table(face.get(), "glyf");
  if (!truetype && !has_table(face.get(), "CFF ") && !has_table(face.get(), "CFF2")) {
    return Failure{has_other_color_tables(face.get())
                       ? "the font has no outlines, only pictures, which are not drawn"
                       : "the font has no outlines"};
  }
  if (!has_whole_tables(bytes.view(), index) || !has_table(face.get(), "head") || !has_ink(face.get()))
    return Failure{"the font is damaged or cut short"};
  const Hash id = index == 0 ? content : hash_of(content, "face", index);
  if (hb_ot_var_has_data(face.get()) == 0)
    return std::make_shared<const Font>(bytes, id, std::nullopt, index);
  // Pinning drops the tables that tell which glyphs lose their colours.
  const bool can_pin = truetype && !has_other_color_tables(face.get());
  if (can_pin && !has_sound_glyphs(face.get(), weight)) return Failure{"the font is damaged or cut short"};
  const std::optional<Bytes> pinned = can_pin ? pin_variations(face.get(), weight) : std::nullopt;
  auto font =
      std::make_shared<Font>(pinned.value_or(bytes), hash_of(id, weight), std::nullopt, pinned ? 0 : index);
  if (hb_ot_var_axis_info_t axis; hb_ot_var_find_axis_info(face.get(), HB_OT_TAG_VAR_AXIS_WEIGHT, &axis) != 0)
    font->variable_weight_ =
        std::max(static_cast<int>(axis.min_value), std::min(weight, static_cast<int>(axis.max_value)));
  if (!pinned) {
    const hb_variation_t variation{HB_OT_TAG_VAR_AXIS_WEIGHT, static_cast<float>(weight)};
    hb_font_set_variations(font->shaper(), &variation, 1);
    font->is_truetype_ = false;
  }
  return FontHandle(font);
}

Font::Font(Bytes bytes, const Hash& id, std::optional<double> ascent, unsigned index)
    : bytes_(std::move(bytes)),
      id_(id),
      font_(hb_font_create(open_face(bytes_, index).get())),
      units_per_em_(hb_face_get_upem(face())),
      is_truetype_(has_table(face(), "glyf")),
      has_color_glyphs_(hb_ot_color_has_layers(face()) != 0),
      has_other_colors_(has_other_color_tables(face())),
      extents_(hb_face_get_glyph_count(face())) {
  hb_font_extents_t extents{};
  hb_font_get_h_extents(shaper(), &extents);
  const double height = extents.ascender + std::abs(extents.descender);
  ascent_ = ascent.value_or(extents.ascender > 0 ? extents.ascender / height : 0.8);
  for (char32_t c = ' '; c < ascii_glyphs_.size(); ++c) ascii_glyphs_[c] = glyph_of(c).value_or(0);
}

std::string Font::name(unsigned id) const {
  std::array<char, 256> text{};
  unsigned size = text.size();
  hb_ot_name_get_utf8(face(), id, HB_LANGUAGE_INVALID, &size, text.data());
  return text.data();
}

std::string Font::family_name() const {
  const std::string typographic = name(HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY);
  return typographic.empty() ? name(HB_OT_NAME_ID_FONT_FAMILY) : typographic;
}

int Font::weight() const { return static_cast<int>(hb_style_get_value(shaper(), HB_STYLE_TAG_WEIGHT)); }
bool Font::italic() const { return hb_style_get_value(shaper(), HB_STYLE_TAG_ITALIC) > 0; }

std::optional<unsigned> Font::glyph_of(char32_t code_point) const {
  if (code_point < ascii_glyphs_.size() && ascii_glyphs_[code_point] != 0) return ascii_glyphs_[code_point];
  hb_codepoint_t glyph = 0;
  if (hb_font_get_nominal_glyph(shaper(), code_point, &glyph) == 0) return std::nullopt;
  return glyph;
}

double Font::advance(unsigned glyph) const {
  return hb_font_get_glyph_h_advance(shaper(), glyph) / units_per_em_;
}

Outline Font::outline(unsigned glyph) const {
  Outline outline;
#if HB_VERSION_ATLEAST(7, 0, 0)
  hb_font_draw_glyph(shaper(), glyph, outline_pen(), &outline);
#else
  hb_font_get_glyph_shape(shaper(), glyph, outline_pen(), &outline);
#endif
  return outline.transformed(Matrix::scale(1 / units_per_em_, -1 / units_per_em_));
}

Box Font::ink(unsigned glyph) const {
  using Extents = std::array<std::int16_t, 4>;
  const auto in_ems = [&](const auto& units) -> Box {
    return {units[0] / units_per_em_, -units[1] / units_per_em_, units[2] / units_per_em_,
            -units[3] / units_per_em_};
  };
  if (glyph >= extents_.size()) return {};
  if (const std::uint64_t known = extents_[glyph].load(std::memory_order_relaxed))
    return in_ems(std::bit_cast<Extents>(known));
  hb_glyph_extents_t found{};
  hb_font_get_glyph_extents(shaper(), glyph, &found);
  const std::array units{found.x_bearing, found.y_bearing, found.width, found.height};
  Extents packed;
  std::ranges::copy(units, packed.begin());
  if (std::ranges::equal(units, packed))
    extents_[glyph].store(std::bit_cast<std::uint64_t>(packed), std::memory_order_relaxed);
  return in_ems(units);
}

bool Font::loses_colors(unsigned glyph) const {
  if (!has_other_colors_ || !color_layers(glyph).empty()) return false;
  const auto holds = [](hb_blob_t* picture) { return hb_blob_get_length(Blob(picture).get()) > 0; };
  return is_painted(face(), glyph) || holds(hb_ot_color_glyph_reference_svg(face(), glyph)) ||
         holds(hb_ot_color_glyph_reference_png(shaper(), glyph));
}

// Under a picture there are often lone points or a line, which only mark its corners.
bool Font::is_blank(unsigned glyph) const {
  int points = 0;  // Of the contour so far. A closed triangle has four.
  bool encloses = false;
  outline(glyph).for_each([&](Outline::Verb verb, const Point* /*own*/) {
    points = (verb == Outline::Verb::move ? 0 : points) + Outline::point_count(verb);
    encloses = encloses || points > 3;
  });
  return !encloses && color_layers(glyph).empty();
}

std::vector<ColorLayer> Font::color_layers(unsigned glyph) const {
  if (!has_color_glyphs_) return {};
  unsigned count = hb_ot_color_glyph_get_layers(face(), glyph, 0, nullptr, nullptr);
  std::vector<hb_ot_color_layer_t> found(count);
  hb_ot_color_glyph_get_layers(face(), glyph, 0, &count, found.data());
  std::vector<ColorLayer> layers;
  for (const hb_ot_color_layer_t& layer : found) {
    hb_color_t color = 0;
    unsigned colors = 1;
    hb_ot_color_palette_get_colors(face(), 0, layer.color_index, &colors, &color);
    layers.push_back({layer.glyph});
    if (colors == 0) continue;
    layers.back().color =
        Color::rgb(hb_color_get_red(color) << 16 | hb_color_get_green(color) << 8 | hb_color_get_blue(color),
                   hb_color_get_alpha(color));
  }
  return layers;
}

}  // namespace cardlathe::assets
