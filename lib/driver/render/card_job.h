// A card on its way to an output: its faces, named and hashed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "ir/deck.h"
#include "layout/layout.h"

namespace cardlathe::driver {

namespace code {
using namespace base::code;
constexpr const char* kNameClash = "R010";
constexpr const char* kNoCards = "R011";
constexpr const char* kPaperTooSmall = "R012";
constexpr const char* kErrorCards = "R013";
constexpr const char* kGoldenChanged = "R020";
constexpr const char* kGoldenNew = "R021";
constexpr const char* kGoldenMissing = "R022";
}  // namespace code

struct FaceJob {
  const char* side = "front";
  std::string name;  // Of its file, without the extension.
  ir::Face nodes;
  Hash hash;
  bool first_use = true;  // No selected card before this one has a face of this name.
};

struct CardJob {
  ir::Card card;
  FaceJob front;                // An error card's is the placeholder.
  std::optional<FaceJob> back;  // Only one of its own.

  std::vector<const FaceJob*> faces() const;
  // "Monster card 7 (row 3)".
  std::string describe() const;
  // Changes whenever its picture at `dpi` may.
  std::string render_key(double dpi) const;
};

// Sees every card in order, selected or not, so that a selection changes no name.
class FaceNames {
 public:
  // A face whose name a different face has taken gets another, and an error in `diagnostics`.
  CardJob plan(ir::Card card, bool selected, Diagnostics& diagnostics);

 private:
  struct Taken {
    Hash face;
    Hash spelling;
    int row = 0;
    bool used = false;
  };
  struct Hashed {
    ir::Face nodes;
    ir::Stock stock;
    Hash hash;
  };

  FaceJob plan_face(const CardJob& job, const char* side, const std::string& stem, const ir::Face& nodes,
                    Hashed& last, bool selected, Diagnostics& diagnostics);

  std::unordered_map<Hash, Taken> taken_;  // By name, ignoring case as some file systems do.
  Hashed last_front_;                      // Copies share their nodes, so they are hashed once.
  Hashed last_back_;
};

// Lays the face out and hands it to `paint`. If that finds a damaged picture, both happen again with a
// placeholder in its place. What is wrong with a face is reported on its first use.
void draw_face(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics,
               const std::function<void(scene::Face&, assets::Damage&)>& paint);

}  // namespace cardlathe::driver
