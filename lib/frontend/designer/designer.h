// The designer: card data and a frame pack become IR. docs/guide/designer.md is its manual.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "ir/deck.h"

namespace cardlathe::designer {

struct Options {
  std::string source;
  std::string pack;
  std::string collection;
  std::string cards;
  std::string language;  // Empty is English.
  std::string encoding;
  std::string root;
  std::vector<std::string> fonts;
  std::string art;     // A folder of pictures that are named after cards.
  bool fetch = false;  // Whether art may be downloaded.
};

// Streams the cards, and every diagnostic about them, into `sink`.
void generate(const Options& options, Files& files, ir::Sink& sink);

}  // namespace cardlathe::designer
