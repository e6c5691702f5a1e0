// An SVG's linear and radial gradients as the scene's.
#pragma once

#include "drawing/svg/shapes/properties.h"

namespace cardlathe::svg {

class Gradients {
 public:
  explicit Gradients(PropertyReader& reader) : reader_(reader) {}

  // On a shape, whose percentages refer to `viewport`. Nothing if the scene cannot say it.
  std::optional<scene::Paint> paint(const PaintChoice& choice, const Outline& shape, Size viewport);

 private:
  // What a gradient says itself, and then what those that it links to say.
  struct Chain {
    std::vector<Element> links;
    std::vector<GradientStop> stops;
    Matrix transform;
    bool by_box = true;

    // `own_kind` passes over the links of the other kind.
    std::string_view value(const char* name, std::string_view fallback, bool own_kind = false) const;
  };

  std::optional<Chain> read_chain(const Element& gradient);
  bool read_stops(const Element& gradient, const Inherited& inherited, std::vector<GradientStop>& stops);

  PropertyReader& reader_;
  std::map<Element, std::optional<Chain>> chains_;
};

}  // namespace cardlathe::svg
