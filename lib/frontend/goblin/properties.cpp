#include "frontend/goblin/properties.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/goblin/limits.h"

namespace cardlathe::goblin {
namespace {

using Takes = Property::Takes;

constexpr ShapeSet kTexts = kTextLine | kTextBox;
constexpr ShapeSet kFigures = kRectangle | kEllipse | kPolygon | kPath;
constexpr ShapeSet kBoxes = kRectangle | kTextBox | kPictures | kEllipse | kPolygon | kGroup;
constexpr ShapeSet kOutlined = kEveryShape & ~kQr;

void assign(double& field, const Value& value) { field = value.number; }
void assign(std::optional<double>& field, const Value& value) { field = value.number; }
void assign(int& field, const Value& value) { field = static_cast<int>(value.number); }
void assign(bool& field, const Value& value) { field = value.truth(); }
void assign(std::string& field, const Value& value) { field = value.text; }
void assign(Color& field, const Value& value) { field = value.color; }
void assign(ir::Paint& field, const Value& value) {
  value.paint != nullptr ? field = *value.paint : field = value.color;
}
void assign(ir::Length& field, const Value& value) {
  field = value.text == "auto" ? ir::Length::automatic() : ir::Length{value.number};
}
template <class Word>
  requires std::is_enum_v<Word>
void assign(Word& field, const Value& value) {
  field = *from_word<Word>(value.text);
}

// Sets the member of that name in whichever shape the node is.
#define SHAPE(member)                                                                           \
  [](Draft& draft, const Value& value) {                                                        \
    std::visit(                                                                                 \
        [&](auto& shape) {                                                                      \
          if constexpr (requires { assign(shape.member, value); }) assign(shape.member, value); \
        },                                                                                      \
        draft.node.shape);                                                                      \
  }
#define DRAFT(member) [](Draft& draft, const Value& value) { assign(draft.member, value); }

template <Pending Draft::* Member>
void later(Draft& draft, const Value& value) {
  draft.*Member = {draft.current, value.text, value.number};
}

void set_x(Draft& draft, const Value& value) {
  draft.node.x = value.number;
  draft.middle = value.text == "middle";
}

void set_hanging(Draft& draft, const Value& value) { draft.hanging = value.truth(); }

void set_shadow(Draft& draft, const Value& value) { draft.node.shadow = ir::Shadow{value.color}; }

template <double ir::Shadow::* Member>
void set_in_shadow(Draft& draft, const Value& value) {
  if (draft.node.shadow) *draft.node.shadow.*Member = value.number;
}

template <class Word>
constexpr auto kWords = words_of(Word{});
constexpr auto kOverflows = words("clip", "shrink");
// The checker reads `center` as `middle`.
constexpr auto kAlignments = words("start", "middle", "center", "end");
constexpr auto kPlacements = words("start", "middle", "center", "end", "between");
constexpr auto kLineAlignments = words("start", "end", "left", "middle", "center", "right");
constexpr auto kBoxAlignments = words("start", "end", "left", "middle", "center", "right", "justify");
constexpr auto kVerticalAlignments = words("top", "middle", "center", "bottom");
constexpr auto kSides = words("front", "back");
constexpr auto kMasks = words("none", "circle", "rounded");

constexpr Range kShare{0, 1};
constexpr Range kNotNegative{0};
constexpr Range kFactor{0.01, 100};

template <class T>
ir::Shape make() {
  return T();
}

template <class T>
ir::Shape make_text() {
  T text;
  text.align = ir::Align::start;
  return text;
}

ir::Shape make_card_face() { return ir::Group{ir::Length::automatic(), ir::Length::automatic()}; }

template <ir::Direction Direction>
ir::Shape make_flow() {
  return ir::Group{
      .width = ir::Length::automatic(), .height = ir::Length::automatic(), .flow = ir::Flow{Direction}};
}

// clang-format off
constexpr Shape kShapes[] = {
    {"Rectangle", kRectangle, make<ir::Rect>, "A box"},
    {"Text", kTextLine, make_text<ir::Text>, "One line of text, which never wraps"},
    {"TextBox", kTextBox, make_text<ir::TextBox>, "Text that wraps within a box"},
    {"Icon", kIcon, make<ir::Icon>, "A built-in icon, or one from an icon set"},
    {"Image", kImage, make<ir::Image>, "A PNG, JPEG, WebP, GIF, TIFF, AVIF or SVG picture"},
    {"Svg", kSvg, make<ir::Image>, "An SVG picture that is written in the source or in a cell"},
    {"CardFace", kCardFace, make_card_face, "A card of any deck, at its true size or scaled to fit its box"},
    {"Qr", kQr, make<ir::Qr>, "A QR code"},
    {"Ellipse", kEllipse, make<ir::Ellipse>, "An ellipse that fills its box"},
    {"Polygon", kPolygon, make<ir::Polygon>, "A polygon or a star. Its corners lie on the ellipse that fills its box, the first at the top"},
    {"Line", kLine, make<ir::Line>, "A straight line"},
    {"Path", kPath, make<ir::PathShape>, "An outline from SVG path data"},
    {"Group", kGroup, make<ir::Group>, "Holds nodes, which measure from its top left"},
    {"Row", kRow, make_flow<ir::Direction::row>, "A Group that puts its items side by side"},
    {"Column", kColumn, make_flow<ir::Direction::column>, "A Group that puts its items one beneath the other"},
    {"Grid", kGrid, make_flow<ir::Direction::grid>, "A Group that fills cells of one size, row by row"},
};

constexpr Property kProperties[] = {
    {"x", kEveryShape, kEveryShape, Takes::number, set_x, "", "Where the pivot lies across. On Text and Icon, `middle` centres the line", Axis::x},
    {"y", kEveryShape, kEveryShape, Takes::number, DRAFT(node.y), "", "Where the pivot lies down", Axis::y},
    {"width", kBoxes | kFlows | kPath | kTextLine | kCardFace, kBoxes, Takes::number, SHAPE(width), "", "The width of the box. A wider Text is condensed, then shrunk", Axis::x, kPictures | kFlows | kCardFace},
    {"height", kBoxes | kFlows | kPath | kCardFace, kBoxes, Takes::number, SHAPE(height), "", "The height of the box", Axis::y, kPictures | kTextBox | kFlows | kCardFace},
    {"x2", kLine, kLine, Takes::number, SHAPE(x2), "", "Where the line ends across", Axis::x},
    {"y2", kLine, kLine, Takes::number, SHAPE(y2), "", "Where the line ends down", Axis::y},
    {.name = "sides", .on = kPolygon, .required = kPolygon, .apply = SHAPE(sides), .doc = "Or the points of a star", .range = {ir::kMinPolygonSides, ir::kMaxPolygonSides, true}},
    {.name = "inner", .on = kPolygon, .apply = SHAPE(inner), .doc = "Makes a star, whose inner corners lie at this share of the radius", .range = kNotNegative},
    {"size", kTexts | kIcon | kQr, kTexts | kIcon | kQr, Takes::number, SHAPE(size), "", "The em of text or an icon; the side of a QR code", Axis::x},
    {"text", kTexts, kTexts, Takes::marked_text, later<&Draft::text>, "", "The words, with any markers"},
    {"code", kIcon, kIcon, Takes::icon_code, later<&Draft::code>, "", "A built-in code such as `HEARTS`, or `set:name`"},
    {"src", kImage, kImage, Takes::picture, later<&Draft::src>, "", "`asset:NAME`, or a path"},
    {"data", kQr, kQr, Takes::text, SHAPE(data), "", "What the code says"},
    {"data", kSvg, kSvg, Takes::svg, later<&Draft::svg>, "", "The whole `<svg>` element"},
    {"deck", kCardFace, kCardFace, Takes::deck, later<&Draft::deck>, "", "The Card block whose card it draws"},
    {"row", kCardFace, 0, Takes::row, later<&Draft::row>, "", "Draws the first card of this row"},
    {.name = "card", .on = kCardFace, .apply = later<&Draft::card>, .doc = "Draws the card with this number, in place of `row`", .range = {1, kMaxCards, true}},
    {.name = "side", .on = kCardFace, .takes = Takes::word, .apply = later<&Draft::side>, .fallback = "front", .doc = "Which face it draws", .words = kSides},
    {"d", kPath, kPath, Takes::path_data, later<&Draft::path>, "", "SVG path data, in units from `x` and `y`"},
    {"color", kFigures | kContainers, kFigures, Takes::paint, SHAPE(color), "none", "The fill. A shape with a `stroke` may leave it out"},
    {"color", kTexts | kIcon, 0, Takes::paint, SHAPE(color), "black", "The fill of the letters"},
    {"color", kPictures, 0, Takes::color, SHAPE(color), "white", "Tints the picture"},
    {.name = "tint", .on = kPictures, .takes = Takes::word, .apply = SHAPE(tint), .fallback = "multiply", .doc = "Which parts take `color`: the white ones, the mid greys, all, or an SVG's `currentColor`", .words = kWords<ir::TintMode>},
    {"color", kQr, 0, Takes::color, SHAPE(color), "black", "The dark modules"},
    {"background", kQr, 0, Takes::color, SHAPE(background), "white", "The light modules and the quiet zone"},
    {.name = "level", .on = kQr, .takes = Takes::word, .apply = SHAPE(level), .fallback = "m", .doc = "Error correction", .words = kWords<ir::QrLevel>},
    {"pivot", kEveryShape & ~kLine, 0, Takes::pivot, DRAFT(node.pivot), "top_left", "The point of the box that `x` and `y` place, and that it turns about", Axis::none, 0, kWords<ir::Pivot>},
    {"rotate", kEveryShape, 0, Takes::number, DRAFT(node.rotate), "0", "Degrees clockwise"},
    {"radius", kRectangle | kImage | kContainers | kCardFace, 0, Takes::number, SHAPE(radius), "0", "Rounds the corners, by at most half the shorter side", Axis::x},
    {"stroke", kOutlined, kLine, Takes::paint, SHAPE(stroke.paint), "none", "The outline; on text it lies behind the fill"},
    {.name = "stroke_width", .on = kOutlined, .apply = SHAPE(stroke.width), .fallback = "0.1", .doc = "Centred on the outline", .range = kNotNegative},
    {.name = "dash", .on = kOutlined, .apply = SHAPE(stroke.dash), .fallback = "0", .doc = "The length of each dash and gap", .range = kNotNegative},
    {"shadow", kEveryShape, 0, Takes::color, set_shadow, "", "The colour of a shadow beneath the node"},
    {"shadow_x", kEveryShape, 0, Takes::number, set_in_shadow<&ir::Shadow::x>, "0.1", "How far right the shadow falls"},
    {"shadow_y", kEveryShape, 0, Takes::number, set_in_shadow<&ir::Shadow::y>, "0.1", "How far down the shadow falls"},
    {.name = "shadow_blur", .on = kEveryShape, .apply = set_in_shadow<&ir::Shadow::blur>, .fallback = "0", .doc = "Twice the blur's standard deviation", .range = kNotNegative},
    {.name = "opacity", .on = kEveryShape, .apply = DRAFT(node.opacity), .fallback = "1", .doc = "Of the node together with its shadow", .range = kShare},
    {.name = "blend", .on = kEveryShape, .takes = Takes::word, .apply = DRAFT(node.blend), .fallback = "normal", .doc = "How it mixes with what lies beneath", .words = kWords<ir::Blend>},
    {"bleed", kRectangle | kPictures, 0, Takes::boolean, DRAFT(bleed), "false", "Moves each edge that lies on the trim out by `bleed_mm`"},
    {"font", kTexts, 0, Takes::font, later<&Draft::font>, "geist", "A bundled or declared font, or `\"font:Name\"` for a file in the assets folder"},
    {"markup", kTexts, 0, Takes::boolean, DRAFT(markup), "false", "Reads `**bold**`, `*italic*`, tags such as `<b>` and `<u>`, `{size:F}`, `{font:Name}` and `{br}`"},
    {.name = "min_size", .on = kTexts, .apply = SHAPE(min_size), .doc = "Text that does not fit shrinks in steps of 1%, down to this", .axis = Axis::x, .range = kNotNegative},
    {.name = "squeeze", .on = kTextLine, .apply = SHAPE(squeeze), .fallback = "1", .doc = "How far a line that is wider than `width` may be condensed", .range = {0.01, 1}},
    {.name = "letter_spacing", .on = kTexts, .takes = Takes::ems, .apply = SHAPE(letter_spacing), .fallback = "0", .doc = "After each letter of a line but the last, times `size`", .range = {-1, 100}},
    {"along", kTextLine, 0, Takes::path_data, later<&Draft::path>, "", "SVG path data, in units from `x` and `y`, that the baseline follows"},
    {.name = "align", .on = kTextBox, .takes = Takes::word, .apply = SHAPE(align), .fallback = "start", .doc = "Places each line in the width. Right-to-left text starts on the right", .words = kBoxAlignments},
    {.name = "align", .on = kTextLine, .takes = Takes::word, .apply = SHAPE(align), .fallback = "start", .doc = "Places the line on the path of `along`", .words = kLineAlignments},
    {.name = "valign", .on = kTexts, .takes = Takes::word, .apply = SHAPE(valign), .fallback = "top", .doc = "`middle` centres from the first capitals to the last baseline; `bottom` rests on the descenders", .words = kVerticalAlignments},
    {"line_height", kTextBox, 0, Takes::positive_literal, SHAPE(line_height), "1.3", "The distance between baselines, times `size`"},
    {.name = "paragraph_gap", .on = kTextBox, .takes = Takes::ems, .apply = SHAPE(paragraph_gap), .fallback = "0", .doc = "Added at each line end that the text holds, times `size`", .range = {0, 100}},
    {"hanging", kTextBox, 0, Takes::boolean, set_hanging, "", "The lines after a bullet or a number start under its words. Without it, as `markup`"},
    {.name = "overflow", .on = kTextBox, .takes = Takes::word, .apply = SHAPE(overflow), .doc = "`shrink` tries down to 60% of `size`. Lost lines are an error unless this says `clip`", .words = kOverflows},
    {"hyphenate", kTextBox, 0, Takes::text, later<&Draft::hyphenate>, "", "The path of a libhyphen pattern file; empty for none"},
    {.name = "style", .on = kIcon, .takes = Takes::word, .apply = SHAPE(style), .fallback = "flat_dark", .doc = "The look of a built-in icon", .words = kWords<ir::IconStyle>},
    {.name = "fit", .on = kPictures, .takes = Takes::word, .apply = SHAPE(fit), .fallback = "contain", .doc = "How the picture meets its box", .words = kWords<ir::Fit>},
    {.name = "scaling", .on = kImage, .takes = Takes::word, .apply = SHAPE(scaling), .fallback = "smooth", .doc = "`pixel` keeps pixel art sharp; `blurred` keeps only the broad colours", .words = kWords<ir::Scaling>},
    {.name = "zoom", .on = kImage, .apply = SHAPE(zoom), .fallback = "1", .doc = "Times the scale that `fit` gives", .range = kFactor},
    {.name = "focus_x", .on = kImage, .apply = SHAPE(focus_x), .fallback = "0.5", .doc = "The point across the picture to keep nearest the centre", .range = kShare},
    {.name = "focus_y", .on = kImage, .apply = SHAPE(focus_y), .fallback = "0.5", .doc = "The point down the picture to keep nearest the centre", .range = kShare},
    {.name = "mask", .on = kImage, .takes = Takes::mask, .apply = SHAPE(mask), .fallback = "none", .doc = "Clips the picture; also `\"icon:CODE\"`", .words = kMasks},
    {"mask_radius", kImage, 0, Takes::number, SHAPE(mask_radius), "", "The corners of a `rounded` mask", Axis::x},
    {"placeholder", kImage, 0, Takes::picture, later<&Draft::placeholder>, "", "Drawn, with a warning, when `src` is missing"},
    {"clip", kContainers, 0, Takes::boolean, SHAPE(clip), "false", "Cuts the children to the box"},
    {.name = "flip", .on = kContainers, .takes = Takes::word, .apply = SHAPE(flip), .fallback = "none", .doc = "Mirrors the children within the box", .words = kWords<ir::Flip>},
    {"scale", kContainers, 0, Takes::number, SHAPE(scale), "1", "About the pivot, before `rotate`"},
    {"gap", kFlows, 0, Takes::number, SHAPE(flow->gap), "0", "Between items"},
    {"padding", kFlows, 0, Takes::number, SHAPE(flow->padding), "0", "Between the box and its items"},
    {.name = "justify", .on = kFlows, .takes = Takes::word, .apply = SHAPE(flow->justify), .fallback = "start", .doc = "Places the items along the flow, or a Grid's columns in its width", .words = kPlacements},
    {.name = "align", .on = kFlows, .takes = Takes::word, .apply = SHAPE(flow->align), .fallback = "start", .doc = "Places each item across the flow, or in its cell", .words = kAlignments},
    {.name = "columns", .on = kGrid, .required = kGrid, .apply = SHAPE(flow->columns), .doc = "Cells in a row", .range = {1, kMaxNodes, true}},
    {kUseWord, kEveryShape, 0, Takes::style, nullptr, "", "Takes from a Style the properties that are not written here"},
};
// clang-format on

#undef SHAPE
#undef DRAFT

}  // namespace

std::string Range::describe() const {
  const char* noun = whole ? "a whole number" : "a number";
  if (std::isinf(max)) return fmt::format("{} of at least {}", noun, number_text(min));
  return fmt::format("{} from {} to {}", noun, number_text(min), number_text(max));
}

std::span<const Shape> shapes() { return kShapes; }

std::vector<std::string_view> shape_names() {
  std::vector<std::string_view> names;
  for (const Shape& shape : kShapes) names.push_back(shape.name);
  return names;
}

const Shape* find_shape(std::string_view name) {
  const auto* found = std::ranges::find(kShapes, name, &Shape::name);
  return found == std::end(kShapes) ? nullptr : found;
}

std::span<const Property> properties() { return kProperties; }

const Property* find_property(std::string_view name, ShapeSet shape) {
  const auto* found = std::ranges::find_if(
      kProperties, [&](const Property& row) { return row.name == name && (row.on & shape) != 0; });
  return found == std::end(kProperties) ? nullptr : found;
}

std::optional<ir::Pivot> parse_pivot(std::string_view word) {
  if (word == "center") return ir::Pivot::center_center;
  if (word == "left") return ir::Pivot::top_left;
  if (word == "middle") return ir::Pivot::top_center;
  if (word == "right") return ir::Pivot::top_right;
  if (const auto pivot = from_word<ir::Pivot>(word)) return pivot;
  const std::vector<std::string_view> halves = split(word, "_");
  return halves.size() == 2 ? from_word<ir::Pivot>(fmt::format("{}_{}", halves[1], halves[0])) : std::nullopt;
}

}  // namespace cardlathe::goblin
