// The pixels of one PDF, compressed on whichever thread meets them first and kept until the file is finished.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "base/color.h"
#include "base/spool.h"
#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "output/pdf/pdf_object.h"

namespace cardlathe::pdf {

struct PdfImage {
  int width = 0;
  int height = 0;
  int channels = 3;
  bool smooth = true;
  ir::ResourceRef jpeg;  // Goes into the file as it is. If null, `color` holds what deflate_pixels() made.
  Spool::Part color;
  std::optional<Spool::Part> alpha;
};

class PdfImages {
 public:
  // `make` runs once for each id.
  Status add(const std::string& id, const std::function<Result<PdfImage>()>& make);
  PdfImage compress(assets::Bitmap bitmap, bool smooth);
  // One colour, through a mask.
  PdfImage compress(const assets::Plane& alpha, Color color);
  // What InkProfile::separate() made.
  PdfImage compress_inks(assets::Bitmap inks);

  // For an id that was added without a failure.
  PdfRef object_of(const std::string& id);

 private:
  struct Entry {
    std::mutex making;
    std::optional<Result<PdfImage>> image;
  };

  PdfImage compress_straight(assets::Bitmap bitmap, bool smooth, bool translucent);

  PdfRef stream_of(const Hash& key, const PdfImage& image, int channels, Spool::Part part,
                   PdfRef alpha) const;

  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  Spool spool_;
};

}  // namespace cardlathe::pdf
