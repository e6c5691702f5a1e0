#include "render/face_hasher.h"

#include <utility>

#include "ir/blank_face.h"
#include "ir/provenance.h"
#include "ir/writer.h"
#include "render/overlays.h"
#include "render/selector.h"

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
  if (std::exchange(last.nodes, nodes) != nodes) {
    last.nodes_hash = std::async(std::launch::deferred, [nodes] { return ir::face_hash(*nodes, {}); });
    if (plan_.selection.names_cards())
      last.sketch = std::async(std::launch::deferred, [nodes] { return ir::sketch_of(*nodes); });
  }
  // The back turns the other way, so that it is upright when the card is flipped.
  const int turn = !must_turn(card, plan_.look) ? 0 : is_back ? -90 : 90;
  return [face = last, is_back, turn, has_tags = plan_.look.overlays.boxes,
          is_wanted = is_named(card, plan_.selection)]() -> FaceJob {
    FaceJob job{.side = is_back ? "back" : "front", .nodes = face.nodes, .turn = turn};
    if (face.sketch.valid()) {
      job.sketch = face.sketch.get();
      job.sketch->outline = face.hash_with(job.sketch->outline, job, has_tags);
    }
    if (is_wanted) {
      face.set_hashes(job, has_tags);
    } else {
      job.set_hashes = [face, has_tags](FaceJob& later) { face.set_hashes(later, has_tags); };
    }
    return job;
  };
}

Hash FaceHasher::Last::hash_with(const Hash& drawn, const FaceJob& face, bool has_tags) const {
  Hash hash = hash_of(drawn, stock_hash, face.turn);
  if (has_tags) hash = hash_of(hash, hash_of_tags(*nodes));
  // The back of a path is its mirror image.
  if (face.is_back() && (!stock.shape_path.empty() || !stock.folds.empty())) hash = hash_of(hash, true);
  return hash;
}

void FaceHasher::Last::set_hashes(FaceJob& face, bool has_tags) const {
  face.content = ir::content_hash(nodes_hash.get(), stock);
  face.hash = hash_with(nodes_hash.get(), face, has_tags);
}

}  // namespace cardlathe::render
