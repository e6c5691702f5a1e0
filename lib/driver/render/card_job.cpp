#include "driver/render/card_job.h"

#include "base/strings.h"
#include "base/version.h"
#include "ir/writer.h"
#include "output/folder.h"

namespace cardlathe::driver {

std::vector<const FaceJob*> CardJob::faces() const {
  if (!back) return {&front};
  return {&front, &*back};
}

std::string CardJob::describe() const {
  const std::string name = card.name.empty() ? "" : fmt::format(" `{}`", abbreviate(card.name));
  return fmt::format("{} card {}{} (row {})", card.deck->name, card.number, name, card.row);
}

std::string CardJob::render_key(double dpi) const {
  return sha256_hex(
      fmt::format("{} {} {} {}", version(), dpi, front.hash.hex(), back ? back->hash.hex() : ""));
}

CardJob FaceNames::plan(ir::Card card, bool selected, Diagnostics& diagnostics) {
  CardJob job{std::move(card)};
  const ir::Card& own = job.card;
  const ir::Face front =
      own.errors.empty()
          ? own.front
          : std::make_shared<const ir::Nodes>(layout::error_face(own.errors, own.effective_stock()));
  job.front = plan_face(job, "front", own.stem, front, last_front_, selected, diagnostics);
  if (own.errors.empty() && own.own_back) {
    job.back = plan_face(job, "back", own.deck->shared_back ? own.deck->name : own.stem, own.back, last_back_,
                         selected, diagnostics);
  }
  return job;
}

FaceJob FaceNames::plan_face(const CardJob& job, const char* side, const std::string& stem,
                             const ir::Face& nodes, Hashed& last, bool selected, Diagnostics& diagnostics) {
  const ir::Stock& stock = job.card.effective_stock();
  if (last.nodes != nodes || last.stock != stock) last = {nodes, stock, ir::face_hash(*nodes, stock)};
  const std::string safe = output::safe_file_stem(stem);
  FaceJob face{side, fmt::format("{}-{}", safe, side), nodes, last.hash};
  const auto claim = [&]() -> Taken& {
    return taken_
        .try_emplace(hash_bytes(to_lower(face.name)), Taken{face.hash, hash_bytes(face.name), job.card.row})
        .first->second;
  };
  Taken* taken = &claim();
  if (taken->face != face.hash) {
    const std::string wanted =
        std::exchange(face.name, fmt::format("{}-{}-{}", safe, face.hash.hex().substr(0, 12), side));
    Diagnostic clash{
        .code = code::kNameClash,
        .message = fmt::format("{}: the different face of row {} is already named `{}`, so this one is `{}`",
                               job.describe(), taken->row, wanted, face.name),
        .hint = "give each card a name of its own",
        .row = job.card.row};
    taken = &claim();
    if (selected && !taken->used) diagnostics.add(std::move(clash));
  }
  // An equal face whose name differs only in case is another file, where the file system tells them apart.
  const bool respelled = taken->spelling != hash_bytes(face.name);
  if (respelled) taken = &taken_.try_emplace(hash_of(face.name)).first->second;
  face.first_use = selected && !std::exchange(taken->used, true);
  return face;
}

void draw_face(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics,
               const std::function<void(scene::Face&, assets::Damage&)>& paint) {
  assets::Damage damage;
  layout::LaidOut laid_out;
  std::size_t known = 0;
  do {
    known = damage.size();
    laid_out = layout::lay_out(*face.nodes, job.card.effective_stock(), damage);
    paint(laid_out.face, damage);
  } while (damage.size() > known);
  if (!face.first_use || !job.card.errors.empty()) return;
  for (layout::Problem& problem : laid_out.problems) {
    diagnostics.add({.code = problem.code,
                     .severity = problem.severity,
                     .message = fmt::format("{}, {}: {}", job.describe(), face.side, problem.message),
                     .place = problem.origin ? *problem.origin : Place{},
                     .hint = std::move(problem.hint),
                     .row = job.card.row});
  }
}

}  // namespace cardlathe::driver
