// Readies a face for the PDF painter, by turning into pixels what a PDF cannot draw as vectors.
#pragma once

#include "drawing/scene/scene.h"
#include "output/pdf/pdf_images.h"

namespace cardlathe::pdf {

struct PdfFaceOptions {
  double dpi = 300;
  double bleed = 0;  // How far past the trim the face will show.
  bool outline_text = false;
  // Of every picture. Without it JPEGs stay as they are, and others keep 600 dpi, or `dpi` if that is more.
  std::optional<double> max_dpi;
};

// Moves all that must be pixels out of the face and into `images`: raster pictures at their own resolution
// up to the cap, and blurs and SVG effects at `dpi` or more. A picture that turns out to be unreadable is
// added to `decode_errors`.
void prepare_for_pdf(scene::Face& face, const PdfFaceOptions& options, PdfImages& images,
                     assets::DecodeErrors& decode_errors);

}  // namespace cardlathe::pdf
