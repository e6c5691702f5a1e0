#include "drawing/assets/glyph_run.h"
#include "drawing/icons/icons.h"
#include "drawing/layout/shapes.h"
#include "drawing/layout/text_problems.h"
#include "drawing/scene/opacity.h"
#include "drawing/text/bend.h"
#include "drawing/text/hyphenation.h"
#include "drawing/text/place.h"
#include "drawing/text/unicode.h"

namespace cardlathe::layout {
namespace {

// Letters that are drawn some other way stay text, for a search to find.
constexpr Color kUnseen = Color::rgb(0, 0);

// A suit that is typed without the emoji selector takes the text's colour, even from the emoji font.
bool is_plain_suit(const scene::GlyphRun& run, unsigned glyph) {
  const auto is_glyph = [&](char32_t suit) { return run.font->glyph_of(suit) == glyph; };
  return std::ranges::any_of(text::kSuits, is_glyph) && run.text.find("\uFE0F") == std::string::npos;
}

// Strokes are collected apart, since every one lies behind every fill.
class TextDrawer {
 public:
  TextDrawer(const ir::StyledText& styled, const Box& box, const Context& context)
      : styled_(styled),
        box_(box),
        context_(context),
        stroked_(resolve(styled.stroke.paint, box_).has_value()) {}

  Drawing draw(text::PlacedText placed) {
    for (text::PlacedRun& run : placed.runs) add_run(run);
    for (const text::PlacedSlot& slot : placed.slots) {
      slot.span->kind == ir::TextSpan::Kind::icon ? add_icon(slot) : add_picture(slot);
    }
    for (text::PlacedRule& rule : placed.rules) add_outline(std::move(rule.outline), paint_of(*rule.span));
    Drawing drawing{box_.size()};
    add_stroke(drawing.items, std::move(outlines_), styled_.stroke, box_);
    // A front end that checks its text for overflow does not know the shop's safe zone.
    if (!styled_.checked || context_.stock.safe_mm > 0)
      fills_.legible.push_back({scene::bounds_of(fills_.items), context_.node->origin, !styled_.checked});
    drawing.append(std::move(fills_));
    return drawing;
  }

 private:
  ir::Paint paint_of(const ir::TextSpan& span) const {
    return span.color ? ir::Paint(*span.color) : styled_.color;
  }

  void add_run(text::PlacedRun& placed) {
    scene::GlyphRun& run = placed.glyphs;
    const ir::Paint paint = paint_of(*placed.span);
    if (run.font->has_color_glyphs()) return add_color_glyphs(run, paint);
    if (stroked_) outlines_.append(assets::outline_of(run));
    std::optional<scene::Paint> resolved = resolve(paint, box_);
    if (!resolved && !stroked_) return;
    run.paint = std::move(resolved).value_or(kUnseen);
    if (placed.embolden > 0 && scene::is_opaque(run.paint)) {
      add_stroke(fills_.items, assets::outline_of(run), {paint, placed.embolden}, box_);
    } else if (placed.embolden > 0) {
      add_sheer_bold(assets::outline_of(run), placed.embolden, paint);
      run.paint = kUnseen;
    }
    fills_.items.emplace_back(std::move(run));
  }

  // The paint goes on once, or it would be darker where the rim overlaps the letters.
  void add_sheer_bold(const Outline& letters, double rim, const ir::Paint& paint) {
    scene::Group bold{.mask = scene::Items()};
    add_stroke(*bold.mask, letters, {kBlack, rim}, box_);
    add_fill(*bold.mask, letters, kBlack, box_);
    add_fill(bold.children, Outline::rectangle(letters.bounds().grown(4 * rim)), paint, box_);
    fills_.items.emplace_back(std::move(bold));
  }

  // A run has one paint, so each layer becomes a path.
  void add_color_glyphs(const scene::GlyphRun& run, const ir::Paint& paint) {
    for (const scene::Glyph& glyph : run.glyphs) {
      std::vector<assets::ColorLayer> layers = run.font->color_layers(glyph.id);
      if (layers.empty()) layers.push_back({glyph.id});
      if (is_plain_suit(run, glyph.id)) layers.front().color.reset();
      for (const assets::ColorLayer& layer : layers) {
        add_outline(
            run.font->outline(layer.glyph).transformed(Matrix::translate(glyph.at.x, glyph.at.y) * run.em),
            layer.color ? ir::Paint(*layer.color) : paint);
      }
    }
  }

  void add_outline(Outline outline, const ir::Paint& paint) {
    if (stroked_) outlines_.append(outline);
    add_fill(fills_.items, std::move(outline), paint, box_);
  }

  void add_icon(const text::PlacedSlot& slot) {
    const auto icon = choose_icon(slot.span->content, ir::IconStyle::flat_dark, context_);
    if (!icon)
      return context_.report(code::kMissingGlyph, Severity::error,
                             fmt::format("the icon `{}` has no drawing", slot.span->content));
    add_outline(icon->outline.transformed(slot.frame * Matrix::onto(slot.box) *
                                          Matrix::translate(0, icons::kIconAscent)),
                paint_of(*slot.span));
  }

