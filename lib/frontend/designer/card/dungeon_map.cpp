#include "frontend/designer/card/dungeon_map.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/designer/card/sections.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr double kNarrowestDoorway = 0.08;
constexpr std::size_t kMostGridRows = 6;  // Walls would take the room of the text.

struct Ways {
  std::size_t text_end = std::string::npos;  // Where `(Leads to: ...)` starts.
  std::size_t written = 0;
  std::vector<std::size_t> to;
};

Ways read_ways(const Room& room, const std::vector<std::string>& folded_names) {
  Ways ways;
  const std::size_t open = room.text.rfind('(');
  if (open == std::string::npos || !room.text.ends_with(')')) return ways;
  std::string_view list = std::string_view(room.text).substr(open + 1, room.text.size() - open - 2);
  if (!consume(list, "Leads to") && !consume(list, "Lleva a")) return ways;
  consume(list, ":");
  if (list.ends_with('.')) list.remove_suffix(1);
  ways.text_end = open;
  for (const std::string_view name : split(list, ",")) {
    ++ways.written;
    const auto found = std::ranges::find(folded_names, fold_name(name));
    if (found != folded_names.end()) ways.to.push_back(found - folded_names.begin());
  }
  return ways;
}

class Mapper {
 public:
  explicit Mapper(DungeonMap& map) : map_(map), rooms_(map.rooms), states_(rooms_.size()) {
    std::vector<std::string> names;
    names.reserve(rooms_.size());
    for (const Room& room : rooms_) names.push_back(fold_name(room.name));
    for (const Room& room : rooms_) ways_.push_back(read_ways(room, names));
  }

  void arrange() {
    if (std::ranges::all_of(ways_, [](const Ways& ways) { return ways.to.empty(); })) {
      const auto columns = std::clamp<std::size_t>((rooms_.size() - 1) / kMostGridRows + 1, 2, 4);
      for (std::size_t i = 0; i < rooms_.size(); ++i) rooms_[i].first_row = rooms_[i].last_row = i / columns;
      map_.rows = rooms_.back().last_row + 1;
    } else {
      assign_rows();
    }
    for (std::size_t row = 0; row < map_.rows; ++row) fill_row(row);
    for (std::size_t i = 0; i < rooms_.size(); ++i) open_doors(rooms_[i], ways_[i]);
  }

 private:
  enum class State { unseen, entered, left };

  // Drops the ways that close a cycle, and lists each room after all that it leads to.
  void visit(std::size_t room, std::vector<std::size_t>& order) {
    if (states_[room] != State::unseen) return;
    states_[room] = State::entered;
    std::erase_if(ways_[room].to, [&](std::size_t next) { return states_[next] == State::entered; });
    for (const std::size_t next : ways_[room].to) visit(next, order);
    states_[room] = State::left;
    order.push_back(room);
  }

  void assign_rows() {
    std::vector<std::size_t> order;
    for (std::size_t room = 0; room < rooms_.size(); ++room) visit(room, order);
    std::ranges::reverse(order);
    for (const std::size_t room : order) {
      const std::size_t below = rooms_[room].first_row + 1;
      for (const std::size_t next : ways_[room].to)
        rooms_[next].first_row = std::max(rooms_[next].first_row, below);
      map_.rows = std::max(map_.rows, below);
    }
    for (const std::size_t room : order) {
      std::size_t end = map_.rows;
      for (const std::size_t next : ways_[room].to) end = std::min(end, rooms_[next].first_row);
      rooms_[room].last_row = end - 1;
    }
  }

  double middle_of_parents(std::size_t room) const {
    double sum = 0;
    int count = 0;
    for (std::size_t parent = 0; parent < rooms_.size(); ++parent) {
      if (std::ranges::count(ways_[parent].to, room) == 0) continue;
      sum += (rooms_[parent].left + rooms_[parent].right) / 2;
      ++count;
    }
    return count == 0 ? 0.5 : sum / count;
  }

  struct Gap {
    double left;
    double right;
    std::vector<std::size_t> rooms;
  };

  // What the rooms that reach down from above leave free.
  std::vector<Gap> gaps_in(std::size_t row) const {
    std::vector<std::pair<double, double>> taken = {{1, 1}};
    for (const Room& room : rooms_) {
      if (room.first_row < row && room.last_row >= row) taken.emplace_back(room.left, room.right);
    }
    std::ranges::sort(taken);
    std::vector<Gap> gaps;
    double at = 0;
    for (const auto& [left, right] : taken) {
      if (left - at > 1e-12) gaps.push_back({at, left});
      at = right;
    }
    return gaps;
  }

  void fill_row(std::size_t row) {
    std::vector<std::pair<double, std::size_t>> arrivals;
    for (std::size_t i = 0; i < rooms_.size(); ++i) {
      if (rooms_[i].first_row == row) arrivals.emplace_back(middle_of_parents(i), i);
    }
    std::ranges::sort(arrivals);
    std::vector<Gap> gaps = gaps_in(row);
    if (gaps.empty()) return;
    for (const auto& [middle, room] : arrivals) {
      const auto distance = [at = middle](const Gap& gap) {
        return std::max({gap.left - at, at - gap.right, 0.0});
      };
      std::ranges::min_element(gaps, {}, distance)->rooms.push_back(room);
    }
    for (const Gap& gap : gaps) {
      for (std::size_t i = 0; i < gap.rooms.size(); ++i) {
        const double width = (gap.right - gap.left) / gap.rooms.size();
        rooms_[gap.rooms[i]].left = gap.left + width * i;
        rooms_[gap.rooms[i]].right = gap.left + width * (i + 1);
      }
    }
  }

  void open_doors(Room& room, const Ways& ways) const {
    for (const std::size_t index : ways.to) {
      const Room& next = rooms_[index];
      const double left = std::max(room.left, next.left);
      const double right = std::min(room.right, next.right);
      if (next.first_row == room.last_row + 1 && right - left >= kNarrowestDoorway)
        room.doors.push_back((left + right) / 2);
    }
    if (room.doors.size() == ways.written) room.text = std::string(trim(room.text.substr(0, ways.text_end)));
  }

  DungeonMap& map_;
  std::vector<Room>& rooms_;
  std::vector<Ways> ways_;
  std::vector<State> states_;
};

}  // namespace

DungeonMap map_dungeon(std::string_view rules) {
  DungeonMap map;
  for (const std::string_view line : rules_lines(rules)) {
    if (const auto parts = split_at_dash(line)) {
      map.rooms.push_back({std::string(parts->first), std::string(parts->second)});
    } else {
      map.notes.emplace_back(line);
    }
  }
  if (!map.rooms.empty()) Mapper(map).arrange();
  return map;
}

}  // namespace cardlathe::designer
