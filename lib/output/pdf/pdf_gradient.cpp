#include "output/pdf/pdf_gradient.h"

#include "output/pdf/pdf_content.h"

namespace cardlathe::pdf {
namespace {

constexpr double kLeastStep = 1e-5;

// From 0 to 1, and strictly rising, as a PDF's function must be.
std::vector<GradientStop> spread(const std::vector<GradientStop>& given) {
  std::vector<GradientStop> stops;
  // In order, and those at one offset as they were given, as for pixels.
  for (const GradientStop& stop : given)
    stops.insert(std::ranges::upper_bound(stops, stop.offset, {}, &GradientStop::offset), stop);
  if (stops.front().offset > 0) stops.insert(stops.begin(), {0, stops.front().color});
  if (stops.back().offset < 1 || stops.size() == 1) stops.push_back({1, stops.back().color});
  double last = -kLeastStep;
  for (GradientStop& stop : stops)
    last = stop.offset = std::max(std::min(stop.offset, 1.0), last + kLeastStep);
  for (GradientStop& stop : stops) stop.offset /= last;
  return stops;
}

}  // namespace

PdfRef gradient_pattern(const scene::Gradient& gradient, const Matrix& frame, GradientPart part) {
  const std::vector<GradientStop> stops = spread(gradient.stops);
  PdfContent out;
  const auto color = [&](const char* key, Color value) {
    out.word(key).word("[");
    if (part == GradientPart::alphas) out.number(value.a / 255.0, 4);
    if (part == GradientPart::colors) {
      for (const int level : {value.r, value.g, value.b}) out.number(level / 255.0, 4);
    }
    out.word("]");
  };
  out.word("<< /Extend [true true]");
  gradient.radial ? out.word("/ShadingType 3 /Coords [").point(gradient.focus).word("0 0 0 1]")
                  : out.word("/ShadingType 2 /Coords [0 0 1 0]");
  out.word(part == GradientPart::colors ? "/ColorSpace /DeviceRGB" : "/ColorSpace /DeviceGray");
  out.word("/Function << /FunctionType 3 /Domain [0 1] /Functions [");
  for (std::size_t i = 1; i < stops.size(); ++i) {
    out.word("<< /FunctionType 2 /Domain [0 1] /N 1");
    color("/C0", stops[i - 1].color);
    color("/C1", stops[i].color);
    out.word(">>");
  }
  out.word("] /Bounds [");
  for (std::size_t i = 1; i + 1 < stops.size(); ++i) out.number(stops[i].offset, 7);
  out.word("] /Encode [");
  for (std::size_t i = 1; i < stops.size(); ++i) out.word("0 1");
  // Shapes that have one gradient share its shading.
  PdfContent pattern;
  pattern.word("<< /PatternType 2 /Matrix [").matrix(frame).word("] /Shading").word({&kLink, 1});
  return pdf_object(pattern.text + ">>", {pdf_object(out.text + "] >> >>")});
}

}  // namespace cardlathe::pdf
