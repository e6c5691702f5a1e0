// Lays out a face: turns the deck IR's nodes into a scene.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "drawing/assets/picture.h"
#include "drawing/scene/scene.h"
#include "ir/deck.h"

namespace cardlathe::layout {

namespace code {
constexpr const char* kBadPicture = "R001";
constexpr const char* kMissingGlyph = "R002";
constexpr const char* kLostLines = "R003";
constexpr const char* kOffCard = "R004";
constexpr const char* kBadFont = "R005";
constexpr const char* kImitatedStyle = "R006";
constexpr const char* kLimit = "R007";
constexpr const char* kTooWide = "R008";
constexpr const char* kBadValue = "R009";
constexpr const char* kOverrun = "R030";
constexpr const char* kOutsideSafeZone = "R031";
constexpr const char* kInexactSvg = "R040";
constexpr const char* kAbsentSvgFont = "R041";
constexpr const char* kBadPatterns = "R032";
constexpr const char* kLostColors = "R045";
constexpr const char* kAbsentWeight = "R046";
// In place of R001 for the designer's art, whose damage may show only when it is decoded.
constexpr const char* kBadArt = "C206";
}  // namespace code

// A diagnostic that does not yet name its card.
struct Problem {
  const char* code;
  Severity severity;
  std::string message;
  std::string hint;
  ir::Origin origin;
};

// Where a node lies, for the tools that show an author the layout.
struct NodeBox {
  ir::Node node;            // Without its children.
  Box box;                  // In its own units.
  Matrix placement;         // From its own units to its parent's.
  Matrix parent;            // From its parent's units to millimetres on the face.
  std::optional<Box> clip;  // On the face: around what the groups that cut it let through.
  double text_scale = 1;    // The share of its size that text kept when it was fitted.
};

enum class Boxes { omit, keep };

struct LaidOut {
  scene::Face face;
  std::vector<Problem> problems;
  std::vector<NodeBox> boxes;  // In the order of drawing, each before its children.
};

// It always gives a face: what cannot be drawn gets a placeholder, or is left out, and a problem.
LaidOut lay_out(const ir::Nodes& nodes, const ir::Stock& stock,
                const assets::DecodeErrors& decode_errors = {}, bool is_back = false,
                Boxes boxes = Boxes::omit);

// As the front shows it.
scene::CutRef cut_of(const ir::Stock& stock);

// The placeholder for a card whose data could not be evaluated.
ir::Nodes error_face(const std::vector<ir::CardError>& errors, const ir::Stock& stock);

}  // namespace cardlathe::layout
