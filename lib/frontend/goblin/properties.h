// Shapes and their properties. One row serves the checker, the evaluator, completion and the manual.
#pragma once

#include <limits>
#include <span>

#include "frontend/goblin/program.h"
#include "ir/card_sizes.h"

namespace cardlathe::goblin {

using ShapeSet = unsigned;
constexpr ShapeSet kRectangle = 1U << 0;
constexpr ShapeSet kTextLine = 1U << 1;
constexpr ShapeSet kTextBox = 1U << 2;
constexpr ShapeSet kIcon = 1U << 3;
constexpr ShapeSet kImage = 1U << 4;
constexpr ShapeSet kQr = 1U << 5;
constexpr ShapeSet kPath = 1U << 6;
constexpr ShapeSet kEllipse = 1U << 7;
constexpr ShapeSet kPolygon = 1U << 8;
constexpr ShapeSet kLine = 1U << 9;
constexpr ShapeSet kGroup = 1U << 10;
constexpr ShapeSet kRow = 1U << 11;
constexpr ShapeSet kColumn = 1U << 12;
constexpr ShapeSet kGrid = 1U << 13;
constexpr ShapeSet kSvg = 1U << 14;
constexpr ShapeSet kCardFace = 1U << 15;
constexpr ShapeSet kEveryShape = (1U << 16) - 1;
constexpr ShapeSet kPictures = kImage | kSvg;
constexpr ShapeSet kFlows = kRow | kColumn | kGrid;
constexpr ShapeSet kContainers = kGroup | kFlows;

struct Shape {
  std::string_view name;
  ShapeSet bit = 0;
  ir::Shape (*make)() = nullptr;
  std::string_view doc;

  bool is(ShapeSet set) const { return (bit & set) != 0; }
};

std::span<const Shape> shapes();
std::vector<std::string_view> shape_names();
const Shape* find_shape(std::string_view name);

// What some properties leave to be done once all are known.
struct Pending {
  const Assignment* from = nullptr;
  std::string_view text;
  double number = 0;

  explicit operator bool() const { return from != nullptr; }
};

// A node while its properties are being set.
struct Draft {
  ir::Node& node;
  const Assignment* current = nullptr;
  Pending text, font, code, src, svg, placeholder, path, hyphenate;
  Pending deck, row, card, side;  // Of a CardFace.
  bool middle = false;
  bool markup = false;
  bool bleed = false;
  std::optional<bool> hanging;
};

// The values that a Number property takes.
struct Range {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  bool whole = false;

  bool holds(double number) const {
    constexpr double kSlack = 1e-9;  // For arithmetic that lands a hair outside.
    return number >= min - kSlack && number <= max + kSlack && (!whole || number == std::floor(number));
  }
  std::string describe() const;
};

struct Property {
  enum class Takes {
    number,
    ems,
    positive_literal,
    boolean,
    color,
    paint,
    font,
    word,
    pivot,
    mask,
    text,
    marked_text,
    icon_code,
    picture,
    path_data,
    svg,
    deck,
    row,
    style  // Only the checker reads it.
  };

  std::string_view name;
  ShapeSet on = 0;
  ShapeSet required = 0;
  Takes takes = Takes::number;
  void (*apply)(Draft&, const Value&) = nullptr;
  std::string_view fallback;  // As the manual gives it.
  std::string_view doc;
  Axis axis = Axis::none;
  ShapeSet automatic = 0;  // Where it may be `auto`.
  std::span<const std::string_view> words;
  Range range;
};

// In the order in which they are evaluated. One name may have several rows, for different shapes.
std::span<const Property> properties();
const Property* find_property(std::string_view name, ShapeSet shape);

// Either word order, and the short forms.
std::optional<ir::Pivot> parse_pivot(std::string_view word);

constexpr std::string_view kMaskWord = "Mask";
constexpr std::string_view kUseWord = "use";
constexpr std::string_view kSheetEntries[] = {"file", "tab", "key"};

using ir::CardSize;
using ir::kCardSizes;
constexpr std::string_view kCardEntries[] = {
    "sheet",  "size",  "width_mm", "height_mm", "x_units",     "y_units",     "loop",  "count",
    "where",  "name",  "bleed_mm", "safe_mm",   "units",       "orientation", "shape", "radius_mm",
    "ground", "folds", "piece",    "title",     "description", "max_repeats"};
constexpr std::string_view kOrientations[] = {"portrait", "landscape"};
// The first four are indexed by bold + 2 * italic.
constexpr std::string_view kFontEntries[] = {"regular",  "bold",     "italic", "bold_italic",
                                             "features", "fallback", "weight"};
constexpr std::string_view kIconsEntries[] = {"from", "tint"};

}  // namespace cardlathe::goblin
