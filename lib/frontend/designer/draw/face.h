// Draws one face in one layout. A card is one such piece, or several put together by draw/compose.h.
#pragma once

#include "frontend/designer/card/style_choice.h"
#include "frontend/designer/draw/body.h"

namespace cardlathe::designer {

// What all the pieces of one card share.
struct CardContext {
  const Effective& card;
  const Pack& pack;
  const StyleChoice& style;
  const Typesetter& typesetter;
  Symbols& symbols;
  Notes& notes;
  std::vector<std::optional<Picture>> art;  // One for each face.
  std::optional<Picture> emblem;
};

enum class Words { all, rules, none };

struct PieceRequest {
  std::size_t face = 0;
  std::optional<std::string_view> layout;  // Absent: what the face's rules call for.
  bool token = false;
  bool with_art = true;
  bool with_footer = true;
  Words words = Words::all;
  std::string_view indicator;             // The name of an icon before the title.
  std::optional<std::size_t> strip_face;  // The other face, named on a strip under the rules.
  std::optional<std::size_t> hint_face;   // The other face, whose power and toughness are shown there.
  std::optional<std::size_t> page_face;   // A face that is a page in the rules box.
  bool page_on_right = false;
  double covered = 0;  // The height at the foot of the rules that another piece hides.
  // In place of the face's own.
  std::optional<std::string> rules;
  std::optional<std::string> colors;
  std::optional<std::size_t> art_face;
  Box art_part{0, 0, 1, 1};
};

// A piece is turned, then fitted undistorted and centred in `room`.
struct Placement {
  Size card;
  Box room;
  double degrees = 0;

  double scale(Size piece) const;
  Matrix to_card(Size piece) const;
};

// On transparency, in millimetres.
struct Piece {
  Size size;
  double radius = 0;
  ir::Nodes nodes;
};

Piece draw_piece(const CardContext& context, const PieceRequest& request, const Placement& placement);

}  // namespace cardlathe::designer
