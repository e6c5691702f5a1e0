// The pixels of one PDF, compressed on whichever thread meets them first and kept until the file is finished.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "base/color.h"
#include "base/spool.h"
#include "drawing/assets/picture.h"
#include "drawing/assets/pixels.h"
#include "drawing/scene/scene.h"
#include "output/pdf/pdf_object.h"

namespace cardlathe::pdf {

struct PdfImage {
  int width = 0;
  int height = 0;
  int channels = 3;
  bool smooth = true;
  bool is_jpeg = false;
  // A JPEG or PNG whose compressed pixels go in as they are. If null, `color` has them.
  ir::ResourceRef source;
  Spool::Part color;
  std::optional<Spool::Part> alpha;
};

// Stands in for a picture, in a scene that is on its way into a PDF, once PdfImages holds the pixels. Unlike
// every other picture, it has no resource and no info.
struct StoredPicture : assets::Picture {
  std::string id;
  Matrix placement;  // The pixels fill the unit square under it.

  // An image that shows the pixels of `id`, cut to `box`.
  static scene::Image image(std::string id, const Matrix& placement, const Box& box) {
    return {std::make_shared<const StoredPicture>(StoredPicture{{}, std::move(id), placement}), box};
  }
  // Null if the image shows an ordinary picture.
  static const StoredPicture* of(const scene::Image& image) {
    return image.picture->resource ? nullptr : static_cast<const StoredPicture*>(image.picture.get());
  }
};

class PdfImages {
 public:
  // With `copies_pngs`, a PNG's file may change and what was made of it stays good.
  explicit PdfImages(bool copies_pngs = false) : copies_pngs_(copies_pngs) {}

  // `make` runs once for each id.
  Status add(const std::string& id, const std::function<Result<PdfImage>()>& make);
  PdfImage compress(assets::Bitmap bitmap, bool smooth);
  // Nothing unless it is a sound PNG whose compressed rows can go in as they are.
  std::optional<PdfImage> adopt_png(const assets::Picture& picture, bool smooth);
  // As a JPEG. The bitmap must be opaque.
  Result<PdfImage> compress_photograph(const assets::Bitmap& bitmap, bool smooth);
  // One colour, through a mask.
  PdfImage compress(const assets::Plane& alpha, Color color);
  // Adds CMYK pixels, as a PNG would compress them, and gives an image of them that fills `box`.
  scene::Image add_inks(const std::string& id, Size pixels, std::string_view deflated, const Box& box);

  // For an id that was added without a failure.
  PdfRef object_of(const std::string& id);

  // These are for the time between two files.
  std::size_t size() const { return entries_.size(); }
  // Forgets failures, and pictures that lie in a file which has changed. It returns whether there were such.
  bool forget_unusable();

 private:
  struct Entry {
    std::mutex making;
    std::optional<Result<PdfImage>> image;
  };

  PdfImage compress_straight(assets::Bitmap bitmap, bool smooth, bool translucent);

  PdfRef stream_of(const Hash& key, const PdfImage& image, int channels, Spool::Part part,
                   PdfRef alpha) const;

  bool copies_pngs_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  Spool spool_;
};

}  // namespace cardlathe::pdf
