#include "paint/vector.h"

#include <cairo-ft.h>

#include "assets/font.h"
#include "assets/svg_renderer.h"
#include "base/strings.h"

namespace cardlathe::paint {
namespace {

// The start of a JPEG of one grey pixel, which is as far as Cairo reads.
constexpr std::string_view kStandIn("\xFF\xD8\xFF\xC0\x00\x0B\x08\x00\x01\x00\x01\x01\x01\x11\x00stand-in:",
                                    24);
// Cairo rounds recorded coordinates to 1/256, so an SVG is recorded at this size whatever its own.
constexpr double kRecordingSide = 1000;
constexpr std::size_t kMaxRecordings = 256;

void attach(cairo_surface_t* surface, const char* mime_type, std::string bytes) {
  auto* owned = new std::string(std::move(bytes));
  cairo_surface_set_mime_data(
      surface, mime_type, reinterpret_cast<const unsigned char*>(owned->data()), owned->size(),
      [](void* text) { delete static_cast<std::string*>(text); }, owned);
}

// Cairo's caches can outlive any document, so the font face itself owns what it reads from.
struct OpenFont {
  std::shared_ptr<const assets::Font> font;
  Handle<FT_LibraryRec_, FT_Done_FreeType> library;
};

cairo_font_face_t* create_font_face(const std::shared_ptr<const assets::Font>& font) {
  static const cairo_user_data_key_t kOwner{};
  FT_Library library = nullptr;
  if (!font->embeddable() || FT_Init_FreeType(&library) != 0) return nullptr;
  auto open = std::make_unique<OpenFont>(OpenFont{font, Handle<FT_LibraryRec_, FT_Done_FreeType>(library)});
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, font->bytes().data(), static_cast<FT_Long>(font->bytes().size()), 0,
                         &face) != 0)
    return nullptr;
  cairo_font_face_t* created =
      cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
  cairo_font_face_set_user_data(created, &kOwner, open.release(),
                                [](void* owner) { delete static_cast<OpenFont*>(owner); });
  return created;
}

// Cairo fails on NUL and noncharacters, and the box of a missing glyph stands for no text.
bool can_be_live_text(const scene::GlyphRun& run) {
  for (std::size_t offset = 0; offset < run.text.size();) {
    const char32_t c = next_code_point(run.text, offset);
    if (c == 0 || (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF)) return false;
  }
  return std::ranges::count(run.glyphs, 0U, &scene::Glyph::id) == 0;
}

}  // namespace

std::optional<std::string> id_in_stand_in(std::string_view jpeg) {
  return jpeg.starts_with(kStandIn) ? std::optional(std::string(jpeg.substr(kStandIn.size()))) : std::nullopt;
}

void VectorPainter::draw(const scene::GlyphRun& run, const View& view) {
  const auto [font, added] = fonts_.try_emplace(run.font->id());
  if (added) font->second.reset(create_font_face(run.font));
  const Matrix em = view.to_device * run.em;
  if (!font->second || !can_be_live_text(run) || !(std::abs(em.determinant()) > 1e-4) ||
      std::max(em.stretch().width, em.stretch().height) > 1e4) {
    return fill_as_paths(run, view);
  }
  std::vector<cairo_glyph_t> glyphs(run.glyphs.size());
  std::ranges::transform(run.glyphs, glyphs.begin(), [&](const scene::Glyph& glyph) {
    const Point at = view.to_device.apply(glyph.at);
    return cairo_glyph_t{glyph.id, at.x, at.y};
  });
  std::vector<cairo_text_cluster_t> clusters(run.clusters.size());
  std::ranges::transform(run.clusters, clusters.begin(),
                         [](scene::Cluster c) { return cairo_text_cluster_t{c.bytes, c.glyphs}; });
  const cairo_matrix_t size{em.xx, em.yx, em.xy, em.yy, 0, 0};
  cairo_set_font_face(cr(), font->second.get());
  cairo_set_font_matrix(cr(), &size);
  set_source(run.paint, view.to_device);
  cairo_show_text_glyphs(cr(), run.text.data(), static_cast<int>(run.text.size()), glyphs.data(),
                         static_cast<int>(glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
                         run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
}

cairo_surface_t* VectorPainter::recording_of(const scene::Image& image, Size size) {
  const assets::PictureInfo& info = *image.picture->info;
  const Hash key = hash_of(image.picture->resource->hash(),
                           image.tint.mode == TintMode::current_color ? image.tint.color : kBlack);
  if (recordings_.size() >= kMaxRecordings) recordings_.clear();
  assets::Surface& recording = recordings_[key];
  if (recording) return recording.get();
  const cairo_rectangle_t extents{0, 0, size.width, size.height};
  recording.reset(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
  const assets::Cairo recorder(cairo_create(recording.get()));
  cairo_scale(recorder.get(), size.width / info.stored.width, size.height / info.stored.height);
  // Preparing the scene has shown that it draws.
  static_cast<void>(assets::draw_svg(recorder.get(), info, image.tint));
  attach(recording.get(), CAIRO_MIME_TYPE_UNIQUE_ID, key.hex());
  return recording.get();
}

void VectorPainter::draw(const scene::Image& image, const View& view) {
  const Size natural = image.picture->info->stored;
  const double scale = kRecordingSide / std::max(natural.width, natural.height);
  const Size size{std::ceil(natural.width * scale), std::ceil(natural.height * scale)};
  const Matrix placed =
      view.to_device * Matrix::onto(image.uncropped()) * Matrix::scale(1 / size.width, 1 / size.height);
  if (!is_drawable(placed)) return;
  const auto saved = assets::save_state(cr());
  if (image.crop != Box{0, 0, 1, 1}) clip(Outline::rectangle(image.box), view.to_device);
  set_source(recording_of(image, size), placed, CAIRO_FILTER_GOOD, CAIRO_EXTEND_NONE);
  if (image.tint.mode != TintMode::solid) return cairo_paint(cr());
  const assets::Pattern shape(cairo_pattern_reference(cairo_get_source(cr())));
  set_source(image.tint.color, {});
  cairo_mask(cr(), shape.get());
}

void VectorPainter::draw(const scene::StoredImage& image, const View& view) {
  const Matrix placed = view.to_device * image.placement;
  if (!is_drawable(placed)) return;
  const assets::Surface stand_in(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1));
  attach(stand_in.get(), CAIRO_MIME_TYPE_JPEG, std::string(kStandIn) + image.id);
  attach(stand_in.get(), CAIRO_MIME_TYPE_UNIQUE_ID, image.id);
  const auto saved = assets::save_state(cr());
  clip(Outline::rectangle(image.box), view.to_device);
  set_source(stand_in.get(), placed, CAIRO_FILTER_GOOD, CAIRO_EXTEND_NONE);
  cairo_paint(cr());
}

void VectorPainter::draw_shadow(const scene::Group& group, const View& inner) {
  const auto saved = assets::save_state(cr());
  clip_to_pixels(inner.visible);
  const Matrix cast = inner.to_device * Matrix::translate(group.shadow->x, group.shadow->y);
  const assets::Pattern shape = layer([&] { paint_content(group, cast, inner.visible); });
  set_source(group.shadow->color, {});
  cairo_mask(cr(), shape.get());
}

}  // namespace cardlathe::paint
