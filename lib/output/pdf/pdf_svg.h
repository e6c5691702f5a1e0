// The SVG pictures that librsvg draws, as vectors in a PDF. It draws only with Cairo, so each becomes a PDF
// of its own, whose page libqpdf reads back.
#pragma once

#include "drawing/scene/scene.h"
#include "output/pdf/pdf_object.h"

namespace cardlathe::pdf {

// Equal for pictures whose forms are.
Hash svg_form_key(const scene::Image& image);
Size svg_form_size(const scene::Image& image);
// It fills a box of that size from the origin, with y up.
Result<PdfRef> svg_form(const scene::Image& image);

}  // namespace cardlathe::pdf
