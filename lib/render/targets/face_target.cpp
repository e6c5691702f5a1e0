#include "render/face_images.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

// One card's front, as one file or on standard output. Equal copies count as one card.
class FaceTarget : public Target {
 public:
  FaceTarget(const Plan& plan, Context& context) : plan_(plan), context_(context), faces_(plan.look) {}

  Result<bool, Diagnostic> admit(const CardJob& job) override {
    if (!job.front.first_use || !std::exchange(has_card_, true)) return job.front.first_use;
    return fatal(code::kUsage,
                 fmt::format("`-o {}` takes one card, but more are selected", plan_.path.native()),
                 "pick one with --deck and --rows, or write them all with `-o DIR/`");
  }

  Work work_for(CardJob& job, FaceJob& face) override {
    return &face == &job.front ? Work::paint : Work::none;
  }

  Result<std::any> paint(const CardJob& job, const FaceJob& face, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    return as_painted(faces_.encode(face.hash, std::move(scene), job.card.effective_stock(), decode_errors));
  }

  void write(const CardJob& job) override {
    if (const auto* file = painted_as<FaceImages::File>(job.front)) file_ = *file;
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken || !file_) return {};
    return write_output(plan_, {}, "", context_, [this](const ByteSink& out) { return out(*file_); });
  }

 private:
  const Plan& plan_;
  Context& context_;
  FaceImages faces_;
  bool has_card_ = false;
  FaceImages::File file_;
};

}  // namespace

TargetOrUsage face_target(const Plan& plan, Context& context) {
  return {std::make_unique<FaceTarget>(plan, context)};
}

}  // namespace cardlathe::render
