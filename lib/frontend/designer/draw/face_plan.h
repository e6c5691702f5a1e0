// All that is decided about one face in one layout before any of it is drawn.
#pragma once

#include "frontend/designer/card/coloring.h"
#include "frontend/designer/draw/face.h"
#include "frontend/designer/draw/rules_box.h"

namespace cardlathe::designer {

constexpr double kStripHeight = 2.6;

class FacePlan {
 public:
  FacePlan(const CardContext& context, const PieceRequest& request);

  // Where the slot lies, moved by the fine tuning. Empty if it is absent or off.
  Box box(SlotId id) const;
  TextStyle style(SlotId id, double default_cap = kDefaultCap) const;
  // For `background` layers and `layoutWhen`.
  Facts early_facts() const;
  // For messages: `the title`, or `the title of face 2`.
  std::string describe(std::string_view part) const;

  const CardContext& context;
  const PieceRequest& request;
  const Face& face;
  const FaceText& text;
  BodyKind body_kind;
  std::vector<Section> sections;
  std::string stat;  // What the corner shows.
  Facts facts;
  const Layout* layout = nullptr;
  Coloring coloring;
  bool has_strip = false;
  std::unique_ptr<Body> body;
  RulesPlan rules;

 private:
  static constexpr double kDefaultCap = 1.78;

  std::string_view rules_text() const { return request.rules ? *request.rules : text.rules; }
  void choose_stat();
  void choose_facts();
  void choose_layout();
  void choose_rules();
  Color color_of(SlotId id) const;
};

}  // namespace cardlathe::designer
