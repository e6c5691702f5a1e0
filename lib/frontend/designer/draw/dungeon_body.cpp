#include <numeric>

#include "frontend/designer/card/dungeon_map.h"
#include "frontend/designer/draw/body.h"
#include "frontend/designer/draw/shapes.h"

namespace cardlathe::designer {
namespace {

constexpr double kWall = 0.8;
constexpr double kDoor = 3;
constexpr double kMargin = 0.55;
constexpr double kNameScale = 1.12;

BodyContext centred(BodyContext context) {
  context.align = Alignment::center;
  return context;
}

class DungeonBody : public Body {
 public:
  DungeonBody(const BodyContext& context, DungeonMap map, std::string_view flavor)
      : context_(centred(context)), map_(std::move(map)), notes_(context_) {
    const Typesetter& typesetter = context.typesetter;
    TextStyle italic = context.style;
    italic.italic = true;
    for (const std::string& note : map_.notes) notes_.add(typesetter.with_symbols(note), italic);
    notes_.add_flavor(flavor);
    for (const Room& room : map_.rooms) {
      Spans spans = typesetter.rules(room.text);
      Prose& stacked = stacked_.emplace_back(context_);
      stacked.add(Typesetter::plain(room.name), context.style.bold(), kNameScale);
      stacked.add(spans, context.style);
      spans.insert(spans.begin(), {.content = room.name + "  ", .weight = context.style.bold().weight});
      run_in_.emplace_back(context_).add(std::move(spans), context.style);
    }
  }

  bool shrinks_past_floor() const override { return true; }
  bool tightens_before_shrinking() const override { return true; }

  Extent measure(Setting setting, double width) const override {
    const std::vector<double> rows = row_heights(setting, width);
    return {notes_height(setting, width) + std::accumulate(rows.begin(), rows.end(), kWall), width};
  }

  void draw(Setting setting, const Box& area, Alignment /*valign*/, ir::Nodes& nodes) const override {
    notes_.draw(setting, area, Alignment::start, nodes);
    const double spare = std::max(area.height - measure(setting, area.width).height, 0.0) / map_.rows;
    std::vector<double> tops = {area.y + notes_height(setting, area.width)};
    for (const double height : row_heights(setting, area.width)) tops.push_back(tops.back() + height + spare);

    Outline walls =
        Outline::rectangle(Box::between(area.x, tops.front(), area.right(), tops.back() + kWall), 0.6);
    Outline arrows;
    for (std::size_t i = 0; i < map_.rooms.size(); ++i) {
      const Room& room = map_.rooms[i];
      const Box floor = Box::between(x_of(room.left, area) + kWall / 2, tops[room.first_row] + kWall,
                                     x_of(room.right, area) - kWall / 2, tops[room.last_row + 1]);
      if (!floor.empty()) walls.append(Outline::rectangle(floor, 0.35));
      for (const double door : room.doors) {
        const Point at{x_of(door, area), floor.bottom()};
        walls.append(Outline::rectangle({at.x - kDoor / 2, at.y, kDoor, kWall}));
        arrows.append(
            Outline::polygon({at + Point{-0.8, 0.05}, at + Point{0.8, 0.05}, at + Point{0, kWall}}));
      }
      const Box text{floor.x + kMargin, floor.y, text_width(room, area.width), floor.height};
      prose_of(i, setting).draw(setting, text, Alignment::center, nodes);
    }
    nodes.push_back(path(std::move(walls), context_.ink.with_opacity(0.78)));
    if (!arrows.empty()) nodes.push_back(path(std::move(arrows), context_.ink));
  }

 private:
  // The middle of the wall at that fraction.
  static double x_of(double fraction, const Box& area) {
    return area.x + kWall / 2 + fraction * (area.width - kWall);
  }
  static double text_width(const Room& room, double width) {
    return std::max((room.right - room.left) * (width - kWall) - kWall - 2 * kMargin, 1.0);
  }

  const Prose& prose_of(std::size_t room, Setting setting) const {
    return (setting.tight ? run_in_ : stacked_)[room];
  }

  double notes_height(Setting setting, double width) const {
    return notes_.empty() ? 0 : notes_.measure(setting, width).height + kMargin;
  }

  // Each with the wall above it. A room that spans rows adds only what they still lack.
  std::vector<double> row_heights(Setting setting, double width) const {
    std::vector<double> heights(map_.rows);
    for (const bool spanning : {false, true}) {
      for (std::size_t i = 0; i < map_.rooms.size(); ++i) {
        const Room& room = map_.rooms[i];
        if ((room.last_row > room.first_row) != spanning) continue;
        const std::span rows = std::span(heights).subspan(room.first_row, room.last_row - room.first_row + 1);
        const double needed =
            prose_of(i, setting).measure(setting, text_width(room, width)).height + 2 * kMargin + kWall;
        const double lacking = std::max(needed - std::accumulate(rows.begin(), rows.end(), 0.0), 0.0);
        for (double& height : rows) height += lacking / rows.size();
      }
    }
    return heights;
  }

  BodyContext context_;
  DungeonMap map_;
  Prose notes_;
  std::vector<Prose> stacked_;  // The name over the text.
  std::vector<Prose> run_in_;   // The name before it.
};

}  // namespace

std::unique_ptr<Body> dungeon_body(const BodyContext& context, std::string_view rules,
                                   std::string_view flavor) {
  DungeonMap map = map_dungeon(rules);
  return map.rooms.empty() ? nullptr : std::make_unique<DungeonBody>(context, std::move(map), flavor);
}

}  // namespace cardlathe::designer
