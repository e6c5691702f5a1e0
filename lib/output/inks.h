// From sRGB to the four inks of a press, through the ICC profile that the shop gives out.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "assets/pixels.h"
#include "base/result.h"
#include "scene/scene.h"

namespace cardlathe::output {

// Threads may share it.
class InkProfile {
 public:
  static Result<InkProfile> open(std::string bytes);

  const std::string& bytes() const { return bytes_; }
  const std::string& description() const { return description_; }
  // PDF/X-1a takes only a printer's profile of ICC version 2.
  bool suits_pdf_x() const { return suits_pdf_x_; }

  // The face as `paint` draws it, opaque, with C, M, Y and K in the places of R, G, B and A. Text that is
  // black, or nearly, is in K alone, since four plates never quite meet on a thin stroke.
  Result<assets::Bitmap> separate(scene::Face face,
                                  const std::function<Result<assets::Bitmap>(scene::Face)>& paint) const;

 private:
  std::string bytes_;
  std::string description_;
  bool suits_pdf_x_ = false;
  std::shared_ptr<void> transform_;
};

// In percent, where all four inks in full are 400.
struct InkCoverage {
  double most = 0;
  double area_over_limit = 0;
};

InkCoverage measure_ink(const assets::Bitmap& inks, double limit);

}  // namespace cardlathe::output
