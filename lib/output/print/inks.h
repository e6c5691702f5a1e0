// From sRGB to the four inks of a press, through the ICC profile that the shop gives out.
#pragma once

#include <memory>
#include <optional>
#include <span>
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

  // Puts C, M, Y and K in the places of an opaque bitmap's R, G, B and A. `lighter` shows the same with white
  // text for the black, or is null if there is none. The two differ by just how much of each pixel that text
  // covers, whatever lies above or beneath it. That share is in K alone, since four plates never quite meet
  // on a thin stroke.
  void separate(assets::Bitmap& bitmap, const assets::Bitmap* lighter, std::optional<double> limit) const;

 private:
  pdf::OutputIntent intent_;
  std::shared_ptr<void> transform_;
};

// Gives all text that is black, or nearly, another colour.
void recolor_black_text(scene::Face& face, Color to);

// Takes ink away wherever the four add up to more than `limit` percent, where all in full are 400.
void limit_ink(std::span<std::uint32_t> inks, double limit);

}  // namespace cardlathe::print
