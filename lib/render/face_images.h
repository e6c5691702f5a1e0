// Faces as pixels and as files, for the targets that want them. Threads may share it.
#pragma once

#include "base/cache.h"
#include "drawing/assets/pixels.h"
#include "output/png/banded_png.h"
#include "output/png/image_file.h"
#include "render/card_job.h"

namespace cardlathe::render {

png::Encoding encoding_of(const RenderOptions& options);
// Of a face's whole picture, in millimetres. It fails if the shop that the options name makes no such card.
Result<Size> size_with_bleed(Size trim, const RenderOptions& options);
scene::Items guides_for(Size trim, const ir::Stock& stock, const RenderOptions& options);
Diagnostic cannot_paint(const CardJob& job, const FaceJob& face, const Failure& cause);

class FaceImages {
 public:
  struct File {
    std::shared_ptr<const std::string> bytes;
    Drawn drawn;
  };

  explicit FaceImages(const RenderOptions& options);

  std::string file_name(const FaceJob& face) const;
  double dpi_of(Size trim) const;

  // With the bleed and the guides that the options ask for.
  Result<assets::Bitmap> paint(scene::Face face, const ir::Stock& stock,
                               assets::DecodeErrors& decode_errors) const;
  // Both give nothing, and a diagnostic, if that fails.
  std::optional<assets::Bitmap> paint(const CardJob& job, const FaceJob& face,
                                      Diagnostics& diagnostics) const;
  // Equal faces are painted once, while they are in the cache.
  File encode(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics);

 private:
  struct Encoded {
    Result<std::string> bytes;
    assets::DecodeErrors decode_errors;
  };

  Result<std::string> encode(scene::Face face, const ir::Stock& stock, assets::DecodeErrors& decode_errors);

  const RenderOptions& options_;
  png::Encoding encoding_;
  Cache<Encoded> cache_;
  png::BandedPngs pngs_;
};

}  // namespace cardlathe::render
