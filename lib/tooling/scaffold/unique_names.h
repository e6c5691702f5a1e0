// Keeps the generated names of a new project apart.
#pragma once

#include <map>
#include <string>

#include "base/strings.h"

namespace cardlathe::scaffold {

// Hands out each name once, whatever its letter case; a repeat gets a number.
class UniqueNames {
 public:
  void reserve(std::string_view name) { repeats_.emplace(to_lower(name), 1); }

  std::string take(const std::string& wanted, std::string_view joint) {
    std::string name = wanted;
    while (!repeats_.emplace(to_lower(name), 1).second)
      name = std::string(wanted).append(joint) + std::to_string(++repeats_[to_lower(wanted)]);
    return name;
  }

 private:
  std::map<std::string, int> repeats_;
};

}  // namespace cardlathe::scaffold
