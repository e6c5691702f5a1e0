// Makes one IR node from a shape's properties. A container's children are the face builder's business.
#pragma once

#include "frontend/goblin/data/resources.h"
#include "frontend/goblin/generate/evaluator.h"
#include "frontend/goblin/properties.h"

namespace cardlathe::goblin {

// The box that a node is in.
struct Enclosure {
  std::optional<Point> corner;  // Where it starts on the card, if that is known and it is upright.
  std::array<bool, 2> late{};   // Whether only layout will know its side along each Axis.
};

class NodeBuilder {
 public:
  // `language` is empty unless one was asked for.
  NodeBuilder(Evaluator& evaluator, Resources& resources, std::string language)
      : evaluator_(evaluator), resources_(resources), language_(std::move(language)) {}

  void begin_face() { borrowed_nodes_ = 0; }
  void build(const Step& step, Frame frame, const Enclosure& enclosure, ir::Node& node);

 private:
  void assign(const Assignment& assignment, Frame frame, Draft& draft);
  void assign_share(const Assignment& assignment, Frame frame, Draft& draft);
  void finish(Draft& draft, const Step& step, ir::StyledText& text);
  void finish(Draft& draft, const Step& step, ir::Text& line);
  void finish(Draft& draft, const Step& step, ir::TextBox& box);
  void finish(Draft& draft, const Step& step, ir::Icon& icon);
  void finish(Draft& draft, const Step& step, ir::Image& image);
  void finish(Draft& draft, const Step& step, ir::Qr& qr);
  void finish(Draft& draft, const Step& step, ir::PathShape& path);
  void finish(Draft& draft, const Step& step, ir::Group& group);
  Outline outline(const Pending& path);
  void bleed(ir::Node& node, Point corner) const;

  Evaluator& evaluator_;
  Resources& resources_;
  std::string language_;
  std::size_t borrowed_nodes_ = 0;  // Of the cards that this face draws.
};

}  // namespace cardlathe::goblin
