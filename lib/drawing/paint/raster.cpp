#include "drawing/paint/raster.h"

#include <unordered_map>

#include <cerrno>
#include "drawing/assets/resample.h"
#include "drawing/canvas/cairo_painter.h"
#include "drawing/paint/blur.h"
#include "drawing/paint/glyph_masks.h"
#include "drawing/pictures/pictures.h"

namespace cardlathe::paint {
namespace {

// A turned picture is scaled larger than it is drawn, since bilinear sampling would soften it.
constexpr double kTurnedOversampling = 1.5;
// A blur is worked out on a coarser grid, on which its deviation is about this many samples.
constexpr double kSamplesPerDeviation = 2.5;

// Moves the edges of the unit square's image to the nearest pixel edges, keeping at least a pixel.
Matrix snap_to_pixels(const Matrix& unit_to_device) {
  const Box exact = unit_to_device.bounds({0, 0, 1, 1});
  // The bias rounds exact halves the same way, whatever rounding errors they carry.
  const auto nearest = [](double edge) { return std::floor(edge + 0.5 + 1e-6); };
  const Point corner{nearest(exact.x), nearest(exact.y)};
  const Box snapped{corner.x, corner.y, std::max(nearest(exact.right()) - corner.x, 1.0),
                    std::max(nearest(exact.bottom()) - corner.y, 1.0)};
  const Matrix m = Matrix::onto(snapped) * Matrix::onto(exact).inverse() * unit_to_device;
  return {std::round(m.xx), std::round(m.yx), std::round(m.xy),
          std::round(m.yy), std::round(m.x0), std::round(m.y0)};
}

// `m`, taking coordinates on a grid of `size` in place of the unit square. Dividing keeps a 1 exact.
Matrix per_sample(const Matrix& m, Size size) {
  return {m.xx / size.width, m.yx / size.width, m.xy / size.height, m.yy / size.height, m.x0, m.y0};
}

// Pictures that go on into the next strip. The cache may not keep them that long.
using CutSprites = std::unordered_map<Hash, std::shared_ptr<const Result<pictures::Sprite>>>;

class RasterPainter : public canvas::CairoPainter {
 public:
  RasterPainter(cairo_t* cr, const Box& surface, assets::DecodeErrors& decode_errors,
                CutSprites* cut = nullptr)
      : CairoPainter(cr), surface_(surface), decode_errors_(decode_errors), cut_(cut) {}

 private:
  using CairoPainter::draw;

  void draw(const scene::Fill& fill, const View& view) override {
    const std::optional<Box> box =
        fill.snap && view.to_device.keeps_axes() ? fill.outline.as_box() : std::nullopt;
    if (!box) return CairoPainter::draw(fill, view);
    const Matrix unit = Matrix::onto(*box);
    CairoPainter::draw(fill, {snap_to_pixels(view.to_device * unit) * unit.inverse(), view.visible});
  }

  void draw(const scene::GlyphRun& run, const View& view) override {
    const Box area = view.visible.rounded_out();
    const std::optional<assets::Plane> coverage = coverage_of(run, view.to_device, area);
    if (!coverage) return fill_as_paths(run, view);
    set_source(run.paint, view.to_device);
    cairo_mask_surface(cr(), assets::surface_on(*coverage).get(), area.x, area.y);
  }

  void draw(const scene::Image& image, const View& view) override {
    Matrix unit = view.to_device * Matrix::onto(image.box);
    if (!canvas::is_drawable(unit)) return;
    const bool aligned = unit.keeps_axes();
    if (aligned) unit = snap_to_pixels(unit);
    const Size samples = aligned ? unit.stretch() : turned_samples(unit);
    const Matrix grid = per_sample(unit, samples);
    const Box part = grid.inverse().bounds(surface_).rounded_out().intersected(Box::of(samples));
    if (part.empty()) return;
    const auto sprite =
        sprite_of(*image.picture, grid.bounds(part).bottom() > view.visible.bottom(),
                  {static_cast<int>(part.width), static_cast<int>(part.height),
                   per_sample(Matrix::onto(image.crop), samples).bounds(part), image.tint, image.scaling});
    if (!*sprite) {
      decode_errors_.emplace(image.picture->resource->hash(), sprite->error());
      return;
    }
    const assets::Bitmap& bitmap = (*sprite)->bitmap;
    if (bitmap.width == 0) return;
    const Matrix placed = grid * Matrix::translate(part.x + (*sprite)->left, part.y + (*sprite)->top);
    const auto saved = assets::save_state(cr());
    const cairo_format_t format = bitmap.opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32;
    set_source(assets::surface_on(bitmap.rows, format, bitmap.width, bitmap.height).get(), placed,
               aligned ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR,
               aligned ? CAIRO_EXTEND_NONE : CAIRO_EXTEND_PAD);
    trace(Outline::rectangle({0, 0, 1.0 * bitmap.width, 1.0 * bitmap.height}), placed);
    cairo_fill(cr());
  }

