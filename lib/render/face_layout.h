// Lays out one face as the plan wants it. Only painting shows that a picture is damaged, so the face is then
// laid out and painted again, with a placeholder in that picture's place.
#pragma once

#include "render/card_job.h"

namespace cardlathe::render {

class FaceLayout {
 public:
  FaceLayout(const CardJob& job, const FaceJob& face, const Plan& plan,
             layout::Boxes keeps = layout::Boxes::omit)
      : job_(job), face_(face), plan_(plan), keeps_(plan.look.overlays.boxes ? layout::Boxes::keep : keeps) {}

  scene::Face lay_out();
  // Decodes its pictures, as painting would, to find those that are damaged.
  void verify_pictures(scene::Face& face);
  // For the painter to add to.
  assets::DecodeErrors& decode_errors() { return decode_errors_; }
  // Whether painting found a damaged picture that the last lay_out() did not know of.
  bool must_repeat() const { return decode_errors_.size() > known_errors_; }

  FaceFacts facts() const;
  const std::vector<layout::NodeBox>& boxes() const { return boxes_; }
  // Adds what is wrong with the face, unless an earlier card has the same face.
  void report(Diagnostics& diagnostics) const;

 private:
  const CardJob& job_;
  const FaceJob& face_;
  const Plan& plan_;
  layout::Boxes keeps_;
  std::vector<layout::NodeBox> boxes_;
  assets::DecodeErrors decode_errors_;
  std::size_t known_errors_ = 0;
  std::vector<layout::Problem> problems_;
  bool has_svg_ = false;
};

}  // namespace cardlathe::render
