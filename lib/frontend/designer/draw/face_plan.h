// All that is decided about one face in one layout before any of it is drawn.
#pragma once

#include "frontend/designer/card/coloring.h"
#include "frontend/designer/draw/face.h"
#include "frontend/designer/draw/rules_box.h"

namespace cardlathe::designer {

// The strip under the rules holds a tab about the other face, and stats for which the frame has no place.
constexpr double kTabHeight = 2.6;
constexpr double kStatHeight = 4;
constexpr double kStripGap = 0.4;

struct ShownStat {
  Stat kind = Stat::none;
  std::string text;
};

class FacePlan {
 public:
  FacePlan(const CardContext& context, const PieceRequest& request, const Placement& placement);

  // Where the slot lies, moved by the fine tuning. Empty if it is absent or off.
  Box box(SlotId id) const;
  TextStyle style(SlotId id, double default_cap = kDefaultCap) const;
  BodyContext body_context() const;
  // As in `Hand +1`; empty if the card has none.
  std::string modifier(SlotId id) const;
  // For `background` layers and `layoutWhen`.
  Facts early_facts() const;
  // For messages: `the title`, or `the title of face 2`.
  std::string describe(std::string_view part) const;

  const CardContext& context;
  const PieceRequest& request;
  const Placement& placement;
  const Face& face;
  const FaceText& text;
  BodyKind body_kind;
  std::vector<Section> sections;
  std::string stat;  // What the corner shows.
  std::vector<ShownStat> spare_stats;
  Facts facts;
  const Layout* layout = nullptr;
  Coloring coloring;
  bool has_tab = false;
  std::string reverse_pt;
  double strip_height = 0;
  std::unique_ptr<Body> body;
  RulesPlan rules;

 private:
  static constexpr double kDefaultCap = 1.78;

  std::string_view rules_text() const { return request.rules ? *request.rules : text.rules; }
  std::string_view flavor() const { return request.words == Words::all ? std::string_view(text.flavor) : ""; }
  void list_stats();
  void choose_facts();
  void choose_layout();
  void choose_look();
  void choose_strip();
  void set_rules(bool with_flavor);
  void choose_rules();
  double smallest_size(double chosen) const;
  Color color_of(SlotId id) const;

  std::string colors_;
  double smallest_ = 1;  // Of the rules.
};

}  // namespace cardlathe::designer
