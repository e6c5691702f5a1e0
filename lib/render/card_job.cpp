#include "render/card_job.h"

#include <utility>

#include "base/strings.h"
#include "base/version.h"
#include "drawing/scene/transform.h"

namespace cardlathe::render {

void FaceJob::hash_now() {
  if (set_hashes) std::exchange(set_hashes, nullptr)(*this);
}

std::vector<FaceJob*> CardJob::faces() {
  if (!back) return {&front};
  return {&front, &*back};
}

std::vector<const FaceJob*> CardJob::faces() const {
  if (!back) return {&front};
  return {&front, &*back};
}

std::string CardJob::describe() const {
  const std::string name = card.name.empty() ? "" : fmt::format(" `{}`", abbreviate(card.name));
  return fmt::format("{} card {}{} (row {})", card.deck->name, card.number, name, card.row);
}

Size CardJob::size() const {
  const ir::Stock& stock = card.effective_stock();
  return front.turn == 0 ? Size{stock.width_mm, stock.height_mm} : Size{stock.height_mm, stock.width_mm};
}

scene::CutRef CardJob::cut() const {
  const scene::CutRef cut = layout::cut_of(card.effective_stock());
  return front.turn == 0 ? cut : scene::transformed(*cut, size(), scene::quarter_turn(cut->size, front.turn));
}

std::string CardJob::content_key() const {
  return hash_of(front.content, card.own_back && back ? back->content : Hash()).hex();
}

std::string CardJob::render_key(const Look& look) const {
  return content_key() + hash_of(version(), look.hash(), front.hash, back ? back->hash : Hash()).hex();
}

Diagnostic about_card(const CardJob& job, std::string code, std::string_view message) {
  return {.code = std::move(code),
          .message = fmt::format("{}: {}", job.describe(), message),
          .row = job.card.row};
}

Diagnostic about_face(const CardJob& job, const FaceJob& face, layout::Problem problem) {
  return {.code = problem.code,
          .severity = problem.severity,
          .message = fmt::format("{}, {}: {}", job.describe(), face.side, problem.message),
          .place = problem.origin ? *problem.origin : Place{},
          .hint = std::move(problem.hint),
          .row = job.card.row};
}

Diagnostic cannot_paint(const CardJob& job, const FaceJob& face, const Failure& cause) {
  return about_face(job, face,
                    {layout::code::kLimit, Severity::error, "it cannot be painted: " + cause.message});
}

}  // namespace cardlathe::render
