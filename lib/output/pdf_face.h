#pragma once

#include "output/pdf_images.h"
#include "scene/scene.h"

namespace cardlathe::output {

// Moves all that must be pixels out of the face and into `images`: raster pictures at their own resolution,
// and blurs and SVG effects at `dpi` or more. A picture that turns out to be unreadable is added to `damage`.
void prepare_for_pdf(scene::Face& face, double dpi, PdfImages& images, assets::Damage& damage);

}  // namespace cardlathe::output
