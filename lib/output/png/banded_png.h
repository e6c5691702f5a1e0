// Writes faces as PNG files, a band of rows at a time. A band that recurs is painted and compressed once, and
// the file is the same whether it was or not. Threads may share it.
#pragma once

#include "base/cache.h"
#include "drawing/assets/picture.h"
#include "drawing/scene/scene.h"
#include "output/png/deflate.h"

namespace cardlathe::png {

class BandedPngs {
 public:
  BandedPngs();

  // A picture that turns out to be unreadable is skipped and added to `decode_errors`.
  Result<std::string> encode(const scene::Face& face, double dpi, assets::DecodeErrors& decode_errors);

 private:
  struct Encoded {
    Result<DeflatedRows> rows;
    assets::DecodeErrors decode_errors;
  };

  Cache<Encoded> bands_;
};

}  // namespace cardlathe::png
