#include <ostream>

#include "driver/render/png_faces.h"
#include "driver/render/target.h"

namespace cardlathe::driver {
namespace {

// One card's front, as one file or on standard output. Equal copies count as one card.
class FaceTarget : public Target {
 public:
  FaceTarget(const RenderOptions& options, Context& context)
      : options_(options), context_(context), faces_(options.dpi) {}

  bool accept(const CardJob& job) override {
    if (!job.front.first_use) return false;
    if (!std::exchange(has_card_, true)) return true;
    context_.reporter.report(
        fatal(code::kUsage, fmt::format("`-o {}` takes one card, but more are selected", options_.output),
              "pick one with --deck and --rows, or write them all with `-o DIR/`"));
    return false;
  }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    return [this, png = faces_.encode(job, job.front, diagnostics)] { png_ = png; };
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken || !png_) return {};
    if (options_.output == "-") {
      context_.streams.out << *png_;
      return {};
    }
    write_single_file(options_.output, context_, [this](const ByteSink& out) { return out(*png_); });
    return options_.output;
  }

 private:
  const RenderOptions& options_;
  Context& context_;
  PngFaces faces_;
  bool has_card_ = false;
  std::shared_ptr<const std::string> png_;
};

}  // namespace

TargetOrUsage make_face_target(const RenderOptions& options, Context& context) {
  if (options.output == "-" && context.streams.out_is_terminal) {
    return fatal(code::kUsage, "`-o -` would write a PNG to the terminal",
                 "pipe it to a program, or name a file");
  }
  return {std::make_unique<FaceTarget>(options, context)};
}

}  // namespace cardlathe::driver
