// A card on its way to an output: its faces, named and hashed.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "drawing/layout/layout.h"
#include "ir/deck.h"
#include "render/options.h"

namespace cardlathe::render {

namespace code {
using namespace base::code;
constexpr const char* kNameClash = "R010";
constexpr const char* kNoCards = "R011";
constexpr const char* kPaperTooSmall = "R012";
constexpr const char* kErrorCards = "R013";
constexpr const char* kNoSuchProduct = "R014";
constexpr const char* kCoarsePicture = "R015";
constexpr const char* kTooMuchInk = "R016";
constexpr const char* kNotForPress = "R017";
constexpr const char* kNoRoomForLabels = "R018";
constexpr const char* kGoldenChanged = "R020";
constexpr const char* kGoldenNew = "R021";
constexpr const char* kGoldenMissing = "R022";
}  // namespace code

struct FaceJob {
  const char* side = "front";
  std::string name;  // Of its file, without the extension.
  ir::Face nodes;
  Hash content;  // Of what is on it, whatever its ground and corners.
  Hash hash;
  int turn = 0;           // Degrees clockwise.
  bool first_use = true;  // No selected card before this one has a face of this name.
};

struct CardJob {
  ir::Card card;
  FaceJob front;                // An error card's is the placeholder.
  std::optional<FaceJob> back;  // Only one of its own, unless the options ask for default backs.
  bool selected = false;

  std::vector<const FaceJob*> faces() const;
  // "Monster card 7 (row 3)".
  std::string describe() const;
  // Of its trim, once it is turned.
  Size size() const;
  // Changes whenever the card does, whatever it is called or rendered for.
  std::string content_key() const;
  // The content key, then as much again that changes whenever its files may.
  std::string render_key(const RenderOptions& options) const;
};

// What drawing a face came across.
struct Drawn {
  bool has_problems = false;
  bool has_decode_errors = false;
  bool has_svg = false;
};

// Lays the face out and hands it to `paint`. If that finds a damaged picture, both happen again with a
// placeholder in its place. What is wrong with a face is reported on its first use.
Drawn draw_face(const CardJob& job, const FaceJob& face, const RenderOptions& options,
                Diagnostics& diagnostics,
                const std::function<void(scene::Face&, assets::DecodeErrors&)>& paint);

// A diagnostic that names the face.
Diagnostic about_face(const CardJob& job, const FaceJob& face, layout::Problem problem);

}  // namespace cardlathe::render
