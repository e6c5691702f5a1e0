#include "output/pdf/pdf_painter.h"

#include <fmt/format.h>

#include <utility>

#include "drawing/canvas/painter.h"
#include "drawing/scene/opacity.h"
#include "drawing/svg/svg.h"
#include "output/pdf/pdf_gradient.h"
#include "output/pdf/pdf_svg.h"

namespace cardlathe::pdf {
namespace {

constexpr Matrix kToPoints{kPointsPerMm, 0, 0, kPointsPerMm, 0, 0};
// A PDF's y runs up, in pictures too.
constexpr Matrix kUpsideDown{1, 0, 0, -1, 0, 1};
// In the order of Blend.
constexpr auto kBlendModes =
    words("Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "SoftLight");
// A longer face is a form, which the file holds once. Shorter ones compress better side by side.
constexpr std::size_t kLongestInlineFace = 8 << 10;
// In points. A reader draws a line of no width, which pixels do not.
constexpr double kThinnestLine = 0.001;
// The longer side of an SVG's form, whatever its own, so that coordinates keep five digits.
constexpr double kShapesSide = 100;

enum class Pen { fill, stroke };

Box shapes_page(const scene::Image& image) {
  const Size natural = image.picture->info->stored;
  const double scale = kShapesSide / std::max(natural.width, natural.height);
  return {0, 0, natural.width * scale, natural.height * scale};
}

// It takes scenes that prepare_for_pdf() has been through: an Image is stored or an SVG, and no shadow is
// blurred. The device is in points with y down, and every operator leaves the PDF's matrix as it was.
class PdfPainter : public canvas::Painter {
 public:
  PdfPainter(PageColors colors, PdfLibrary& library, GlyphLog* glyphs = nullptr)
      : colors_(colors), library_(library), glyphs_(glyphs), live_text_(colors == PageColors::rgb) {}

  // A pattern lies in the space of its page or form, not in the current one.
  bool has_patterns() const { return has_patterns_; }
  PdfContent take() { return std::move(out_); }
  // The file holds equal forms once.
  void paint_as_form(const scene::Item& item, const Matrix& to_device, const Box& visible) {
    const PdfRef form = layer(FormKind::plain, visible, [&] { paint(item, to_device, visible); });
    out_.name(PdfUse::object, form).word("Do");
  }

 private:
  void draw(const scene::Fill& fill, const View& view) override {
    with_paint(fill.paint, Pen::fill, view, [&] {
      out_.area(fill.outline, view.to_device).word(fill.rule == FillRule::even_odd ? "f*" : "f");
    });
  }

  void draw(const scene::Stroke& stroke, const View& view) override {
    // The pen keeps the shape that the matrix gives it, at a scale that keeps the path's decimals.
    const Matrix& m = view.to_device;
    const double scale = std::sqrt(std::abs(m.determinant()));
    const Matrix pen{m.xx / scale, m.yx / scale, m.xy / scale, m.yy / scale, 0, 0};
    if (!(stroke.width * scale >= kThinnestLine)) return;
    with_paint(stroke.paint, Pen::stroke, view, [&] {
      out_.word("q");
      set_line(stroke, scale);
      if (pen != Matrix()) out_.matrix(pen).word("cm");
      out_.path(stroke.outline, pen.inverse() * m).word("S Q");
    });
  }

  void set_line(const scene::Stroke& stroke, double scale) {
    const auto& [cap, join, miter_limit, gap, dash_offset] = stroke.style;
    out_.number(stroke.width * scale).word("w");
    join == scene::LineJoin::miter ? out_.number(miter_limit).word("M")
                                   : out_.number(static_cast<int>(join)).word("j");
    if (cap != scene::LineCap::butt) out_.number(static_cast<int>(cap)).word("J");
    if (!(stroke.dash > 0)) return;
    out_.word("[").number(std::max(stroke.dash * scale, kThinnestLine));
    if (gap) out_.number(*gap * scale);
    out_.word("]").number(dash_offset * scale).word("d");
  }

  void draw(const scene::GlyphRun& run, const View& view) override {
    const Matrix em = view.to_device * run.em;
    // The box of a missing glyph stands for no text, and readers give up on text of absurd sizes.
    if (!live_text_ || std::ranges::count(run.glyphs, 0U, &scene::Glyph::id) > 0 ||
        !(std::abs(em.determinant()) > 1e-4) || std::max(em.stretch().width, em.stretch().height) > 1e4) {
      return fill_as_paths(run, view);
    }
    if (const auto* color = std::get_if<Color>(&run.paint); color != nullptr && color->a == 0) {
      // Hollow letters are strokes, with unseen text for a search to find.
      library_.font(run.font).show(run, view.to_device, out_.word("q 3 Tr"), glyphs_);
      out_.word("Q");
      return;
    }
    with_paint(run.paint, Pen::fill, view,
               [&] { library_.font(run.font).show(run, view.to_device, out_, glyphs_); });
  }

  void draw(const scene::Image& image, const View& view) override {
    if (const StoredPicture* stored = StoredPicture::of(image)) {
      return clipped(Outline::rectangle(image.box), FillRule::nonzero, view.to_device, [&] {
        place(library_.images().object_of(stored->id), view.to_device * stored->placement * kUpsideDown);
      });
    }
    const bool as_shapes = image.picture->info->svg->shapes != nullptr;
    const Size size = as_shapes ? shapes_page(image).size() : svg_form_size(image);
    const Matrix placed = view.to_device * Matrix::onto(image.uncropped()) *
                          (as_shapes ? Matrix() : kUpsideDown) *
                          Matrix::scale(1 / size.width, 1 / size.height);
    const PdfRef form = as_shapes ? library_.shapes(svg_form_key(image), [&] { return shapes_form(image); })
                                  : library_.svg(svg_form_key(image), [&] { return svg_form(image); });
    const auto draw_form = [&] { place(form, placed); };
    const auto draw_tinted = [&] {
      if (image.tint.mode != TintMode::solid) return draw_form();
      color_through(draw_form, image.tint.color, view.visible);
    };
    image.crop == Box{0, 0, 1, 1}
        ? draw_tinted()
        : clipped(Outline::rectangle(image.box), FillRule::nonzero, view.to_device, draw_tinted);
  }

  // It fills shapes_page(), with y down.
  PdfRef shapes_form(const scene::Image& image) const {
    const assets::PictureInfo& info = *image.picture->info;
    const Box page = shapes_page(image);
    const double scale = page.width / info.stored.width;
    PdfPainter painter(colors_, library_);
    painter.paint(*svg::shapes_of(*info.svg, image.tint), Matrix::scale(scale, scale), page);
    return pdf_form(FormKind::plain, page, painter.take());
  }

  void draw_shadow(const scene::Group& group, const View& inner) override {
    const Matrix cast = inner.to_device * Matrix::translate(group.shadow->x, group.shadow->y);
    color_through([&] { paint_content(group, cast, inner.visible); }, group.shadow->color, inner.visible);
  }

  void clipped(const Outline& outline, FillRule rule, const Matrix& to_device,
               const Drawing& content) override {
    out_.word("q").clip(outline.transformed(to_device), rule);
    content();
    out_.word("Q");
  }

  void masked(const Box& area, const Drawing& mask, const Drawing& content) override {
    const PdfRef drawn = layer(FormKind::layer, area, content);
    through_mask(FormKind::layer, area, mask, [&] { out_.name(PdfUse::object, drawn).word("Do"); });
  }

  void blended(const Box& area, double opacity, Blend blend, const Drawing& content) override {
    const PdfRef drawn = layer(FormKind::layer, area, content);
    out_.word("q");
    set_transparency(opacity, blend);
    out_.name(PdfUse::object, drawn).word("Do Q");
  }

  void place(const PdfRef& object, const Matrix& placed) {
    if (!canvas::is_drawable(placed)) return;
    out_.word("q").matrix(placed).word("cm");
    out_.name(PdfUse::object, object).word("Do Q");
  }

  PdfRef layer(FormKind kind, const Box& area, const Drawing& content) {
    PdfContent outer = std::exchange(out_, {});
    content();
    return library_.form(kind, area.rounded_out(), std::exchange(out_, std::move(outer)));
  }

  void through_mask(FormKind kind, const Box& area, const Drawing& mask, const Drawing& content) {
    // Words in a mask or a shadow must not turn up in a search.
    const bool was_live = std::exchange(live_text_, false);
    const PdfRef form = layer(kind, area, mask);
    live_text_ = was_live;
    const char* source = kind == FormKind::grey_layer ? "/Luminosity" : "/Alpha";
    out_.word("q").name(PdfUse::state,
                        pdf_object(fmt::format("<< /SMask << /S {} /G {} >> >>", source, kLink), {form}));
    out_.word("gs");
    content();
    out_.word("Q");
  }

  // The colour is on a layer, since some readers would fade the mask too by its alpha.
  void color_through(const Drawing& mask, Color color, const Box& area) {
    masked(area, mask, [&] { draw(scene::Fill{Outline::rectangle(area), color}, {{}, area}); });
  }

  void set_transparency(double opacity, Blend blend) {
    const std::string state =
        fmt::format("<< /ca {0:.4f} /CA {0:.4f} /BM /{1} >>", std::clamp(opacity, 0.0, 1.0),
                    kBlendModes[static_cast<std::size_t>(blend)]);
    out_.name(PdfUse::state, pdf_object(state)).word("gs");
  }

  void with_paint(const scene::Paint& paint, Pen pen, const View& view, const auto& shape) {
    if (const auto* color = std::get_if<Color>(&paint)) return with_color(*color, pen, shape);
    const auto& gradient = std::get<scene::Gradient>(paint);
    const Matrix frame = view.to_device * gradient.frame;
    if (!(std::abs(frame.determinant()) > 1e-9)) return with_color(gradient.stops.back().color, pen, shape);
    has_patterns_ = true;
    const auto set_pattern = [&](GradientPart part, Pen with) -> PdfContent& {
      return out_.word(with == Pen::fill ? "/Pattern cs" : "/Pattern CS")
          .name(PdfUse::pattern, gradient_pattern(gradient, frame, part))
          .word(with == Pen::fill ? "scn" : "SCN");
    };
    const auto draw_colors = [&] {
      set_pattern(GradientPart::colors, pen);
      shape();
    };
    if (scene::is_opaque(paint)) return draw_colors();
    const Outline all = Outline::rectangle(view.visible.rounded_out());
    through_mask(
        FormKind::grey_layer, view.visible,
        [&] { set_pattern(GradientPart::alphas, Pen::fill).area(all).word("f"); }, draw_colors);
  }

  void with_color(Color color, Pen pen, const auto& shape) {
    if (color.a == 0) return;
    if (colors_ == PageColors::inks) {
      out_.word(color == kWhite ? "0 0 0 0" : "0 0 0 1").word(pen == Pen::fill ? "k" : "K");
      return shape();
    }
    for (const int level : {color.r, color.g, color.b}) out_.number(level / 255.0, 6);
    out_.word(pen == Pen::fill ? "rg" : "RG");
    if (color.a == 255) return shape();
    out_.word("q");
    set_transparency(color.a / 255.0, Blend::normal);
    shape();
    out_.word("Q");
  }

  PageColors colors_;
  PdfLibrary& library_;
  GlyphLog* glyphs_;
  bool live_text_;
  bool has_patterns_ = false;
  PdfContent out_;
};

bool blends(const scene::Items& items) {
  return std::ranges::any_of(items, [](const scene::Item& item) {
    const auto* group = std::get_if<scene::Group>(&item.content);
    return group != nullptr && (group->blend != Blend::normal || blends(group->children));
  });
}

}  // namespace

PaintedFace paint_pdf_face(const scene::Face& face, double bleed, PageColors colors, PdfLibrary& library,
                           GlyphLog* glyphs) {
  const Box all = kToPoints.bounds(Box::of(face.size).grown(bleed)).rounded_out();
  PdfPainter painter(colors, library, glyphs);
  const bool shaped = face.cut && face.cut->is_shaped();
  // Blend modes need something beneath them; a PDF's paper is not white but empty.
  if (face.white_ground && blends(face.items)) {
    // The corners of a shape's box may lie over its neighbours.
    const Outline ground = shaped ? face.cut->grown(bleed).transformed(kToPoints) : Outline::rectangle(all);
    painter.paint(scene::Item(scene::Fill{ground, kWhite}), {}, all);
  }
  for (const scene::Item& item : face.items) {
    // A shape's made bleed lies beneath the rest. It is long, and the same on most pieces of a deck.
    if (shaped && bleed > 0 && &item == face.items.data() && face.items.size() > 1) {
      painter.paint_as_form(item, kToPoints, all);
    } else {
      painter.paint(item, kToPoints, all);
    }
  }
  PaintedFace painted{face.size, painter.take()};
  if (painter.has_patterns() || painted.content.text.size() > kLongestInlineFace) {
    const PdfRef form = library.form(FormKind::plain, all, std::exchange(painted.content, {}));
    painted.content.name(PdfUse::object, form).word("Do");
  }
  return painted;
}

PdfContent paint_page(const Page& page, PageColors colors, PdfLibrary& library) {
  const Box all = kToPoints.bounds(Box::of(page.size));
  PdfContent content;
  content.matrix({1, 0, 0, -1, 0, all.height}).word("cm");
  for (const auto& [face, to_page, shown, within] : page.faces) {
    content.word("q").matrix(kToPoints * to_page * kToPoints.inverse()).word("cm");
    if (!within.empty()) content.clip(within.transformed(kToPoints));
    content.clip(Outline::rectangle(kToPoints.bounds(shown))).append(face->content).text += "Q\n";
  }
  PdfPainter painter(colors, library);
  painter.paint(page.marks, kToPoints, all);
  return std::move(content.append(painter.take()));
}

}  // namespace cardlathe::pdf
