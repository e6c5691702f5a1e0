// Faces as pixels and as PNG bytes, for the targets that want them. Threads may share it.
#pragma once

#include "assets/pixels.h"
#include "base/cache.h"
#include "driver/render/card_job.h"

namespace cardlathe::driver {

class PngFaces {
 public:
  explicit PngFaces(double dpi);

  // Both give nothing, and a diagnostic, if Cairo fails.
  std::optional<assets::Bitmap> paint(const CardJob& job, const FaceJob& face,
                                      Diagnostics& diagnostics) const;
  // Equal faces are painted once, while they are in the cache.
  std::shared_ptr<const std::string> encode(const CardJob& job, const FaceJob& face,
                                            Diagnostics& diagnostics);

 private:
  struct Encoded {
    Result<std::string> png;
    assets::Damage damage;
  };

  double dpi_;
  Cache<Encoded> cache_;
};

}  // namespace cardlathe::driver
