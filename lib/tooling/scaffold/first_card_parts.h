// The fixed text of a new project's source, as format strings, and its measures.
#pragma once

namespace cardlathe::scaffold {

// In millimetres, as the text below has them.
constexpr double kWidth = 56.5;
constexpr double kHeight = 81.9;
constexpr double kGap = 1;
constexpr double kBadgeWidth = 13;
constexpr double kBadgeHeight = 8;
constexpr double kTypeLineHeight = 4;
constexpr double kFooterHeight = 2.4;
constexpr double kPanelPadding = 2;
constexpr double kPanelWidth = kWidth - 2 * kPanelPadding;
constexpr double kDetailHeight = 5.5;
constexpr double kLeastArt = 14;
constexpr double kMostArt = 37;
constexpr double kLeastRules = 8;
// In points.
constexpr double kRulesPoints = 9;
constexpr double kLeastLabelPoints = 4;

constexpr const char* kOpening =
    R"(# Each row of the sheet is a card. Render them with:  cardrender deck.goblin -o deck.pdf
{enums}Sheet: Cards
{sheet}
Card: Deck
  sheet: Cards
  size: poker
  units: mm
  bleed_mm: 3.175
{count}  Front: Face
  Back: Reverse

# The colour of the frame.
let accent:{accent}
{lets}
{style}Template: Face
  Group:
    Rectangle:
      bleed: true
      color: linear(90, [accent], mix([accent], black, 0.45))
    Column: "from top to bottom"
      width: full
      height: full
      padding: 3.5
      gap: 1
      align: middle
)";

constexpr const char* kLabelStyle = R"(Style: Label
  font: {font}
  size: 7.5pt
  min_size: {least:g}pt
  color: white
  valign: middle

)";

constexpr const char* kOwnFont = R"(
# Give each style a file of its own, if the font has one.
Font: Own
  regular: {0}
  bold: {0}
  italic: {0}
  bold_italic: {0}
)";

constexpr const char* kHeader = R"(Row: "header"
  width: full
  height: 8
  {}
)";

constexpr const char* kArt = R"(Group: "picture"
  height: {height}
  radius: 1.5
  clip: true
  color: radial(mix([accent], white, 0.35), [accent])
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
  radius: 1.5
  color: #fbf6ea
)";

constexpr const char* kRules = R"(TextBox: "rules"
{height}  size: 9pt
  min_size: {least:g}pt
  font: {font}
  paragraph_gap: 0.4
  markup: true
  text: {text}
)";

constexpr const char* kCaptioned = R"(
Template: {}
  param caption: Text
  param figure: Text
  If: not empty([figure])
)";

constexpr const char* kBadge = R"(Group:
  width: 13
  height: 8
  radius: 1.5
  color: alpha(black, 0.35)
  stroke: #d9b45b
)";

constexpr const char* kClosing = R"(
Template: Emblem
  Repeat: 8 as halo
    Polygon:
      x: half
      y: half
      width: 15 + 13 * [halo]
      height: 15 + 13 * [halo]
      pivot: center
      sides: 8
      inner: 0.62
      rotate: 22.5 * [halo]
      color: alpha(#ffe9b0, 0.8 / (1 + 2.5 * [halo]) - 0.03)

Template: Reverse
  Group:
    Rectangle:
      bleed: true
      color: radial(#33415c, #171d2b)
    Emblem:
)";

}  // namespace cardlathe::scaffold
