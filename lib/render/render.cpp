#include "render/render.h"

#include <chrono>
#include <ostream>

#include "base/strings.h"
#include "drawing/paint/raster.h"
#include "render/card_adapter.h"
#include "render/face_images.h"
#include "render/face_names.h"
#include "render/recipe.h"
#include "render/selection.h"
#include "render/target.h"

namespace cardlathe::render {
namespace {

constexpr double kMaxFacePixels = 250e6;
constexpr double kMaxFaceSide = 32'000;
// One thread hashes cards as fast as this many draw them.
constexpr int kThreadsPerHasher = 4;

TargetOrUsage make_target(const RenderOptions& options, Context& context) {
  if (options.output == "-" && context.streams.out_is_terminal) {
    return fatal(code::kUsage, "`-o -` would write a picture to the terminal",
                 "pipe it to a program, or name a file");
  }
  if (options.form == Form::gallery) return make_gallery_target(options, context);
  if (options.form == Form::contact) return make_contact_target(options, context);
  if (options.form != Form::faces) return make_tabletop_target(options, context);
  if (options.destination == Destination::pdf) return make_pdf_target(options, context);
  if (options.destination == Destination::goldens) return make_golden_target(options, context);
  if (options.destination == Destination::image) return make_face_target(options, context);
  return make_folder_target(options, context);
}

std::optional<std::string> size_problem(const ir::Stock& stock, const RenderOptions& options) {
  const Size mm{stock.width_mm, stock.height_mm};
  if (mm.empty() || Size{stock.x_units, stock.y_units}.empty()) return "its size and units must be above 0";
  const Size pixels = paint::pixel_size(Box::of(mm).grown(options.bleed.value_or(0)).size(), options.dpi);
  if (pixels.width * pixels.height <= kMaxFacePixels && std::max(pixels.width, pixels.height) <= kMaxFaceSide)
    return std::nullopt;
  return fmt::format("{:g} by {:g} pixels pass the face size limit of {} megapixels and {} a side",
                     pixels.width, pixels.height, kMaxFacePixels / 1e6, kMaxFaceSide);
}

// A line on the terminal that is rewritten as cards are finished.
class Progress {
 public:
  explicit Progress(const Context& context) : out_(context.interactive() ? &context.streams.err : nullptr) {}

  void show(std::size_t cards) {
    if (out_ == nullptr || seconds() < next_) return;
    next_ = seconds() + kInterval;
    *out_ << "\r" << counted(cards, "card") << "..." << std::flush;
  }
  void clear() const {
    if (out_ != nullptr) *out_ << "\r\x1B[K";
  }
  void summarize(const std::string& summary) const {
    if (out_ != nullptr) *out_ << fmt::format("{} ({:.2f} s)\n", summary, seconds());
  }

 private:
  static constexpr double kInterval = 0.2;

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  std::ostream* out_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_ = kInterval;
};

// Diagnostics queue up with the cards, so that they come out in the same order however many threads there
// are.
class RenderSink : public ir::Sink {
 public:
  RenderSink(const RenderOptions& options, Selection selection, Target& target, Context& context)
      : options_(options),
        selection_(std::move(selection)),
        target_(target),
        reporter_(context.reporter),
        progress_(context),
        adapter_(options),
        hasher_(options),
        jobs_(options.threads()),
        hashing_((options.threads() + kThreadsPerHasher - 1) / kThreadsPerHasher) {}

  void diagnostic(const Diagnostic& diagnostic) override {
    hashing_.submit([this, diagnostic] {
      return [this, diagnostic] {
        if (!refused_) report_in_turn(diagnostic);
      };
    });
  }
  void project(const ir::Project& project) override { project_ = adapter_.adapt(project); }
  void deck(const ir::DeckRef& deck) override {
    hashing_.submit([this, deck] {
      return [this, deck] {
        selection_.note(*deck);
        if (selection_.has_seen_its_decks()) release_held();
      };
    });
  }
  void end(const ir::End& end) override { end_ = end; }
  bool closed() const override { return refused_ || reporter_.exit_status() == kExitUsage; }

  void card(ir::Card card) override {
    if (closed()) return;
    hashing_.submit([this, make_job = hasher_.prepare(adapter_.adapt(std::move(card)))] {
      return [this, job = std::make_shared<CardJob>(make_job())] { draw(job); };
    });
  }

  void finish() {
    hashing_.drain();
    if (!end_) release_held();
    jobs_.drain();
    progress_.clear();
    if (end_ && !closed()) report_whole_deck();
    if (cards_ == 0) return;
    // A card with errors lacks the files that it will have again once it is mended.
    const bool partial = selection_.filters() || project_.filtered || (end_ && end_->error_cards > 0);
    const std::string made = target_.finish(!end_ || closed() ? Completion::broken
                                            : partial         ? Completion::filtered
                                                              : Completion::whole);
    if (made.empty() || closed()) return;
    progress_.summarize(fmt::format("{}: {}; {}, {}", counted(cards_, "card"), made,
                                    counted(reporter_.errors(), "error"),
                                    counted(reporter_.warnings(), "warning")));
  }

