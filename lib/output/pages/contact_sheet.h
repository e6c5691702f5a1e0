// One picture of many faces, each over its caption, in a grid about as wide as a screen is for its height.
#pragma once

#include <memory>
#include <vector>

#include "base/geometry.h"
#include "base/result.h"
#include "drawing/assets/pixels.h"

namespace cardlathe::pages {

struct Thumbnail {
  assets::Bitmap picture;
  assets::Bitmap caption;
};

// In millimetres, at the cards' scale.
constexpr double kCaptionHeight = 6;

class ContactSheet {
 public:
  explicit ContactSheet(double dpi) : dpi_(dpi) {}

  // Makes room for `count` more pictures of this size in pixels. It fails if the sheet would be too large.
  Status reserve(Size picture, std::size_t count);
  assets::Bitmap compose(const std::vector<std::shared_ptr<const Thumbnail>>& thumbnails) const;

 private:
  double in_pixels(double mm) const;
  Size pitch() const;
  std::size_t columns() const;
  Size pixels() const;

  double dpi_;
  Size cell_;  // In pixels: it holds the largest picture.
  std::size_t count_ = 0;
};

}  // namespace cardlathe::pages
