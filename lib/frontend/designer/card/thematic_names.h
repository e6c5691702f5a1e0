// Rules that speak of a card by its real name are made to use the name that its author gave it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::designer {

struct Renaming {
  std::string original;
  std::string thematic;
};

// Whole words only, short forms (`Ada` of `Ada, the Bold`) too. In Spanish the article before a name goes,
// since a thematic name is usually a person's.
std::string rename(std::string_view rules, std::vector<Renaming> renamings, bool spanish);

}  // namespace cardlathe::designer
