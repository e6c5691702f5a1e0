// A face that is one picture from edge to edge.
#pragma once

#include "base/diagnostic.h"
#include "base/files.h"
#include "ir/deck.h"

namespace cardlathe::finished {

struct FacePicture {
  ir::ResourceRef resource;
  Size pixels;
  double bleed = 0;  // How far it reaches past the trim, in millimetres.

  static Result<FacePicture> open(const ir::ResourceRef& file, double bleed, Files& files);

  // Whether it is wide and the card tall, or the other way round.
  bool lies_across(const ir::Stock& stock) const;
  // Turned if it lies across the card.
  ir::Face face_on(const ir::Stock& stock) const;
  // A warning without a place, if its shape is not the card's, so that some of it is cut off.
  std::optional<Diagnostic> misfit(const ir::Stock& stock) const;
};

}  // namespace cardlathe::finished
