// Arranges a dungeon's rooms in rows, so that each lies above those that it leads to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::designer {

struct Room {
  std::string name;
  std::string text;  // It keeps its `(Leads to: ...)` unless every way out has a door.
  std::size_t first_row = 0;
  std::size_t last_row = 0;
  double left = 0;  // Fractions of the map's width.
  double right = 1;
  std::vector<double> doors;  // In its bottom wall.
};

struct DungeonMap {
  std::vector<std::string> notes;
  std::vector<Room> rooms;
  std::size_t rows = 0;
};

DungeonMap map_dungeon(std::string_view rules);

}  // namespace cardlathe::designer
