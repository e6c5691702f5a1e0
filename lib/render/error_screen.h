// Keeps cards with errors out of the output. A face is drawn and reported only for the first card that has
// it, so this remembers what became of it for the others.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "render/card_job.h"

namespace cardlathe::render {

class ErrorScreen {
 public:
  // Asked about each drawn card, in order. A card that passes is given any face that so far only failed cards
  // had.
  bool passes(CardJob& job);

 private:
  std::unordered_set<Hash> failed_faces_;
  std::unordered_map<std::string, std::any>
      unwritten_;  // What was painted for the sound faces of failed cards, by name.
};

}  // namespace cardlathe::render
