// Rows, columns and grids: groups that place their items.
#include "drawing/layout/flow.h"

namespace cardlathe::layout {
namespace {

constexpr double kSlack = 1e-6;

struct Item {
  const ir::Node* node = nullptr;
  Drawing drawing;
  Size size;
  Point nudge;
};

double share_of(ir::Placement placement) {
  return placement == ir::Placement::middle ? 0.5 : placement == ir::Placement::end ? 1 : 0;
}

class Flow {
 public:
  Flow(const ir::Group& group, const Context& context)
      : group_(group),
        flow_(*group.flow),
        context_(context),
        across_(flow_.direction == ir::Direction::column),
        room_{group.width.value - 2 * flow_.padding, group.height.value - 2 * flow_.padding} {}

  Drawing draw() {
    for (const ir::Node& node : group_.children)
      items_.push_back(fills(node) ? Item{&node} : measure(node, {}));
    flow_.direction == ir::Direction::grid ? place_grid() : place_line();
    warn_of_overrun();
    drawing_.box = {room_.width + 2 * flow_.padding, room_.height + 2 * flow_.padding};
    return std::move(drawing_);
  }

 private:
  // A Column is a Row with its axes swapped.
  Size turned(Size size) const { return across_ ? Size{size.height, size.width} : size; }
  Point turned(Point point) const { return across_ ? Point{point.y, point.x} : point; }
  bool fills(const ir::Node& node) const { return node.fill && flow_.direction != ir::Direction::grid; }
  double gaps(std::size_t count) const { return count > 1 ? flow_.gap * static_cast<double>(count - 1) : 0; }

  Item measure(const ir::Node& node, Size more) const {
    const std::optional<ir::Node> resized = resolve_shares(node, room_, more);
    const ir::Node& sized = resized ? *resized : node;
    Item item{&node, draw_unplaced(sized, context_), {}, {sized.x, sized.y}};
    item.size = item.drawing.box;
    // A bare path or a line has no box of its own.
    if (item.size == Size{}) {
      const Box ink = scene::bounds_of(item.drawing.items);
      item.size = {ink.right(), ink.bottom()};
    }
    item.size = {std::max({item.size.width, more.width, 0.0}),
                 std::max({item.size.height, more.height, 0.0})};
    return item;
  }

  double length_of_items() const {
    double length = gaps(items_.size());
    for (const Item& item : items_) length += turned(item.size).width;
    return length;
  }

  Size largest_item() const {
    Size largest;
    for (const Item& item : items_)
      largest = {std::max(largest.width, item.size.width), std::max(largest.height, item.size.height)};
    return largest;
  }

  // A side that is `auto` hugs the items.
  void size_box(Size needed) {
    needed_ = needed;
    if (!group_.width.is_fixed()) room_.width = needed.width;
    if (!group_.height.is_fixed()) room_.height = needed.height;
  }

  void size_fillers() {
    const auto fillers = std::ranges::count_if(group_.children, &ir::Node::fill);
    if (fillers == 0) return;
    const double each = std::max(turned(room_).width - length_of_items(), 0.0) / static_cast<double>(fillers);
    for (Item& item : items_) {
      if (item.node->fill) item = measure(*item.node, turned(Size{each, 0}));
    }
  }

  // Where the first of `count` things starts, and the gap between them, when `spare` is left over.
  std::pair<double, double> spread(double spare, std::size_t count) const {
    const bool between = flow_.justify == ir::Placement::between && count > 1;
    return {spare * share_of(flow_.justify),
            flow_.gap + (between ? std::max(spare, 0.0) / static_cast<double>(count - 1) : 0)};
  }

  void place_line() {
    size_fillers();
    size_box(turned(Size{length_of_items(), turned(largest_item()).height}));
    auto [along, gap] = spread(turned(room_).width - turned(needed_).width, items_.size());
    for (Item& item : items_) {
      const Size size = turned(item.size);
      put(item, turned(Point{along, (turned(room_).height - size.height) * share_of(flow_.align)}));
      along += size.width + gap;
    }
  }

  // `justify` spreads the columns in the width; `align` places each item in its cell.
  void place_grid() {
    const std::size_t columns = std::max(flow_.columns, 1);
    const std::size_t used = std::min(columns, items_.size());
    const std::size_t rows = (items_.size() + columns - 1) / columns;
    const Size cell = largest_item();
    size_box({cell.width * static_cast<double>(used) + gaps(used),
              cell.height * static_cast<double>(rows) + gaps(rows)});
    const auto [left, gap] = spread(room_.width - needed_.width, used);
    for (std::size_t i = 0; i < items_.size(); ++i) {
      const std::size_t row = i / columns;
      const Point corner{left + static_cast<double>(i % columns) * (cell.width + gap),
                         static_cast<double>(row) * (cell.height + flow_.gap)};
      const Size size = items_[i].size;
      put(items_[i],
          corner + Point{cell.width - size.width, cell.height - size.height} * share_of(flow_.align));
    }
  }

  void put(Item& item, Point corner) {
    const Point pivot = ir::fractions_of(item.node->pivot);
    const Point at = Point{flow_.padding, flow_.padding} + corner + item.nudge +
                     Point{pivot.x * item.drawing.box.width, pivot.y * item.drawing.box.height};
    drawing_.append(place(std::move(item.drawing), *item.node, at));
  }

  void warn_of_overrun() const {
    const double across = needed_.width - room_.width;
    const double down = needed_.height - room_.height;
    if (items_.empty() || std::max(across, down) <= kSlack) return;
    context_.report(code::kOverrun, Severity::warning,
                    fmt::format("the items of this {} need {:.2f} units more {}", word_of(flow_.direction),
                                std::max(across, down), across >= down ? "width" : "height"));
  }

  const ir::Group& group_;
  const ir::Flow& flow_;
  const Context& context_;
  bool across_;
  Size room_;  // Within the padding.
  Size needed_;
  std::vector<Item> items_;
  Drawing drawing_;
};

void grow(double& side, double by) { side += by; }
void grow(ir::Length& side, double by) { side.value += by; }
void grow(std::optional<double>& side, double by) {
  if (side) *side += by;
}

}  // namespace

std::optional<ir::Node> resolve_shares(const ir::Node& node, Size parent, Size more) {
  if (node.shares == Box{} && more == Size{}) return std::nullopt;
  const Box by{node.shares.x * parent.width, node.shares.y * parent.height, node.shares.width * parent.width,
               node.shares.height * parent.height};
  ir::Node sized = node;
  sized.x += by.x;
  sized.y += by.y;
  std::visit(
      [&](auto& shape) {
        if constexpr (requires { shape.width; }) grow(shape.width, by.width + more.width);
        if constexpr (requires { shape.height; }) grow(shape.height, by.height + more.height);
        if constexpr (requires { shape.x2; }) grow(shape.x2, by.width);
        if constexpr (requires { shape.y2; }) grow(shape.y2, by.height);
      },
      sized.shape);
  return sized;
}

Drawing draw_flow(const ir::Group& group, const Context& context) { return Flow(group, context).draw(); }

}  // namespace cardlathe::layout
