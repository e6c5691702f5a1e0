#include "render/error_screen.h"

namespace cardlathe::render {

bool ErrorScreen::passes(CardJob& job) {
  const std::vector<FaceJob*> faces = job.faces();
  const auto has_failed = [&](const FaceJob* face) { return failed_faces_.contains(face->hash); };
  for (const FaceJob* face : faces) {
    if (face->facts.has_errors) failed_faces_.insert(face->hash);
  }
  // An error of the card as a whole is not told again for its copies.
  if (job.diagnostics.has_errors() && std::ranges::none_of(faces, has_failed))
    failed_faces_.insert(job.front.hash);
  const bool sound = !job.has_source_error && std::ranges::none_of(faces, has_failed);
  for (FaceJob* face : faces) {
    if (!sound) {
      if (face->first_use && !has_failed(face)) unwritten_[face->name] = std::move(face->painted);
    } else if (auto held = unwritten_.extract(face->name)) {
      face->painted = std::move(held.mapped());
      face->first_use = true;
    }
  }
  return sound;
}

}  // namespace cardlathe::render
