// Gives `0001` to cards and `T001` to tokens that have no number, going on from the deck's highest.
#pragma once

#include "frontend/designer/input/input.h"

namespace cardlathe::designer {

class Numbering {
 public:
  explicit Numbering(const Input& input) : input_(input) {}

  std::string next(const Design& design);

 private:
  void scan();

  const Input& input_;
  bool scanned_ = false;
  long cards_ = 0;
  long tokens_ = 0;
};

}  // namespace cardlathe::designer
