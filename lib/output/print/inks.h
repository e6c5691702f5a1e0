// From sRGB to the four inks of a press, through the ICC profile that the shop gives out.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/result.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"
#include "output/pdf/pdf_document.h"

namespace cardlathe::print {

// Threads may share it.
class InkProfile {
 public:
  static Result<InkProfile> open(std::string bytes);

  const pdf::OutputIntent& intent() const { return intent_; }

  // The face as `paint` draws it, opaque, with C, M, Y and K in the places of R, G, B and A. Text that is
  // black, or nearly, is in K alone, since four plates never quite meet on a thin stroke.
  Result<assets::Bitmap> separate(scene::Face face,
                                  const std::function<Result<assets::Bitmap>(scene::Face)>& paint) const;

 private:
  pdf::OutputIntent intent_;
  std::shared_ptr<void> transform_;
};

// Takes ink away wherever the four add up to more than `limit` percent, where all in full are 400.
void limit_ink(assets::Bitmap& inks, double limit);

}  // namespace cardlathe::print
