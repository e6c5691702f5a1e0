// The fixed text of a new project's source, as format strings, and its measures.
#pragma once

namespace cardlathe::scaffold {

// In millimetres, as the text below has them.
constexpr double kWidth = 56;
constexpr double kHeight = 81;
constexpr double kGap = 1;
constexpr double kHeaderHeight = 8;
constexpr double kTypeLineHeight = 4;
constexpr double kStatHeight = 7.5;
constexpr double kFooterHeight = 2.4;
constexpr double kPanelPadding = 2;
constexpr double kPanelWidth = kWidth - 2 * kPanelPadding;
constexpr double kDetailHeight = 5;
constexpr double kLeastArt = 14;
constexpr double kMostArt = 37;
constexpr double kLeastRules = 8;
constexpr double kRulesPoints = 9;

constexpr const char* kOpening = R"(# Render it with:  cardrender deck.goblin -o deck.pdf
# One unit is a millimetre. The cards are the rows of the sheet.

{enums}Sheet: Cards
{sheet}
Card: Deck
  sheet: Cards
  width_mm: 63
  height_mm: 88
  x_units: 63
  y_units: auto
  bleed_mm: 3.175
{count}  Front: Face
  Back: Reverse

# The colour of the frame.
let accent:{accent}
{lets}
# The parts of the front, from top to bottom.
Template: Face
  Rectangle:
    x: 0
    y: 0
    width: full
    height: full
    bleed: true
    color: linear(90, [accent], mix([accent], black, 0.45))
  Column:
    width: full
    height: full
    padding: 3.5
    gap: 1
)";

constexpr const char* kOwnFont = R"(
# Give each style a file of its own, if the font has one.
Font: Own
  regular: {0}
  bold: {0}
  italic: {0}
  bold_italic: {0}
)";

constexpr const char* kCost = R"(If: not empty([{name}])
  Group: "cost"
    width: 8
    height: 8
    Ellipse:
      color: #fbf6ea
      stroke: #d9b45b
      stroke_width: 0.5
)";

constexpr const char* kArt = R"(Group: "picture"
  width: full
  height: {height}
  radius: 1.5
  clip: true
  color: radial(mix([accent], white, 0.55), mix([accent], white, 0.1))
)";

constexpr const char* kPicture = R"(If: {present}
  Image:
    src: {source}
    fit: cover
Else:
  Emblem:
)";

constexpr const char* kPanel = R"(Column: "panel"
  width: full
  height: {height}
  padding: 2
  gap: 1
  radius: 1.5
  color: #fbf6ea
)";

constexpr const char* kLabelled = R"(
Template: {name}
  param caption: Text
  param figure: Text
  Column:
    width: {width}
    height: {height}
)";

constexpr const char* kEmblem = R"(
# Stands where there is no picture.
Template: Emblem
  Repeat: 3 as halo
    Polygon:
      x: half
      y: half
      width: 13 + 11 * [halo]
      height: 13 + 11 * [halo]
      pivot: center_center
      sides: 5 + [row] % 4
      inner: 0.62
      rotate: 180 * [halo] / (5 + [row] % 4)
      color: alpha(white, 0.4 - 0.14 * [halo])
)";

constexpr const char* kBack = R"(
Template: Reverse
  Rectangle:
    x: 0
    y: 0
    width: full
    height: full
    bleed: true
    color: radial(#33415c, #171d2b)
  Rectangle:
    x: 4.5
    y: 4.5
    width: full - 9
    height: full - 9
    radius: 2
    stroke: #d9b45b
    stroke_width: 0.4
  Polygon:
    x: half
    y: half
    width: 28
    height: 28
    pivot: center_center
    sides: 8
    inner: 0.45
    color: #d9b45b
)";

}  // namespace cardlathe::scaffold
