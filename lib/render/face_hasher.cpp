#include "render/face_hasher.h"

#include <utility>

#include "ir/blank_face.h"
#include "ir/provenance.h"
#include "ir/writer.h"
#include "render/overlays.h"

namespace cardlathe::render {
namespace {

bool is_landscape(const ir::Stock& stock) { return stock.width_mm > stock.height_mm; }

bool must_turn(const ir::Card& card, const Look& look) {
  const ir::Stock& stock = card.effective_stock();
  if (look.turn == Turn::portrait) {
    const bool lies = look.shop && print::is_landscape_product(*look.shop, {stock.width_mm, stock.height_mm});
    return is_landscape(stock) != lies;
  }
  return look.turn == Turn::deck && stock.width_mm != stock.height_mm &&
         is_landscape(stock) != is_landscape(card.deck->stock);
}

// A message quotes cells, which a gallery must not publish.
ir::Face placeholder_for(const ir::Card& card, const Plan& plan) {
  std::vector<ir::CardError> errors = card.errors;
  if (const auto* gallery = std::get_if<Gallery>(&plan.output); gallery != nullptr && !gallery->cells)
    errors.front().message = "error " + errors.front().code;
  return std::make_shared<const ir::Nodes>(layout::error_face(errors, card.effective_stock()));
}

}  // namespace

std::function<CardJob()> FaceHasher::prepare(ir::Card card) {
  static const ir::Face kBlank = std::make_shared<const ir::Nodes>();
  const bool sound = card.errors.empty();
  auto front = prepare(card, false, sound ? card.front : placeholder_for(card, plan_));
  const bool designed = plan_.designed_backs && card.back && !ir::is_blank(*card.back);
  auto back = sound && (card.own_back || plan_.default_backs || designed)
                  ? prepare(card, true, card.back ? card.back : kBlank)
                  : nullptr;
  return [card = std::move(card), front = std::move(front), back = std::move(back)]() mutable {
    return CardJob{std::move(card), front(), back ? std::optional(back()) : std::nullopt};
  };
}

std::function<FaceJob()> FaceHasher::prepare(const ir::Card& card, bool is_back, const ir::Face& nodes) {
  Last& last = is_back ? last_back_ : last_front_;
  if (last.stock != card.effective_stock())
    last.stock_hash = ir::face_hash({}, last.stock = card.effective_stock());
  if (std::exchange(last.nodes, nodes) != nodes)
    last.nodes_hash = std::async(std::launch::deferred, [nodes] { return ir::face_hash(*nodes, {}); });
  // The back turns the other way, so that it is upright when the card is flipped.
  const int turn = !must_turn(card, plan_.look) ? 0 : is_back ? -90 : 90;
  return [face = last, is_back, turn, has_tags = plan_.look.overlays.boxes]() -> FaceJob {
    const Hash& drawn = face.nodes_hash.get();
    const ir::Stock& stock = face.stock;
    Hash hash = hash_of(drawn, face.stock_hash, turn);
    if (has_tags) hash = hash_of(hash, hash_of_tags(*face.nodes));
    // The back of a path is its mirror image.
    if (is_back && (!stock.shape_path.empty() || !stock.folds.empty())) hash = hash_of(hash, is_back);
    return {.side = is_back ? "back" : "front",
            .nodes = face.nodes,
            .content = ir::content_hash(drawn, stock),
            .hash = hash,
            .turn = turn};
  };
}

}  // namespace cardlathe::render