  std::shared_ptr<const Result<pictures::Sprite>> sprite_of(const assets::Picture& picture, bool goes_on,
                                                            const assets::Sampling& sampling) {
    if (cut_ == nullptr) return pictures::find_sprite(picture, sampling);
    const Hash key = sampling.key(picture);
    auto kept = cut_->extract(key);
    auto sprite = kept ? std::move(kept.mapped()) : pictures::find_sprite(picture, sampling);
    if (goes_on) cut_->emplace(key, sprite);
    return sprite;
  }

  void draw_shadow(const scene::Group& group, const View& inner) override {
    std::optional<ShadowMask> mask = cast_shadow(group, inner.to_device, inner.visible, decode_errors_);
    if (!mask) return;
    const Box area = mask->area.intersected(inner.visible.rounded_out());
    if (mask->alpha.extent != mask->area.size()) {
      assets::Planes coarse{assets::ColorModel::gray};
      coarse.channels.push_back(std::move(mask->alpha));
      Result<assets::Planes> fine =
          assets::resample(coarse, Matrix::onto(mask->area).inverse().bounds(area),
                           static_cast<int>(area.width), static_cast<int>(area.height), Scaling::smooth);
      if (!fine) throw std::bad_alloc();
      mask = {std::move(fine->channels.front()), area};
    }
    set_source(group.shadow->color, {});
    cairo_mask_surface(cr(), assets::surface_on(mask->alpha).get(), mask->area.x, mask->area.y);
  }

