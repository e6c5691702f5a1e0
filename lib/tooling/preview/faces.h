// The faces of one card, as the page asks for them. They take the steps that a render's faces do.
#pragma once

#include "render/face_images.h"
#include "tooling/preview/edition.h"

namespace cardlathe::preview {

// The card with its faces hashed. It has a back only if that is its own.
render::CardJob job_for(const ir::Card& card, const render::Plan& plan);

// Threads may share it.
class Painter {
 public:
  Painter();

  // A PNG file.
  Result<render::FaceImages::File> paint(const ir::Card& card, bool back, const render::Look& look);

 private:
  struct ForLook;

  Cache<ForLook> looks_;
};

}  // namespace cardlathe::preview
