// Paints laid-out faces as pixels and as picture files, with the bleed and guides that the plan asks for.
#pragma once

#include "base/cache.h"
#include "drawing/assets/pixels.h"
#include "output/png/band_deflater.h"
#include "output/print/bleed.h"
#include "render/card_job.h"

namespace cardlathe::render {

// Of a face's whole picture, in millimetres. It fails if the look's shop makes no such card.
Result<Size> size_with_bleed(Size trim, const Look& look);
scene::Items guides_for(const scene::Face& face, const ir::Stock& stock, const Look& look);

// Threads may share it.
class FaceImages {
 public:
  using File = std::shared_ptr<const std::string>;

  explicit FaceImages(const Look& look);

  std::string file_name(const FaceJob& face) const;
  double dpi_of(Size trim) const;

  print::BledFace with_bleed(scene::Face face, const ir::Stock& stock) const;
  Result<assets::Bitmap> paint(scene::Face face, const ir::Stock& stock,
                               assets::DecodeErrors& decode_errors) const;
  // The very pixels that encode() writes. Painting in bands rounds a few of them differently.
  Result<assets::Bitmap> paint_as_encoded(scene::Face face, const ir::Stock& stock,
                                          assets::DecodeErrors& decode_errors) const;
  // Faces with one `hash` are painted once, while they are in the cache.
  Result<File> encode(const Hash& hash, scene::Face face, const ir::Stock& stock,
                      assets::DecodeErrors& decode_errors);

 private:
  struct Encoded {
    Result<std::string> bytes;
    assets::DecodeErrors decode_errors;
  };

  bool is_banded() const;
  Result<std::string> encode_afresh(scene::Face face, const ir::Stock& stock,
                                    assets::DecodeErrors& decode_errors);

  const Look& look_;
  Cache<Encoded> cache_;
  png::BandDeflater bands_;
};

}  // namespace cardlathe::render
