// Changes a text a token, a line or a bracket at a time. Changes to single bytes rarely get past a parser.
#pragma once

#include <random>

#include "fuzz/harness/target.h"

namespace cardlathe::fuzz {

class Mutator {
 public:
  // Its dictionary is the words of the target's seeds and manual, and its tokens.
  explicit Mutator(const Target& target);

  std::string mutate(std::string text, std::minstd_rand& random) const;

 private:
  std::vector<std::string> words_;
  std::vector<std::string> tokens_;
  Inputs seeds_;
};

}  // namespace cardlathe::fuzz
