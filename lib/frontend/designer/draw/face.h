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

struct PieceRequest {
  std::size_t face = 0;
  std::optional<std::string_view> layout;  // Absent: what the face's rules call for.
  bool token = false;
  bool with_art = true;
  bool with_footer = true;
  bool with_text = true;
  std::string_view indicator;             // The name of an icon before the title.
  std::optional<std::size_t> strip_face;  // The other face, named on a strip under the rules.
  std::optional<std::size_t> page_face;   // A face that is a page in the rules box.
  bool page_on_right = false;
  // In place of the face's own.
  std::optional<std::string> rules;
  std::optional<std::string> colors;
  bool with_flavor = true;
};

// On transparency, in millimetres.
struct Piece {
  Size size;
  double radius = 0;
  ir::Nodes nodes;
};

Piece draw_piece(const CardContext& context, const PieceRequest& request);

}  // namespace cardlathe::designer
