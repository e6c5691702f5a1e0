#include "render/face_images.h"
#include "render/target.h"

namespace cardlathe::render {
namespace {

// One card's front, as one file or on standard output. Equal copies count as one card.
class FaceTarget : public Target {
 public:
  FaceTarget(const RenderOptions& options, Context& context)
      : options_(options), context_(context), faces_(options) {}

  std::optional<Diagnostic> refusal(const CardJob& job) override {
    if (!job.front.first_use || !std::exchange(has_card_, true)) return std::nullopt;
    return fatal(code::kUsage, fmt::format("`-o {}` takes one card, but more are selected", options_.output),
                 "pick one with --deck and --rows, or write them all with `-o DIR/`");
  }
  bool accept(const CardJob& job) override { return job.front.first_use; }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    return [this, file = faces_.encode(job, job.front, diagnostics).bytes] { file_ = file; };
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken || !file_) return {};
    return write_output(options_, "", context_, [this](const ByteSink& out) { return out(*file_); });
  }

 private:
  const RenderOptions& options_;
  Context& context_;
  FaceImages faces_;
  bool has_card_ = false;
  std::shared_ptr<const std::string> file_;
};

}  // namespace

std::unique_ptr<Target> make_face_target(const RenderOptions& options, Context& context) {
  return std::make_unique<FaceTarget>(options, context);
}

}  // namespace cardlathe::render
