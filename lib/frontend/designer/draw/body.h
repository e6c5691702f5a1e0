// What fills the rules box. It is measured at many sizes, then drawn at one.
#pragma once

#include <memory>

#include "frontend/designer/card/sections.h"
#include "frontend/designer/draw/typesetter.h"

namespace cardlathe::designer {

// Sizes step down by a tenth of a point, to six points.
constexpr double kSizeStep = 0.1 / kPointsPerMm;
constexpr double kSmallestRules = 6 / kPointsPerMm;

struct Setting {
  double size = 1;
  bool tight = false;  // The last resort: less space between paragraphs.
};

using Extent = Paragraph::Extent;

struct BodyContext {
  const Typesetter& typesetter;
  const Pack& pack;
  TextStyle style;
  Alignment align = Alignment::start;
  Color ink;     // For bands, rules and walls.
  Color accent;  // Around badges.
};

class Body {
 public:
  virtual ~Body() = default;

  virtual Extent measure(Setting setting, double width) const = 0;
  virtual void draw(Setting setting, const Box& area, Alignment valign, ir::Nodes& nodes) const = 0;
  // For a body that is of no use once it overflows.
  virtual bool shrinks_past_floor() const { return false; }
  virtual bool tightens_before_shrinking() const { return false; }
};

struct Fitted {
  Setting setting;
  Extent extent;
  double overflow = 0;
};

// The largest setting, from `size` down to `smallest`, at which the body fits `room`.
Fitted fit_body(const Body& body, Size room, double size, double smallest);

// Paragraphs of rules, then flavour below a divider.
class Prose : public Body {
 public:
  explicit Prose(const BodyContext& context) : context_(context) {}

  void add_rules(std::string_view line);
  void add_flavor(std::string_view text);
  void add(Spans spans, const TextStyle& style, double scale = 1);
  bool empty() const { return items_.empty(); }

  Extent measure(Setting setting, double width) const override;
  void draw(Setting setting, const Box& area, Alignment valign, ir::Nodes& nodes) const override;

 private:
  enum class Gap { none, line, paragraph, divider };
  struct Item {
    Paragraph paragraph;
    Gap gap;
    double scale = 1;
    std::optional<Paragraph> mark;  // A bullet or a mode's cost, which hangs in the margin.
    bool is_cost = false;
  };

  static double height_of(Gap gap, Setting setting);
  double indent_of(const Item& item) const;
  Item& push(Paragraph paragraph, Gap gap, double scale = 1);

  BodyContext context_;
  std::vector<Item> items_;
  double widest_cost_ = 0;  // Ems.
};

std::unique_ptr<Prose> plain_body(const BodyContext& context, std::string_view rules,
                                  std::string_view flavor);
std::unique_ptr<Body> section_body(const BodyContext& context, BodyKind kind,
                                   const std::vector<Section>& sections, std::string_view flavor);
// Null if the rules name no room.
std::unique_ptr<Body> dungeon_body(const BodyContext& context, std::string_view rules,
                                   std::string_view flavor);

// A second spell, on a page beside the card's own rules.
struct Page {
  const FaceText& text;
  std::string_view cost;
  bool on_right = false;
  bool with_flavor = true;
};
std::unique_ptr<Body> page_body(const BodyContext& context, std::unique_ptr<Body> beside, const Page& page);

}  // namespace cardlathe::designer
