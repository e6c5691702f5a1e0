// Decides, before any work is spent on a selected card, whether it can go into the output.
#pragma once

#include "render/targets/target.h"

namespace cardlathe::render {

// Whether a face of this stock is within the limits on pixels.
Status check_size(const ir::Stock& stock, const Look& look);

class Admission {
 public:
  Admission(const Plan& plan, Target& target) : plan_(plan), target_(target) {}

  // False if the card is left out; a failure ends the run. The first card that gets this far opens the
  // target.
  Result<bool, Diagnostic> admit(CardJob& job, const ir::Project& project);
  // Opens the target, unless that was done.
  void begin(const ir::Project& project);
  bool has_begun() const { return has_begun_; }

 private:
  bool shop_makes(CardJob& job);

  const Plan& plan_;
  Target& target_;
  bool has_begun_ = false;
  Size refused_size_;
};

}  // namespace cardlathe::render
