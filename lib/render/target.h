// Where rendered cards go. Each kind of output is one Target, and what they share is here.
#pragma once

#include <memory>

#include "base/ordered_jobs.h"
#include "render/card_job.h"
#include "render/options.h"

namespace cardlathe::render {

enum class Completion {
  broken,    // The IR did not reach its end, or output failed.
  filtered,  // It did, but options left cards out.
  whole,
};

// All but draw() run on one thread, in the order of the cards. A fatal diagnostic ends the run.
class Target {
 public:
  virtual ~Target() = default;

  // Each diagnostic of the run as it is reported. Those of a card come just before its Finish.
  virtual void notice(const Diagnostic& /*diagnostic*/) {}
  // Before the first selected card.
  virtual void begin(const ir::Project& /*project*/) {}
  // Why the run cannot go on with this card, if it cannot.
  virtual std::optional<Diagnostic> refusal(const CardJob& /*job*/) { return std::nullopt; }
  // Whether to draw it.
  virtual bool accept(const CardJob& /*job*/) { return true; }
  // On any thread. What it returns runs in order, while `job` is still alive.
  virtual OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) = 0;
  // Only after begin(). It returns what it made, for the summary.
  virtual std::string finish(Completion completion) = 0;
};

using TargetOrUsage = Result<std::unique_ptr<Target>, Diagnostic>;

std::unique_ptr<Target> make_folder_target(const RenderOptions& options, Context& context);
std::unique_ptr<Target> make_golden_target(const RenderOptions& options, Context& context);
std::unique_ptr<Target> make_tabletop_target(const RenderOptions& options, Context& context);
std::unique_ptr<Target> make_gallery_target(const RenderOptions& options, Context& context);
std::unique_ptr<Target> make_contact_target(const RenderOptions& options, Context& context);
std::unique_ptr<Target> make_face_target(const RenderOptions& options, Context& context);
TargetOrUsage make_pdf_target(const RenderOptions& options, Context& context);

// Reports it, if there is one. True if there is none.
inline bool succeeded(const std::optional<Diagnostic>& failure, Reporter& reporter) {
  if (failure) reporter.report(*failure);
  return !failure;
}

using ByteSink = std::function<Status(std::string_view)>;
// Writes all of a run's output where the options say: on standard output, in a file, or as `name` in a
// folder. It returns where.
std::string write_output(const RenderOptions& options, std::string_view name, Context& context,
                         const std::function<Status(const ByteSink&)>& produce);

// The project's title, else its source's name.
std::string title_of(const ir::Project& project);

}  // namespace cardlathe::render