  Color tint_of(const ir::TextSpan& span) const {
    if (span.color) return *span.color;
    if (span.tint == TintMode::multiply) return kWhite;
    if (const auto* color = std::get_if<Color>(&styled_.color)) return *color;
    const auto* gradient = std::get_if<ir::Gradient>(&styled_.color);
    return gradient != nullptr && !gradient->stops.empty() ? gradient->stops.front().color : kBlack;
  }

  void add_picture(const text::PlacedSlot& slot) {
    const ir::TextSpan& span = *slot.span;
    Drawing picture = layout::draw(ir::Image{.src = span.picture->id(),
                                             .picture = span.picture,
                                             .width = {1},
                                             .height = {1},
                                             .color = tint_of(span),
                                             .tint = span.tint,
                                             .scaling = span.scaling},
                                   context_);
    picture.wrap({.transform = slot.frame * Matrix::onto(slot.box)});
    fills_.append(std::move(picture));
  }

  const ir::StyledText& styled_;
  Box box_;
  const Context& context_;
  bool stroked_;
  Outline outlines_;
  Drawing fills_;
};

void hyphenate(text::ShapedText& shaped, const ir::ResourceRef& patterns, const Context& context) {
  const Status status = patterns ? text::hyphenate(shaped, *patterns) : Done();
  if (status) return;
  context.report(code::kBadPatterns, Severity::error,
                 fmt::format("cannot hyphenate with `{}`: {}", patterns->id(), status.error().message));
}

// `draw_fitted` places and draws what has been shaped and fitted.
template <class Node>
Drawing draw_text(const Node& node, text::Lines lines, const Context& context, auto draw_fitted) {
  if (!check_length(node, context)) return {};
  if (!(node.size > 0) && !node.spans.empty()) {
    context.report(code::kBadValue, Severity::warning,
                   fmt::format("text of size {:g} does not show", node.size));
  }
  text::ShapedText shaped = text::shape(node, lines);
  if constexpr (std::same_as<Node, ir::TextBox>) {
    hyphenate(shaped, node.hyphenate, context);
    if (node.hanging) text::hang_bullets(shaped);
  }
  const text::FittedText fitted = text::fit(shaped, node);
  report(node.checked ? text::FontProblems{.unreadable_fonts = shaped.problems.unreadable_fonts}
                      : shaped.problems,
         context);
  if (!node.checked) report_overflow(node, shaped, fitted, context);
  Drawing drawing = draw_fitted(shaped, fitted);
  if (node.size > 0) drawing.text_scale = fitted.size / node.size;
  return drawing;
}

template <class Node>
Drawing draw_straight(const Node& node, text::Lines lines, const Context& context) {
  return draw_text(node, lines, context, [&](const text::ShapedText& shaped, const text::FittedText& fitted) {
    return TextDrawer(node, Box::of(fitted.box), context).draw(text::place(shaped, fitted));
  });
}

// The path is the room that the line has. Its box is a point, so the path stays where it was written.
Drawing draw_along(ir::Text line, const text::Track& track, const Context& context) {
  line.width = std::min(line.width.value_or(track.length()), track.length());
  const auto draw_fitted = [&](const text::ShapedText& shaped, text::FittedText fitted) {
    fitted.box.width = track.length();
    fitted.align = line.align;
    const double depth =
        line.valign == ir::VerticalAlign::top ? shaped.ascent : static_cast<int>(line.valign) / 2.0;
    Drawing drawing =
        TextDrawer(line, line.along.bounds().grown(fitted.box.height), context)
            .draw(text::bend(text::place(shaped, fitted), track, {0, depth * fitted.box.height}));
    drawing.box = {};
    return drawing;
  };
  return draw_text(line, text::Lines::single, context, draw_fitted);
}

}  // namespace

Drawing draw(const ir::Text& text, const Context& context) {
  if (text.along.empty()) return draw_straight(text, text::Lines::single, context);
  if (const text::Track track(text.along); track.length() > 0) return draw_along(text, track, context);
  context.report(code::kBadValue, Severity::warning,
                 "the path of this text has no length, so it is drawn straight");
  return draw_straight(text, text::Lines::single, context);
}

Drawing draw(const ir::TextBox& box, const Context& context) {
  return draw_straight(box, text::Lines::wrapped, context);
}

Drawing draw(const ir::Icon& icon, const Context& context) {
  const auto glyph = choose_icon(icon.code, icon.style, context);
  if (!glyph) {
    return draw(ir::Text{{.spans = {{.content = icon.code}},
                          .size = icon.size,
                          .color = icon.color,
                          .stroke = icon.stroke,
                          .ascent = icons::kIconAscent}},
                context);
  }
  Drawing drawing{{glyph->advance * icon.size, icon.size}};
  if (!(icon.size > 0)) return drawing;
  const Outline outline = glyph->outline.transformed(Matrix::scale(icon.size, icon.size) *
                                                     Matrix::translate(0, icons::kIconAscent));
  add_stroke(drawing.items, outline, icon.stroke, Box::of(drawing.box));
  add_fill(drawing.items, outline, icon.color, Box::of(drawing.box));
  drawing.legible.push_back({scene::bounds_of(drawing.items), context.node->origin, false});
  return drawing;
}

}  // namespace cardlathe::layout
