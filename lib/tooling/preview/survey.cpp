#include "tooling/preview/survey.h"

#include "render/face_layout.h"
#include "tooling/preview/faces.h"

namespace cardlathe::preview {
namespace {

void measure_text(const std::vector<layout::NodeBox>& boxes, TextFit& fit, std::size_t& longest) {
  for (const layout::NodeBox& box : boxes) {
    const ir::StyledText* text = std::get_if<ir::Text>(&box.node.shape);
    if (text == nullptr) text = std::get_if<ir::TextBox>(&box.node.shape);
    if (text == nullptr) continue;
    fit.scale = std::min(fit.scale, box.text_scale);
    std::size_t length = 0;
    for (const ir::TextSpan& span : text->spans) length += span.content.size();
    if (length <= longest) continue;
    longest = length;
    fit.points = text->size * box.text_scale * (box.parent * box.placement).stretch().height * kPointsPerMm;
  }
}

}  // namespace

std::optional<Survey> survey(const Edition& edition, const std::function<bool()>& is_outdated) {
  const render::Plan plan;
  Survey result{edition.number};
  for (const ShownCard& shown : edition.cards) {
    if (is_outdated()) return std::nullopt;
    const std::size_t index = result.fits.size();
    TextFit& fit = result.fits.emplace_back();
    if (!shown.card.errors.empty()) continue;
    render::CardJob job = job_for(shown.card, plan);
    std::size_t longest = 0;
    for (const render::FaceJob* face : job.faces()) {
      render::FaceLayout layout(job, *face, plan, layout::Boxes::keep);
      do {
        scene::Face scene = layout.lay_out();
        layout.verify_pictures(scene);
      } while (layout.must_repeat());
      if (!shown.is_stale) layout.report(job.diagnostics);
      measure_text(layout.boxes(), fit, longest);
    }
    for (Diagnostic& diagnostic : job.diagnostics.take()) {
      // The page names the card itself, and can then gather the cards that have one fault.
      diagnostic.message.erase(0, job.describe().size() + 2);
      result.findings.push_back({std::move(diagnostic), index});
    }
  }
  return result;
}

}  // namespace cardlathe::preview
