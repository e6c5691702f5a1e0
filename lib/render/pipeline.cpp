#include "render/pipeline.h"

#include "render/admission.h"
#include "render/card_stream.h"
#include "render/face_layout.h"
#include "render/face_names.h"
#include "render/progress.h"
#include "render/recipe.h"
#include "render/selector.h"
#include "render/targets/kinds.h"

namespace cardlathe::render {
namespace {

void lay_out_and_paint(CardJob& job, FaceJob& face, const Plan& plan, Target& target) {
  const Work work = target.work_for(job, face);
  if (work == Work::none) return;
  FaceLayout layout(job, face, plan);
  Result<std::any> painted = face.painted;
  do {
    scene::Face scene = layout.lay_out();
    if (work == Work::paint) painted = target.paint(job, face, std::move(scene), layout.decode_errors());
  } while (layout.must_repeat());
  layout.report(job.diagnostics);
  face.facts = layout.facts();
  if (painted) {
    face.painted = std::move(*painted);
  } else if (face.first_use) {
    job.diagnostics.add(cannot_paint(job, face, painted.error()));
  }
  if (work == Work::paint) target.finish_face(job, face);
}

void report_whole_deck(const CardStream& stream, const Selector& selector, Reporter& reporter) {
  selector.report_misses(stream.deck_names(), reporter);
  // An IR from another program may not carry the diagnostics of its error cards.
  if (stream.error_cards() > 0 && reporter.errors() == 0) {
    reporter.report(
        {.code = code::kErrorCards,
         .message = fmt::format("the IR holds {} with errors", counted(stream.error_cards(), "card"))});
  }
}

Completion completion_of(const CardStream& stream, const Selection& selection) {
  if (!stream.reached_end()) return Completion::broken;
  // A card with errors lacks the files that it will have again once it is mended.
  const bool whole = selection.takes_all() && !stream.project().filtered && stream.error_cards() == 0;
  return whole ? Completion::whole : Completion::filtered;
}

}  // namespace

void render(const Plan& plan, Context& context, const Producer& produce) {
  // Now, before a front end has loaded any library on demand.
  build_fingerprint();
  Reporter& reporter = context.reporter;
  Result<Selector, Diagnostic> selector = Selector::open(plan.selection, context.files);
  if (!selector) return reporter.report(selector.error());
  const TargetOrUsage made = make_target(plan, context);
  if (!made) return reporter.report(made.error());
  Target& target = **made;
  FaceNames names;
  Admission admission(plan, target);
  Progress progress(context);

  CardStream stream(
      plan, reporter,
      {.select =
           [&](CardJob& job) {
             job.selected = selector->takes(job);
             names.name(job);
           },
       .admit = [&](CardJob& job, const ir::Project& project) { return admission.admit(job, project); },
       .draw =
           [&](CardJob& job) {
             for (FaceJob* face : job.faces()) lay_out_and_paint(job, *face, plan, target);
           },
       .write =
           [&](const CardJob& job) {
             target.write(job);
             progress.count_card();
           },
       .report =
           [&](const Diagnostic& diagnostic) {
             progress.clear();
             reporter.report(diagnostic);
             target.notice(diagnostic);
           }});
  produce(stream);
  stream.drain();

  progress.clear();
  if (stream.reached_end()) report_whole_deck(stream, *selector, reporter);
  if (admission.cards() == 0) return;
  const std::string written = target.finish(completion_of(stream, plan.selection));
  if (written.empty() || stream.closed()) return;
  progress.summarize(fmt::format("{}: {}; {}, {}", counted(admission.cards(), "card"), written,
                                 counted(reporter.errors(), "error"),
                                 counted(reporter.warnings(), "warning")));
}

}  // namespace cardlathe::render
