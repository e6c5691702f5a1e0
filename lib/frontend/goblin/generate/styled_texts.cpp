#include "frontend/goblin/generate/styled_texts.h"

#include <array>

#include "base/strings.h"

namespace cardlathe::goblin {

bool is_twin(std::string_view plain, std::string_view tagged) {
  constexpr std::array<std::string_view, 4> kTags = {"<b>", "</b>", "<i>", "</i>"};
  std::string bare = ascii_lower(plain);
  std::string bare_twin = ascii_lower(tagged);
  std::array<std::size_t, kTags.size()> added{};
  for (std::size_t i = 0; i < kTags.size(); ++i) {
    added[i] = split(bare_twin, kTags[i]).size() - split(bare, kTags[i]).size();
    bare = replace_all(bare, kTags[i], "");
    bare_twin = replace_all(bare_twin, kTags[i], "");
  }
  return bare == bare_twin && added[0] == added[1] && added[2] == added[3];
}

}  // namespace cardlathe::goblin
