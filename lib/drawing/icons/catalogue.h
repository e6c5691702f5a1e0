// Every built-in icon: its codes and how it is drawn.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::icons {

class Pen;
struct Drawing;

using Recipe = std::function<Drawing(const Pen&)>;

struct Entry {
  std::string_view family;
  std::vector<std::string> codes;  // Synonyms follow the main one.
  Recipe recipe;
};

// Family by family.
const std::vector<Entry>& catalogue();

}  // namespace cardlathe::icons
