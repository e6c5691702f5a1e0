#include "render/face_names.h"

#include <utility>

#include "base/strings.h"
#include "ir/writer.h"
#include "output/folder/folder.h"

namespace cardlathe::render {
namespace {

bool is_landscape(const ir::Stock& stock) { return stock.width_mm > stock.height_mm; }

bool must_turn(const ir::Card& card, std::string_view to) {
  const ir::Stock& stock = card.effective_stock();
  if (to == "portrait") return is_landscape(stock);
  return to == "deck" && stock.width_mm != stock.height_mm &&
         is_landscape(stock) != is_landscape(card.deck->stock);
}

std::string back_stem(const CardJob& job) {
  const ir::Deck& deck = *job.card.deck;
  if (job.card.own_back) return deck.shared_back ? deck.name : job.card.stem;
  // A card whose stock is not the deck's has a default back that is not the deck's either.
  return job.card.effective_stock() == deck.stock
             ? deck.name + "-default"
             : fmt::format("{}-default-{}", deck.name, job.back->hash.hex().substr(0, 6));
}

}  // namespace

std::function<CardJob()> FaceHasher::prepare(ir::Card card) {
  static const ir::Face kBlank = std::make_shared<const ir::Nodes>();
  const bool sound = card.errors.empty();
  auto front = prepare(
      card, false,
      sound ? card.front
            : std::make_shared<const ir::Nodes>(layout::error_face(card.errors, card.effective_stock())));
  auto back = sound && (card.own_back || options_.default_backs)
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
  const int turn = !must_turn(card, options_.turn) ? 0 : is_back ? -90 : 90;
  return [face = last, is_back, turn]() -> FaceJob {
    const Hash& drawn = face.nodes_hash.get();
    const ir::Stock& stock = face.stock;
    return {.side = is_back ? "back" : "front",
            .nodes = face.nodes,
            .content = hash_of(drawn, stock.width_mm, stock.height_mm, stock.x_units, stock.y_units),
            .hash = hash_of(drawn, face.stock_hash, turn),
            .turn = turn};
  };
}

void FaceNames::name(CardJob& job, Diagnostics& diagnostics) {
  name(job, job.front, job.card.stem, diagnostics);
  if (job.back) name(job, *job.back, back_stem(job), diagnostics);
}

void FaceNames::name(const CardJob& job, FaceJob& face, const std::string& stem, Diagnostics& diagnostics) {
  const std::string safe = folder::safe_file_stem(stem);
  face.name = fmt::format("{}-{}", safe, face.side);
  const auto claim = [&]() -> Taken& {
    return taken_
        .try_emplace(hash_bytes(to_lower(face.name)), Taken{face.hash, hash_bytes(face.name), job.card.row})
        .first->second;
  };
  Taken* taken = &claim();
  if (taken->face != face.hash) {
    const std::string wanted =
        std::exchange(face.name, fmt::format("{}-{}-{}", safe, face.hash.hex().substr(0, 12), face.side));
    Diagnostic clash{
        .code = code::kNameClash,
        .message = fmt::format("{}: the different face of row {} is already named `{}`, so this one is `{}`",
                               job.describe(), taken->row, wanted, face.name),
        .hint = "give each card a name of its own",
        .row = job.card.row};
    taken = &claim();
    if (job.selected && !taken->used) diagnostics.add(std::move(clash));
  }
  // An equal face whose name differs only in case is another file, where the file system tells them apart.
  const bool respelled = taken->spelling != hash_bytes(face.name);
  if (respelled) taken = &taken_.try_emplace(hash_of(face.name)).first->second;
  face.first_use = job.selected && !std::exchange(taken->used, true);
}

}  // namespace cardlathe::render
