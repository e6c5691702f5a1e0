#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include "drawing/assets/cairo_handles.h"
#include "drawing/svg/draw/filters.h"
#include "drawing/svg/draw/librsvg.h"
#include "drawing/svg/draw/scene_shapes.h"
#include "drawing/svg/guard/guard.h"
#include "drawing/svg/shapes/shapes.h"

namespace cardlathe::svg {
namespace {

void release_handle(RsvgHandle* handle) { LIBRSVG(g_object_unref)(handle); }

Failure take_failure(GError* error) {
  Failure failure{std::string("the SVG cannot be drawn: ") +
                  (error != nullptr ? error->message : "unknown cause")};
  if (error != nullptr) LIBRSVG(g_error_free)(error);
  return failure;
}

const guint8* bytes_of(const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); }

RsvgHandle* parse(const std::string& text, GError** error) {
  GInputStream* stream = LIBRSVG(g_memory_input_stream_new_from_data)(text.data(), std::ssize(text), nullptr);
  // With no base address, librsvg opens no other file. Its own limit on sizes would refuse a large picture.
  RsvgHandle* handle =
      LIBRSVG(rsvg_handle_new_from_stream_sync)(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, error);
  LIBRSVG(g_object_unref)(stream);
  return handle;
}

using Parsed = Handle<RsvgHandle, release_handle>;

Result<Parsed> open(const assets::PictureInfo& picture, const std::string& text) {
  if (librsvg() == nullptr) return Failure{"SVG pictures need librsvg, which is not installed"};
  if (picture.svg->has_text && !confine_fonts())
    return Failure{"text in an SVG needs /proc, or a folder for temporary files"};
  GError* error = nullptr;
  Parsed handle(parse(text, &error));
  if (!handle) return take_failure(error);
  LIBRSVG(rsvg_handle_set_dpi)(handle.get(), 96);
  return handle;
}

Status render(cairo_t* cr, const assets::PictureInfo& picture, const std::string& text, const Box& page,
              const scene::Tint& tint) {
  const Result<Parsed> opened = open(picture, text);
  if (!opened) return opened.error();
  const Parsed& handle = *opened;
  GError* error = nullptr;
  if (tint.mode == TintMode::current_color) {
    const std::string style = fmt::format(":root, [{}] > * {{ color: {} }}", kPageMark, tint.color.hex());
    LIBRSVG(rsvg_handle_set_stylesheet)(handle.get(), bytes_of(style), style.size(), nullptr);
  }
  const RsvgRectangle viewport{page.x, page.y, page.width, page.height};
  if (LIBRSVG(rsvg_handle_render_document)(handle.get(), cr, &viewport, &error) == 0)
    return take_failure(error);
  return Done{};
}

}  // namespace

Result<Box> shape_bounds(const assets::PictureInfo& picture) {
  if (picture.svg->shapes) return ink_of(*picture.svg->shapes, picture.stored);
  // Cairo rounds to 1/256 of a pixel, so it measures at a large size. The outer page has no view box, since
  // librsvg 2.54 answers in its units rather than the viewport's.
  const double scale = 4096 / std::max(picture.stored.width, picture.stored.height);
  const Result<Parsed> handle = open(
      picture,
      fmt::format(
          R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><g transform="scale({})">{}</g></svg>)svg",
          scale, picture.svg->text));
  if (!handle) return handle.error();
  const RsvgRectangle viewport{0, 0, 1, 1};
  RsvgRectangle ink{};
  GError* error = nullptr;
  if (LIBRSVG(rsvg_handle_get_geometry_for_layer)(handle->get(), nullptr, &viewport, &ink, nullptr, &error) ==
      0)
    return take_failure(error);
  return Box{ink.x / scale, ink.y / scale, ink.width / scale, ink.height / scale};
}

std::shared_ptr<const scene::Items> shapes_of(const Document& document, const scene::Tint& tint) {
  pugi::xml_document tree;
  if (tint.mode != TintMode::current_color || document.text.empty() || !load_document(document.text, tree))
    return document.shapes;
  std::optional<SceneShapes> tinted = to_shapes(tree.document_element(), tint.color);
  return tinted ? std::make_shared<const scene::Items>(std::move(tinted->items)) : document.shapes;
}

Status draw(cairo_t* cr, const assets::PictureInfo& picture, const scene::Tint& tint) {
  return render(cr, picture, picture.svg->text, Box::of(picture.stored), tint);
}

Result<assets::Bitmap> rasterize(const assets::PictureInfo& picture, const Box& crop, int width, int height,
                                 const scene::Tint& tint) {
  const Size whole{width / crop.width, height / crop.height};
  const std::optional<Fitted> fitted = picture.svg->shapes ? std::nullopt : fit_filters(picture, whole);
  const Box page = fitted ? fitted->viewport : Box::of(picture.stored);
  // Filters and masks are worked out for all of the page, however little of it is shown.
  const double pixels = !picture.svg->needs_pixels ? 1.0 * width * height
                                                   : whole.width * whole.height * page.width * page.height /
                                                         (picture.stored.width * picture.stored.height);
  if (!((picture.svg->passes + (fitted ? fitted->passes : 0)) * pixels <= kMaxSvgMegapixelPasses * 1e6)) {
    return Failure{fmt::format("at {} by {} pixels it passes the SVG work limit of {} megapixel passes",
                               width, height, kMaxSvgMegapixelPasses)};
  }
  assets::Bitmap bitmap(width, height);
  bitmap.rows.clear();
  const assets::Surface surface = assets::surface_on(bitmap);
  const assets::Cairo cr(cairo_create(surface.get()));
  const Box shown = Matrix::onto(Box::of(picture.stored)).bounds(crop);
  const Matrix to_pixels = Matrix::scale(width, height) * Matrix::onto(shown).inverse();
  if (picture.svg->shapes) {
    paint_shapes(cr.get(), *shapes_of(*picture.svg, tint), to_pixels, {0, 0, 1.0 * width, 1.0 * height});
    if (cairo_status(cr.get()) == CAIRO_STATUS_SUCCESS) return bitmap;
    return Failure{
        fmt::format("the SVG cannot be drawn: {}", cairo_status_to_string(cairo_status(cr.get())))};
  }
  assets::transform(cr.get(), to_pixels);
  if (const Status drawn = render(cr.get(), picture, fitted ? fitted->text : picture.svg->text, page, tint);
      !drawn)
    return drawn.error();
  return bitmap;
}

}  // namespace cardlathe::svg
