// A picture file: what its header says. Pixels are decoded only when something is painted.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "base/geometry.h"
#include "ir/resource.h"

namespace cardlathe::svg {
struct Document;
}  // namespace cardlathe::svg

namespace cardlathe::assets {

constexpr double kMaxPicturePixels = 150e6;
constexpr int kMaxPictureSide = 32'000;

enum class PictureFormat { png, jpeg, webp, gif, tiff, avif, svg };

struct PictureInfo {
  PictureFormat format = PictureFormat::png;
  Size stored;          // In pixels, before `orientation`.
  int orientation = 1;  // EXIF's, 1 to 8.
  std::string profile;  // ICC.
  int jpeg_channels = 0;
  bool jpeg_is_portable = false;             // Any PDF reader decodes it as it is.
  std::shared_ptr<const svg::Document> svg;  // Null for a raster picture.

  // As it is shown.
  Size size() const { return orientation > 4 ? Size{stored.height, stored.width} : stored; }
  // From fractions of the stored picture to fractions of the shown one.
  Matrix upright() const;
};

struct Picture {
  ir::ResourceRef resource;
  std::shared_ptr<const PictureInfo> info;
};
using PictureHandle = std::shared_ptr<const Picture>;

// Pictures whose header was sound but whose pixels were not: their content hashes, and why.
using DecodeErrors = std::unordered_map<Hash, Failure>;

// Reads the header of a picture in any raster format. pictures::inspect() takes SVG too.
Result<PictureInfo> inspect_raster(const Bytes& bytes);

}  // namespace cardlathe::assets
