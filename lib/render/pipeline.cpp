#include "render/pipeline.h"

#include "base/platform.h"
#include "base/strings.h"
#include "render/admission.h"
#include "render/card_stream.h"
#include "render/error_screen.h"
#include "render/face_layout.h"
#include "render/face_names.h"
#include "render/message_groups.h"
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
    if (work == Work::verify) layout.verify_pictures(scene);
    if (work == Work::paint) painted = target.paint(job, face, std::move(scene), layout.decode_errors());
  } while (layout.must_repeat());
  layout.report(job.diagnostics);
  face.facts = layout.facts();
  face.facts.has_errors |= !painted;
  if (painted) {
    face.painted = std::move(*painted);
  } else if (face.first_use) {
    job.diagnostics.add(cannot_paint(job, face, painted.error()));
  }
  if (work == Work::paint) target.finish_face(job, face);
}

void report_error_cards(const CardStream& stream, Reporter& reporter) {
  // An IR from another program may not carry the diagnostics of its error cards.
  if (stream.end().error_cards > 0 && reporter.errors() == 0) {
    reporter.report(
        {.code = code::kErrorCards,
         .message = fmt::format("the IR holds {} with errors", counted(stream.end().error_cards, "card"))});
  }
}

Completion completion_of(const CardStream& stream, const Selection& selection) {
  if (!stream.reached_end()) return Completion::broken;
  // A card with errors lacks the files that it will have again once it is mended.
  const bool whole = selection.takes_all() && !stream.project().filtered && stream.end().error_cards == 0;
  return whole ? Completion::whole : Completion::filtered;
}

void run(const Plan& plan, Selector& selector, Target& target, Context& context, const Producer& produce) {
  Reporter& reporter = context.reporter;
  FaceNames names;
  Admission admission(plan, target);
  ErrorScreen screen;
  MessageGroups messages(reporter);
  Progress progress(plan, context);
  bool selects_nothing = !plan.selection.takes_all();

  Stages stages;
  stages.expect = [&](std::size_t cards) { progress.expect(cards); };
  stages.select = [&](CardJob& job, const ir::Project& project) {
    job.selected = selector.takes(job);
    selects_nothing = selects_nothing && !job.selected;
    names.name(job);
    target.see(job, project);
    progress.see(job);
  };
  stages.admit = [&](CardJob& job, const ir::Project& project) { return admission.admit(job, project); };
  stages.draw = [&](CardJob& job) {
    for (FaceJob* face : job.faces()) lay_out_and_paint(job, *face, plan, target);
  };
  stages.write = [&](CardJob& job) {
    const bool passes = !plan.omit_errors || screen.passes(job);
    if (passes) target.write(job);
    progress.finish_card(passes);
  };
  stages.report = [&](const Diagnostic& diagnostic, const CardJob* job) {
    messages.add(diagnostic, job);
    target.notice(diagnostic);
  };
  CardStream stream(plan, reporter, std::move(stages));
  produce(stream);
  stream.drain();
  messages.flush();

  if (stream.reached_end()) {
    if (!std::holds_alternative<CheckOnly>(plan.output))
      selector.report_misses(stream.deck_names(), reporter);
    report_error_cards(stream, reporter);
    target.see(stream.end());
  }
  if (stream.reached_end() && target.holds_earlier_cards() &&
      (!selects_nothing || target.keeps_unselected_cards()))
    admission.begin(stream.project());
  const std::string made = admission.has_begun() ? target.finish(completion_of(stream, plan.selection)) : "";
  if (!made.empty() && !stream.closed()) progress.summarize(made);
}

// Writes nothing, and has every face laid out and its pictures decoded.
class CheckTarget : public Target {
 public:
  explicit CheckTarget(std::function<void(const Diagnostic&)> listener) : listener_(std::move(listener)) {}

  void notice(const Diagnostic& diagnostic) override {
    if (listener_) listener_(diagnostic);
  }
  Work work_for(CardJob& /*job*/, FaceJob& face) override {
    return face.first_use ? Work::verify : Work::none;
  }
  void write(const CardJob& /*job*/) override {}
  std::string finish(Completion /*completion*/) override { return "checked"; }

 private:
  std::function<void(const Diagnostic&)> listener_;
};

}  // namespace

void render(const Plan& plan, Context& context, const Producer& produce) {
  // Now, before a front end has loaded any library on demand.
  build_fingerprint();
  Result<Selector, Diagnostic> selector = Selector::open(plan.selection, context.files);
  const TargetOrUsage target = selector ? make_target(plan, context) : selector.error();
  if (succeeded(target, context.reporter)) run(plan, *selector, **target, context, produce);
}

void check(Context& context, const Producer& produce, std::function<void(const Diagnostic&)> listener) {
  // At this resolution no face passes a limit on pixels, which depend on the output.
  const Plan plan{.look = {.dpi = 1}, .output = CheckOnly{}, .threads = available_cores()};
  CheckTarget target(std::move(listener));
  Result<Selector, Diagnostic> all = Selector::open(plan.selection, context.files);
  run(plan, *all, target, context, produce);
}

}  // namespace cardlathe::render
