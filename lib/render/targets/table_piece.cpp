#include "render/targets/table_piece.h"

namespace cardlathe::render {
namespace {

using ir::PieceKind;
using Shape = scene::Cut::Kind;

// Of a rectangle that is not a card, in millimetres.
constexpr double kLargestChit = 40;
constexpr double kSmallestBoard = 150;

// The game's own outlines are regular.
std::optional<tabletop::Form> form_of(const scene::Cut& cut) {
  const auto [shorter, longer] = std::minmax(cut.size.width, cut.size.height);
  const auto has_proportion = [&](double share) { return std::abs(shorter / longer - share) < 0.02; };
  if (cut.kind == Shape::rectangle) return tabletop::Form::box;
  if (cut.kind == Shape::circle && has_proportion(1)) return tabletop::Form::circle;
  if (cut.kind == (cut.size.width > cut.size.height ? Shape::hex_flat : Shape::hex) &&
      has_proportion(std::numbers::sqrt3 / 2))
    return tabletop::Form::hex;
  return std::nullopt;
}

// Only a tile can be turned over, so that is what a piece with a back becomes.
PieceKind usual_kind(const scene::Cut& cut, bool has_back) {
  if (cut.is_shaped()) return cut.kind == Shape::circle && !has_back ? PieceKind::token : PieceKind::tile;
  if (std::max(cut.size.width, cut.size.height) <= kLargestChit) return PieceKind::tile;
  if (std::min(cut.size.width, cut.size.height) < kSmallestBoard) return PieceKind::card;
  return has_back ? PieceKind::tile : PieceKind::board;
}

}  // namespace

tabletop::Pile pile_for(const CardJob& job) {
  const scene::CutRef cut = job.cut();
  const std::optional<tabletop::Form> form = form_of(*cut);
  PieceKind kind = job.card.effective_stock().piece;
  if (kind == PieceKind::automatic) kind = usual_kind(*cut, job.card.own_back);
  tabletop::Pile pile{.name = job.card.deck->name,
                      .size = job.size(),
                      .form = form.value_or(tabletop::Form::box),
                      .cut_width = cut->edge.bounds().width};
  if (kind == PieceKind::card) {
    // The game's hex cards have a side at the top.
    if (cut->kind == Shape::hex) pile.form = tabletop::Form::box;
    return pile;
  }
  // A token takes any outline.
  pile.kind = kind == PieceKind::tile && form                 ? tabletop::Kind::tile
              : kind == PieceKind::board && !cut->is_shaped() ? tabletop::Kind::board
                                                              : tabletop::Kind::token;
  pile.turned = pile.kind == tabletop::Kind::tile && cut->kind == Shape::hex;
  return pile;
}

}  // namespace cardlathe::render
