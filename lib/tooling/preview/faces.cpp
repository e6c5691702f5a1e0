#include "tooling/preview/faces.h"

#include "render/admission.h"
#include "render/face_hasher.h"
#include "render/face_layout.h"

namespace cardlathe::preview {
namespace {

// The grid's and the large card's, and one to spare. Each has caches of its own.
constexpr std::size_t kKeptLooks = 3;
constexpr std::size_t kLookWeight = 1 << 20;

}  // namespace

struct Painter::ForLook {
  std::unique_ptr<const render::Plan> plan;
  std::unique_ptr<render::FaceImages> images;
};

render::CardJob job_for(const ir::Card& card, const render::Plan& plan) {
  return render::FaceHasher(plan).prepare(card)();
}

Painter::Painter() : looks_((kKeptLooks + 1) * kLookWeight, [](const ForLook&) { return kLookWeight; }) {}

Result<render::FaceImages::File> Painter::paint(const ir::Card& card, bool back, const render::Look& look) {
  if (const Status sized = render::check_size(card.effective_stock(), look); !sized) return sized.error();
  const auto kept = looks_.get(look.hash(), [&] {
    auto plan = std::make_unique<const render::Plan>(render::Plan{.look = look});
    auto images = std::make_unique<render::FaceImages>(plan->look);
    return ForLook{std::move(plan), std::move(images)};
  });
  const render::CardJob job = job_for(card, *kept->plan);
  const render::FaceJob& face = back && job.back ? *job.back : job.front;
  render::FaceLayout layout(job, face, *kept->plan);
  while (true) {
    Result<render::FaceImages::File> file =
        kept->images->encode(face.hash, layout.lay_out(), card.effective_stock(), layout.decode_errors());
    if (!layout.must_repeat()) return file;
  }
}

}  // namespace cardlathe::preview
