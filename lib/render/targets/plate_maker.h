// Paints faces in the four inks of a press. A band that recurs is painted, separated and compressed once.
#pragma once

#include "output/print/inks.h"
#include "render/face_images.h"

namespace cardlathe::render {

struct Plates {
  Size pixels;
  std::string deflated;
};

// Threads may share it.
class PlateMaker {
 public:
  PlateMaker(const Look& look, std::optional<double> ink_limit) : faces_(look), ink_limit_(ink_limit) {}

  // `inks` is the same in every call.
  Result<Plates> make(scene::Face face, const ir::Stock& stock, const print::InkProfile& inks,
                      assets::DecodeErrors& decode_errors);

 private:
  FaceImages faces_;
  std::optional<double> ink_limit_;
  png::BandDeflater bands_;
};

}  // namespace cardlathe::render
