// A scene's gradients as PDF shading patterns.
#pragma once

#include "drawing/scene/scene.h"
#include "output/pdf/pdf_object.h"

namespace cardlathe::pdf {

// A PDF's gradient has no alpha, so a translucent one is its colours through a mask of its alphas as greys.
enum class GradientPart { colors, alphas };

// `frame` maps the gradient's unit shape into the pattern's space.
PdfRef gradient_pattern(const scene::Gradient& gradient, const Matrix& frame, GradientPart part);

}  // namespace cardlathe::pdf
