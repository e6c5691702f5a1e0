#include "render/card_job.h"

#include "base/strings.h"
#include "base/version.h"
#include "drawing/scene/transform.h"
#include "drawing/svg/svg.h"
#include "render/picture_survey.h"

namespace cardlathe::render {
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

std::string CardJob::content_key() const {
  return hash_of(front.content, card.own_back && back ? back->content : Hash()).hex();
}

std::string CardJob::render_key(const RenderOptions& options) const {
  return content_key() + hash_of(version(), options.look, front.hash, back ? back->hash : Hash()).hex();
}

Diagnostic about_face(const CardJob& job, const FaceJob& face, layout::Problem problem) {
  return {.code = problem.code,
          .severity = problem.severity,
          .message = fmt::format("{}, {}: {}", job.describe(), face.side, problem.message),
          .place = problem.origin ? *problem.origin : Place{},
          .hint = std::move(problem.hint),
          .row = job.card.row};
}

Drawn draw_face(const CardJob& job, const FaceJob& face, const RenderOptions& options,
                Diagnostics& diagnostics,
                const std::function<void(scene::Face&, assets::DecodeErrors&)>& paint) {
  Drawn drawn;
  assets::DecodeErrors decode_errors;
  layout::LaidOut laid_out;
  std::size_t known = 0;
  do {
    known = decode_errors.size();
    laid_out = layout::lay_out(*face.nodes, job.card.effective_stock(), decode_errors);
    drawn.has_svg = survey_pictures(laid_out, options.min_dpi.value_or(0));
    if (drawn.has_svg && options.threads() > 1) svg::start_loading_librsvg();
    if (face.turn != 0) laid_out.face = scene::turned(std::move(laid_out.face), face.turn);
    if (options.opaque) laid_out.face = {laid_out.face.size, true, 0, std::move(laid_out.face.items)};
    paint(laid_out.face, decode_errors);
  } while (decode_errors.size() > known);
  drawn.has_problems = !laid_out.problems.empty();
  drawn.has_decode_errors = !decode_errors.empty();
  if (!face.first_use || !job.card.errors.empty()) return drawn;
  for (layout::Problem& problem : laid_out.problems)
    diagnostics.add(about_face(job, face, std::move(problem)));
  return drawn;
}

}  // namespace cardlathe::render
