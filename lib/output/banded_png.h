// Faces as PNG files, a band at a time. A band that recurs is painted and compressed once, and the file is
// the same whether it was or not. Threads may share it.
#pragma once

#include "assets/picture.h"
#include "base/cache.h"
#include "output/deflate.h"
#include "scene/scene.h"

namespace cardlathe::output {

class BandedPngs {
 public:
  BandedPngs();

  // A picture that turns out to be unreadable is skipped and added to `damage`.
  Result<std::string> encode(const scene::Face& face, double dpi, assets::Damage& damage);

 private:
  struct Encoded {
    Result<DeflatedRows> rows;
    assets::Damage damage;
  };

  Cache<Encoded> bands_;
};

}  // namespace cardlathe::output