  // However the picture is skewed, the part that may show has no more samples a side than twice the surface.
  Size turned_samples(const Matrix& unit) const {
    const Box part = unit.inverse().bounds(surface_).intersected({0, 0, 1, 1});
    const double most = std::min(2 * std::max(surface_.width, surface_.height), 30'000.0);
    const auto count = [&](double length, double share) {
      return std::ceil(std::min(length * kTurnedOversampling, most / std::max(share, 1e-6)));
    };
    return {count(unit.stretch().width, part.width), count(unit.stretch().height, part.height)};
  }

  Box surface_;
  assets::DecodeErrors& decode_errors_;
  CutSprites* cut_;
};

// Cairo has the same status for numbers that pixman cannot hold.
void throw_if_out_of_memory(cairo_t* cr) {
  if (cairo_status(cr) == CAIRO_STATUS_NO_MEMORY && errno == ENOMEM) throw std::bad_alloc();
}

// Runs `draw(painter, box)` on a cleared plane.
assets::Plane draw_alpha(Size size, assets::DecodeErrors& decode_errors, auto draw) {
  assets::Plane plane(static_cast<int>(size.width), static_cast<int>(size.height));
  plane.rows.clear();
  const assets::Cairo cr(cairo_create(assets::surface_on(plane).get()));
  RasterPainter painter(cr.get(), Box::of(size), decode_errors);
  draw(painter, Box::of(size));
  throw_if_out_of_memory(cr.get());
  return plane;
}

// Whether the first thing drawn hides all of `area`, so that no ground need be painted beneath it.
bool starts_by_covering(const std::vector<Piece>& pieces, const Box& area) {
  if (pieces.empty()) return false;
  const auto& [item, to_device] = pieces.front();
  const auto* fill = std::get_if<scene::Fill>(&item->content);
  const auto* color = fill != nullptr ? std::get_if<Color>(&fill->paint) : nullptr;
  // Cairo rounds coordinates to 1/256 of a pixel.
  return color != nullptr && color->a == 255 && fill->outline.as_box() && to_device.keeps_axes() &&
         to_device.bounds(item->bounds).grown(1e-4).contains(area);
}

Result<assets::Bitmap> paint_rows(const scene::Face& face, const Band& band, const Box& area,
                                  assets::DecodeErrors& decode_errors, CutSprites* cut) {
  assets::Bitmap bitmap(static_cast<int>(area.width), static_cast<int>(area.height));
  bitmap.opaque = is_opaque(face);
  if (!starts_by_covering(band.pieces, area))
    std::fill_n(bitmap.rows[0], bitmap.rows.bytes(), face.white_ground ? 255 : 0);
  const assets::Surface surface = assets::surface_on(bitmap);
  cairo_surface_set_device_offset(surface.get(), 0, -area.y);
  const assets::Cairo cr(cairo_create(surface.get()));
  RasterPainter painter(cr.get(), Box::of(band.face_pixels), decode_errors, cut);
  for (const auto& [item, to_device] : band.pieces) painter.paint(*item, to_device, area);
  if (face.is_cut()) {
    const Outline outside = Outline::rectangle(Box::of(face.size).grown(1)).append(face.cut->edge);
    if (!face.white_outside) cairo_set_operator(cr.get(), CAIRO_OPERATOR_CLEAR);
    painter.paint(scene::Item(scene::Fill{outside, kWhite, FillRule::even_odd}),
                  to_pixels(face, band.face_pixels), area);
  }
  throw_if_out_of_memory(cr.get());
  if (cairo_status(cr.get()) != CAIRO_STATUS_SUCCESS)
    return Failure{cairo_status_to_string(cairo_status(cr.get()))};
  return bitmap;
}

}  // namespace

Size pixel_size(Size mm, double dpi) {
  const auto pixels = [&](double length) {
    return std::max(std::round(length * dpi / kMmPerInch + 1e-9), 1.0);
  };
  return {pixels(mm.width), pixels(mm.height)};
}

Result<assets::Bitmap> paint_face(const scene::Face& face, double dpi, assets::DecodeErrors& decode_errors) {
  return paint_band(face, whole_face(face, pixel_size(face.size, dpi)), decode_errors);
}

Result<assets::Bitmap> paint_band(const scene::Face& face, const Band& band,
                                  assets::DecodeErrors& decode_errors) {
  return paint_rows(face, band, band.area, decode_errors, nullptr);
}

Status paint_band(const scene::Face& face, const Band& band, assets::DecodeErrors& decode_errors,
                  const TakeStrip& take) {
  const std::vector<Box> strips = strips_of(band);
  CutSprites cut;
  for (const Box& strip : strips) {
    const Result<assets::Bitmap> bitmap =
        paint_rows(face, band, strip, decode_errors, strips.size() > 1 ? &cut : nullptr);
    if (!bitmap) return bitmap.error();
    take(*bitmap);
  }
  return Done{};
}

assets::Plane coverage_of(const Outline& outline, const Box& area) {
  scene::Items items;
  items.emplace_back(scene::Fill{outline, kBlack});
  assets::DecodeErrors none;
  return draw_alpha(area.size(), none, [&](canvas::Painter& painter, const Box& all) {
    painter.paint(items, Matrix::translate(-area.x, -area.y), all);
  });
}

std::optional<ShadowMask> cast_shadow(const scene::Group& group, const Matrix& to_device, const Box& visible,
                                      assets::DecodeErrors& decode_errors) {
  const Shadow& shadow = *group.shadow;
  const Matrix cast = to_device * Matrix::translate(shadow.x, shadow.y);
  const Size unit = cast.bounds(Box::of({1, 1})).size();
  const Size per_unit = cast.keeps_axes() ? unit
                                          : Size{std::sqrt(std::abs(cast.determinant())),
                                                 std::sqrt(std::abs(cast.determinant()))};
  const Size deviation{std::max(shadow.blur, 0.0) / 2 * per_unit.width,
                       std::max(shadow.blur, 0.0) / 2 * per_unit.height};
  const double reach = 3 * std::max(deviation.width, deviation.height) + 1;
  const Box inked = cast.bounds(group.content_bounds()).grown(reach);
  if (group.content_bounds().empty() || inked.intersected(visible).empty()) return std::nullopt;

  const Box area = inked.intersected(visible.grown(reach)).rounded_out();
  const auto count = [](double pixels, double spread) {
    return std::ceil(pixels / std::max(spread / kSamplesPerDeviation, 1.0));
  };
  const Size samples{count(area.width, deviation.width), count(area.height, deviation.height)};
  const Matrix coarsen = Matrix::scale(samples.width / area.width, samples.height / area.height);
  ShadowMask mask{draw_alpha(samples, decode_errors,
                             [&](canvas::Painter& painter, const Box& all) {
                               painter.paint_content(
                                   group, coarsen * Matrix::translate(-area.x, -area.y) * cast, all);
                             }),
                  area};
  if (shadow.blur > 0) blur(mask.alpha, deviation.width * coarsen.xx, deviation.height * coarsen.yy);
  return mask;
}

}  // namespace cardlathe::paint
