#include "render/face_names.h"

#include <fmt/format.h>

#include <utility>

#include "base/fold.h"
#include "output/folder/folder.h"

namespace cardlathe::render {
namespace {

std::string back_stem(const CardJob& job, FaceJob& back) {
  const ir::Deck& deck = *job.card.deck;
  if (job.card.own_back) return deck.shared_back ? deck.name : job.card.stem;
  if (job.card.effective_stock() == deck.stock) return deck.name + "-default";
  // A card whose stock is not the deck's has a default back that is not the deck's either.
  back.hash_now();
  return fmt::format("{}-default-{}", deck.name, back.hash.hex().substr(0, 6));
}

}  // namespace

void FaceNames::name(CardJob& job) {
  name(job, job.front, job.card.stem);
  if (job.back) name(job, *job.back, back_stem(job, *job.back));
}

void FaceNames::name(CardJob& job, FaceJob& face, const std::string& stem) {
  const std::string safe = folder::safe_file_stem(stem);
  face.name = fmt::format("{}-{}", safe, face.side);
  const ir::FaceSketch sketch = face.sketch.value_or(ir::FaceSketch{face.hash});
  const auto claim = [&]() -> Taken& {
    return taken_
        .try_emplace(hash_bytes(fold_file_name(face.name)),
                     Taken{sketch, hash_bytes(face.name), job.card.row})
        .first->second;
  };
  Taken* taken = &claim();
  if (!taken->face.shows_the_same(sketch)) {
    face.hash_now();
    const std::string wanted =
        std::exchange(face.name, fmt::format("{}-{}-{}", safe, face.hash.hex().substr(0, 12), face.side));
    Diagnostic clash{
        .code = code::kNameClash,
        .message = fmt::format("{}: the different face of row {} is already named `{}`, so this one is `{}`",
                               job.describe(), taken->row, wanted, face.name),
        .hint = "give each card a name of its own",
        .row = job.card.row};
    taken = &claim();
    if (job.selected && !taken->used) job.diagnostics.add(std::move(clash));
  }
  // An equal face whose name differs only in case is another file, where the file system tells them apart.
  const bool respelled = taken->spelling != hash_bytes(face.name);
  if (respelled) taken = &taken_.try_emplace(hash_of(face.name)).first->second;
  face.first_use = job.selected && !std::exchange(taken->used, true);
}

}  // namespace cardlathe::render