 private:
  void draw(const std::shared_ptr<CardJob>& job) {
    if (closed()) return;
    Diagnostics diagnostics;
    job->selected = selection_.takes(*job);
    names_.name(*job, diagnostics);
    if (!job->selected) return;
    // Nothing is written while a `--deck` may yet turn out to be misspelt.
    if (selection_.has_seen_its_decks()) return draw_selected(job, std::move(diagnostics));
    held_.emplace_back(job, std::move(diagnostics));
  }

  void release_held() {
    for (auto& [job, diagnostics] : std::exchange(held_, {})) {
      if (!closed()) draw_selected(job, std::move(diagnostics));
    }
  }

  void draw_selected(const std::shared_ptr<CardJob>& job, Diagnostics diagnostics) {
    if (const std::optional<std::string> problem = size_problem(job->card.effective_stock(), options_)) {
      return refuse({.code = layout::code::kLimit,
                     .message = fmt::format("{}: {}", job->describe(), *problem),
                     .row = job->card.row});
    }
    any_selected_ = true;
    if ((options_.omit_errors && !job->card.errors.empty()) || !shop_makes(*job)) return;
    if (cards_++ == 0) target_.begin(project_);
    if (const std::optional<Diagnostic> refusal = target_.refusal(*job)) return refuse(*refusal);
    if (closed() || !target_.accept(*job)) return;
    jobs_.submit([this, job, diagnostics = std::move(diagnostics)]() mutable {
      OrderedJobs::Finish finish = target_.draw(*job, diagnostics);
      return [this, job, diagnostics = std::move(diagnostics), finish = std::move(finish)] {
        for (const Diagnostic& found : diagnostics.all()) report(found);
        if (finish && reporter_.exit_status() != kExitUsage) finish();
        progress_.show(++finished_);
      };
    });
  }

  void refuse(const Diagnostic& reason) {
    refused_ = true;
    report_in_turn(reason);
  }

  void report_in_turn(const Diagnostic& diagnostic) {
    jobs_.submit([this, diagnostic] { return [this, diagnostic] { report(diagnostic); }; });
  }

  // A size that it does not make is reported once for each stretch of such cards.
  bool shop_makes(const CardJob& job) {
    const Result<Size> whole = size_with_bleed(job.size(), options_);
    if (!whole && std::exchange(refused_size_, job.size()) != job.size()) {
      report_in_turn({.code = code::kNoSuchProduct,
                      .message = fmt::format("{}: {}", job.describe(), whole.error().message),
                      .hint = "cards of this size are left out; give them the product's size",
                      .row = job.card.row});
    }
    return static_cast<bool>(whole);
  }

  // After a failed write, the jobs that were in flight would only say the same.
  void report(const Diagnostic& diagnostic) {
    if (diagnostic.code == code::kCannotWrite && reporter_.exit_status() == kExitUsage) return;
    progress_.clear();
    reporter_.report(diagnostic);
    target_.notice(diagnostic);
  }

  void report_whole_deck() {
    if (!succeeded(selection_.unknown_deck(), reporter_)) return;
    if (!any_selected_) succeeded(selection_.explain_no_cards(), reporter_);
    // An IR from another program may not carry the diagnostics of its error cards.
    if (end_->error_cards > 0 && reporter_.errors() == 0) {
      reporter_.report(
          {.code = code::kErrorCards,
           .message = fmt::format("the IR holds {} with errors", counted(end_->error_cards, "card"))});
    }
  }

  const RenderOptions& options_;
  Selection selection_;
  Target& target_;
  Reporter& reporter_;
  Progress progress_;
  CardAdapter adapter_;
  FaceHasher hasher_;
  FaceNames names_;
  std::vector<std::pair<std::shared_ptr<CardJob>, Diagnostics>> held_;
  ir::Project project_;
  std::optional<ir::End> end_;
  std::size_t cards_ = 0;
  std::size_t finished_ = 0;
  bool any_selected_ = false;
  bool refused_ = false;
  Size refused_size_;
  // Last, so that their threads stop before anything that they use is gone.
  OrderedJobs jobs_;
  OrderedJobs hashing_;
};

}  // namespace

void render(const RenderOptions& given, Context& context, const std::function<void(ir::Sink&)>& produce) {
  // Now, before a front end has loaded any library on demand.
  build_fingerprint();
  const Result<RenderOptions, Diagnostic> settled = settle(given);
  if (!settled) return context.reporter.report(settled.error());
  const RenderOptions& options = *settled;
  Result<Selection, Diagnostic> selection = Selection::parse(options, context.files);
  if (!selection) return context.reporter.report(selection.error());
  const TargetOrUsage target = make_target(options, context);
  if (!target) return context.reporter.report(target.error());
  RenderSink sink(options, std::move(*selection), **target, context);
  produce(sink);
  sink.finish();
}

}  // namespace cardlathe::render
