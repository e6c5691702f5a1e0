// Gives each face the name of its file. It sees every card in order, selected or not, so that a selection
// changes no name.
#pragma once

#include <unordered_map>

#include "render/card_job.h"

namespace cardlathe::render {

class FaceNames {
 public:
  // A face whose name a different face has taken gets another, and an error.
  void name(CardJob& job);

 private:
  struct Taken {
    ir::FaceSketch face;
    Hash spelling;
    int row = 0;
    bool used = false;
  };

  void name(CardJob& job, FaceJob& face, const std::string& stem);

  std::unordered_map<Hash, Taken> taken_;  // By name, ignoring case as some file systems do.
};

}  // namespace cardlathe::render
