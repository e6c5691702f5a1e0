// Compresses faces a band of rows at a time. A band that recurs is painted and compressed once, and the
// result is the same whether it was or not. Threads may share it.
#pragma once

#include "base/cache.h"
#include "base/overflow.h"
#include "drawing/paint/raster.h"
#include "output/png/deflate.h"

namespace cardlathe::png {

class BandDeflater {
 public:
  using Paint = std::function<Status(const Box& area, assets::DecodeErrors&, const paint::TakeStrip&)>;

  BandDeflater();

  // As a zlib stream. `paint` is called for the bands that are not known by their keys. The unreadable
  // pictures of all are added to `decode_errors`.
  Result<std::string> deflate(const std::vector<paint::Band>& bands, Samples samples, const Paint& paint,
                              assets::DecodeErrors& decode_errors);

 private:
  struct Encoded {
    Result<DeflatedRows> rows;
    assets::DecodeErrors decode_errors;
  };

  Encoded encode(const paint::Band& band, Samples samples, const Paint& paint);

  Cache<Encoded> bands_;
  Overflow overflow_;
};

}  // namespace cardlathe::png
