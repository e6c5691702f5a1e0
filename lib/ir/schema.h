// The keys of the IR, declared once for the writer, the reader and the face hash.
//
// `keys(visit, object)` calls `visit(key, member)` for each member that is always written and must be read,
// and `visit(key, member, default)` for each that is left out at its default.
#pragma once

#include <concepts>

#include "ir/blank_face.h"
#include "ir/deck.h"

namespace cardlathe::inline base {
constexpr auto words_of(Severity) { return words("warning", "error", "fatal"); }
}  // namespace cardlathe::inline base

namespace cardlathe::ir {

// `T` or `const T`.
template <class Given, class T>
concept Is = std::same_as<std::remove_const_t<Given>, T>;

// In the order of Shape's alternatives.
constexpr auto kShapeKinds =
    words("rect", "text", "textbox", "icon", "image", "qr", "path", "group", "ellipse", "polygon", "line");
static_assert(kShapeKinds.size() == std::variant_size_v<Shape>);

constexpr auto words_of(TextSpan::Kind) { return words("text", "icon", "asset"); }

// Stands for the value that a member has when it is value-initialised: null, absent, empty, 0 or false.
struct Empty {};
constexpr Empty kEmpty;

// The picture of an Image or a span is the resource named like its source, unless a `resource` key names
// another.
template <class Ref>
struct PictureLink {
  Ref& picture;
  std::string_view prefix;
  const std::string& name;
};

void keys(auto& visit, Is<Place> auto& place) {
  visit("file", place.file, kEmpty);
  visit("line", place.line, kEmpty);
  visit("column", place.column, kEmpty);
  visit("end_line", place.end_line, kEmpty);
  visit("end_column", place.end_column, kEmpty);
  visit("excerpt", place.excerpt, kEmpty);
  visit("excerpt_column", place.excerpt_column, 1);
}

void keys(auto& visit, Is<Label> auto& label) {
  visit("message", label.text);
  keys(visit, label.place);
}

void keys(auto& visit, Is<Diagnostic> auto& diagnostic) {
  visit("code", diagnostic.code);
  visit("severity", diagnostic.severity);
  visit("message", diagnostic.message);
  keys(visit, diagnostic.place);
  visit("row", diagnostic.row, kEmpty);
  visit("field", diagnostic.field, kEmpty);
  visit("hint", diagnostic.hint, kEmpty);
  visit("labels", diagnostic.labels, kEmpty);
}

void keys(auto& visit, Is<FontFile> auto& file) {
  visit("resource", file.resource);
  visit("weight", file.weight, 400);
  visit("italic", file.italic, kEmpty);
  visit("face", file.face, kEmpty);
}

// Without its id, which is no part of a face's hash.
void keys(auto& visit, Is<FontFamily> auto& font) {
  visit("files", font.files);
  visit("features", font.features, kEmpty);
  visit("fallback", font.fallback, kEmpty);
  visit("weight", font.weight, kEmpty);
}

void keys(auto& visit, Is<GradientStop> auto& stop) {
  visit("offset", stop.offset);
  visit("color", stop.color);
}

void keys(auto& visit, Is<Gradient> auto& gradient) {
  visit("gradient", gradient.kind);
  visit("angle", gradient.angle, kEmpty);
  visit("from", gradient.from, Point{0, 0});
  visit("to", gradient.to, Point{1, 0});
  visit("stops", gradient.stops);
}

void keys(auto& visit, Is<Stroke> auto& stroke) {
  visit("stroke", stroke.paint, kEmpty);
  visit("stroke_width", stroke.width, 0.1);
  visit("dash", stroke.dash, kEmpty);
}

void keys(auto& visit, Is<Shadow> auto& shadow) {
  visit("color", shadow.color);
  visit("x", shadow.x, 0.1);
  visit("y", shadow.y, 0.1);
  visit("blur", shadow.blur, kEmpty);
}

void keys(auto& visit, Is<InlineSlot> auto& slot) {
  visit("side", slot.side, 1.0);
  visit("gap", slot.gap, kEmpty);
  visit("drop", slot.drop, kEmpty);
  visit("glued", slot.glued, kEmpty);
}

void keys(auto& visit, Is<TextSpan> auto& span) {
  visit(word_of(span.kind), span.content);
  visit("color", span.color, kEmpty);
  visit("font", span.font, kEmpty);
  visit("weight", span.weight, kEmpty);
  visit("italic", span.italic, kEmpty);
  visit("features", span.features, kEmpty);
  visit("scale", span.scale, 1.0);
  visit("squeeze", span.squeeze, 1.0);
  visit("underline", span.underline, kEmpty);
  visit("strike", span.strike, kEmpty);
  if (span.kind == TextSpan::Kind::text) return;
  keys(visit, span.slot);
  if (span.kind == TextSpan::Kind::icon) return;
  visit.link(
      PictureLink<std::remove_reference_t<decltype((span.picture))>>{span.picture, "asset:", span.content});
  visit("tint", span.tint, kEmpty);
  visit("scaling", span.scaling, kEmpty);
}

void styled_text_keys(auto& visit, auto& text) {
  visit("size", text.size);
  visit("spans", text.spans);
  visit("color", text.color, Paint(kBlack));
  keys(visit, text.stroke);
  visit("font", text.font, kEmpty);
  visit("weight", text.weight, kEmpty);
  visit("italic", text.italic, kEmpty);
  visit("features", text.features, kEmpty);
  visit("language", text.language, kEmpty);
  visit("ascent", text.ascent, kEmpty);
  visit("min_size", text.min_size, kEmpty);
  visit("checked", text.checked, kEmpty);
  visit("letter_spacing", text.letter_spacing, kEmpty);
}

void keys(auto& visit, Is<Rect> auto& rect) {
  visit("width", rect.width);
  visit("height", rect.height);
  visit("color", rect.color, kEmpty);
  visit("radius", rect.radius, kEmpty);
  keys(visit, rect.stroke);
}

void keys(auto& visit, Is<Text> auto& text) {
  styled_text_keys(visit, text);
  visit("width", text.width, kEmpty);
  visit("squeeze", text.squeeze, 1.0);
  visit("along", text.along, kEmpty);
  visit("align", text.align, kEmpty);
  visit("valign", text.valign, kEmpty);
}

void keys(auto& visit, Is<TextBox> auto& box) {
  visit("width", box.width);
  visit("height", box.height);
  styled_text_keys(visit, box);
  visit("align", box.align, kEmpty);
  visit("valign", box.valign, kEmpty);
  visit("line_height", box.line_height, 1.3);
  visit("overflow", box.overflow, kEmpty);
  visit("hyphenate", box.hyphenate, kEmpty);
  visit("trim", box.trim, kEmpty);
  visit("paragraph_gap", box.paragraph_gap, kEmpty);
  visit("hanging", box.hanging, kEmpty);
}

void keys(auto& visit, Is<Icon> auto& icon) {
  visit("size", icon.size);
  visit("code", icon.code);
  visit("style", icon.style, kEmpty);
  visit("color", icon.color, Paint(kBlack));
  keys(visit, icon.stroke);
}

void keys(auto& visit, Is<Image> auto& image) {
  visit("width", image.width);
  visit("height", image.height);
  visit("src", image.src);
  visit.link(PictureLink<std::remove_reference_t<decltype((image.picture))>>{image.picture, "", image.src});
  visit("fit", image.fit, kEmpty);
  visit("crop", image.crop, Box{0, 0, 1, 1});
  visit("zoom", image.zoom, 1.0);
  visit("focus_x", image.focus_x, 0.5);
  visit("focus_y", image.focus_y, 0.5);
  visit("color", image.color, kWhite);
  visit("tint", image.tint, kEmpty);
  visit("scaling", image.scaling, kEmpty);
  visit("mask", image.mask, "none");
  visit("mask_radius", image.mask_radius, kEmpty);
  visit("radius", image.radius, kEmpty);
  keys(visit, image.stroke);
}

void keys(auto& visit, Is<Qr> auto& qr) {
  visit("size", qr.size);
  visit("data", qr.data);
  visit("level", qr.level, QrLevel::m);
  visit("color", qr.color, kBlack);
  visit("background", qr.background, kWhite);
}

void keys(auto& visit, Is<PathShape> auto& path) {
  visit("d", path.d);
  visit("width", path.width, kEmpty);
  visit("height", path.height, kEmpty);
  visit("fill_rule", path.fill_rule, kEmpty);
  visit("color", path.color, kEmpty);
  keys(visit, path.stroke);
}

void keys(auto& visit, Is<Ellipse> auto& ellipse) {
  visit("width", ellipse.width);
  visit("height", ellipse.height);
  visit("color", ellipse.color, kEmpty);
  keys(visit, ellipse.stroke);
}

void keys(auto& visit, Is<Polygon> auto& polygon) {
  visit("width", polygon.width);
  visit("height", polygon.height);
  visit("sides", polygon.sides);
  visit("inner", polygon.inner, kEmpty);
  visit("color", polygon.color, kEmpty);
  keys(visit, polygon.stroke);
}

void keys(auto& visit, Is<Line> auto& line) {
  visit("x2", line.x2);
  visit("y2", line.y2);
  keys(visit, line.stroke);
}

void keys(auto& visit, Is<Flow> auto& flow) {
  visit("direction", flow.direction);
  visit("gap", flow.gap, kEmpty);
  visit("padding", flow.padding, kEmpty);
  visit("justify", flow.justify, kEmpty);
  visit("align", flow.align, kEmpty);
  visit("columns", flow.columns, 1);
}

void keys(auto& visit, Is<Group> auto& group) {
  visit("width", group.width, kEmpty);
  visit("height", group.height, kEmpty);
  visit("x_units", group.x_units, kEmpty);
  visit("y_units", group.y_units, kEmpty);
  visit("transform", group.transform, kEmpty);
  visit("flip", group.flip, kEmpty);
  visit("scale", group.scale, 1.0);
  visit("radius", group.radius, kEmpty);
  visit("color", group.color, kEmpty);
  keys(visit, group.stroke);
  visit("clip", group.clip, kEmpty);
  visit("clip_path", group.clip_path, kEmpty);
  visit("flow", group.flow, kEmpty);
  visit("mask", group.mask, kEmpty);
  visit("children", group.children, kEmpty);
}

// After `kind`.
void keys(auto& visit, Is<Node> auto& node) {
  visit("x", node.x);
  visit("y", node.y);
  std::visit([&](auto& shape) { keys(visit, shape); }, node.shape);
  visit("pivot", node.pivot, kEmpty);
  visit("rotate", node.rotate, kEmpty);
  visit("opacity", node.opacity, 1.0);
  visit("blend", node.blend, kEmpty);
  visit("shadow", node.shadow, kEmpty);
  visit("role", node.role, kEmpty);
  visit("snap", node.snap, kEmpty);
  visit("fill", node.fill, kEmpty);
  visit("shares", node.shares, Box{});
  visit("at", node.origin, kEmpty);
}

void keys(auto& visit, Is<IconFont> auto& font) {
  visit("style", font.style);
  visit("resource", font.resource);
}

void keys(auto& visit, Is<Stock> auto& stock) {
  visit("width_mm", stock.width_mm);
  visit("height_mm", stock.height_mm);
  visit("x_units", stock.x_units);
  visit("y_units", stock.y_units);
  visit("ground", stock.ground, kEmpty);
  visit("radius_mm", stock.radius_mm, kEmpty);
  visit("bleed_mm", stock.bleed_mm, kEmpty);
  visit("safe_mm", stock.safe_mm, kEmpty);
  visit("icon_fonts", stock.icon_fonts, kEmpty);
  visit("screen_radius_mm", stock.screen_radius_mm, kEmpty);
  visit("shape", stock.shape, kEmpty);
  visit("shape_path", stock.shape_path, kEmpty);
  visit("folds", stock.folds, kEmpty);
  visit("piece", stock.piece, kEmpty);
}

void keys(auto& visit, Is<Column> auto& column) {
  visit("name", column.name);
  visit("number", column.number, kEmpty);
}

void keys(auto& visit, Is<Project> auto& project) {
  visit("title", project.title, kEmpty);
  visit("source", project.source, kEmpty);
  visit("filtered", project.filtered, kEmpty);
  visit("folder", project.folder, kEmpty);
  visit("columns", project.columns, kEmpty);
}

void keys(auto& visit, Is<Deck> auto& deck) {
  visit("name", deck.name);
  keys(visit, deck.stock);
  visit("columns", deck.columns, kEmpty);
  visit("shared_back", deck.shared_back, kEmpty);
}

// After `deck`, and before the errors.
void keys(auto& visit, Is<Card> auto& card) {
  visit("row", card.row);
  visit("copy", card.copy);
  visit("number", card.number);
  visit("stem", card.stem, kEmpty);
  visit("name", card.name, kEmpty);
  visit("title", card.title, kEmpty);
  visit("description", card.description, kEmpty);
  visit("fields", card.fields, kEmpty);
  visit("stock", card.stock, kEmpty);
  visit("front", card.front, kEmpty);
  visit("back", card.back, kEmpty);
  // A reader takes a back that is not blank for the card's own, unless it is told otherwise.
  visit("own_back", card.own_back, !card.own_back && card.back && !is_blank(*card.back));
}

void keys(auto& visit, Is<End> auto& end) {
  visit("cards", end.cards);
  visit("errors", end.error_cards);
  visit("inputs", end.inputs, kEmpty);
  visit("all_cards", end.all_cards, kEmpty);
}

}  // namespace cardlathe::ir
