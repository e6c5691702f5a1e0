// Finished pictures become IR: a folder with one for each face, or one for the back. They suit any game.
#pragma once

#include <functional>
#include <string>

#include "base/files.h"
#include "ir/deck.h"

namespace cardlathe::finished {

struct Options {
  std::string folder;
  std::string size;               // A name such as `tarot`, or `WxH` in millimetres. Empty is poker.
  double bleed = 0;               // How far each picture reaches past the trim, in millimetres.
  bool takes_shared_back = true;  // Whether the picture named `back` is used.
};

// Streams the cards, and every diagnostic about them, into `sink`.
void generate(const Options& options, Files& files, ir::Sink& sink);

// Makes `picture` the back of each card from `produce` that has none of its own, or shares it with its whole
// deck. An empty name changes nothing.
void with_back_picture(const std::string& picture, double bleed, Files& files, ir::Sink& sink,
                       const std::function<void(ir::Sink&)>& produce);

}  // namespace cardlathe::finished
