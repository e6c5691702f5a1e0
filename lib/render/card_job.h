// A card on its way to an output: its faces, named and hashed, and what is made of them.
#pragma once

#include <any>
#include <functional>
#include <optional>
#include <string>

#include "drawing/layout/layout.h"
#include "ir/deck.h"
#include "ir/writer.h"
#include "render/codes.h"
#include "render/plan.h"

namespace cardlathe::render {

// What laying a face out and painting it came across.
struct FaceFacts {
  bool has_problems = false;  // Warnings or errors.
  bool has_errors = false;
  bool has_decode_errors = false;
  bool has_svg = false;
};

struct FaceJob {
  const char* side = "front";
  std::string name;  // Of its file, without the extension.
  ir::Face nodes;
  Hash content;  // Of what is on it, whatever its ground and corners.
  Hash hash;
  int turn = 0;           // Degrees clockwise.
  bool first_use = true;  // No selected card before this one has a face of this name.
  FaceFacts facts;
  std::any painted;  // What the target made of it, if anything.
  // Hashing reads every picture, so it waits for hash_now() where `--deck` or `--rows` leave the card out.
  // Under such a selection, all faces are told apart by their sketches.
  std::function<void(FaceJob&)> set_hashes;
  std::optional<ir::FaceSketch> sketch;

  void hash_now();
  bool is_back() const { return side == std::string_view("back"); }
};

struct CardJob {
  ir::Card card;
  FaceJob front;                // An error card's is the placeholder.
  std::optional<FaceJob> back;  // Only one of its own, unless the options ask for default backs.
  bool selected = false;
  bool has_source_error = false;  // The front end reported an error for it, whether or not it gave it faces.
  Diagnostics diagnostics;        // Reported when its turn to be written comes.

  std::vector<FaceJob*> faces();
  std::vector<const FaceJob*> faces() const;
  // "Monster card 7 (row 3)".
  std::string describe() const;
  // Of its trim, once it is turned.
  Size size() const;
  // As its front shows it, once it is turned.
  scene::CutRef cut() const;
  // Changes whenever the card does, whatever it is called or rendered for.
  std::string content_key() const;
  // The content key, then as much again that changes whenever its files may.
  std::string render_key(const Look& look) const;
};

// Diagnostics that name the card, or the face.
Diagnostic about_card(const CardJob& job, std::string code, std::string_view message);
Diagnostic about_face(const CardJob& job, const FaceJob& face, layout::Problem problem);
Diagnostic cannot_paint(const CardJob& job, const FaceJob& face, const Failure& cause);

}  // namespace cardlathe::render
