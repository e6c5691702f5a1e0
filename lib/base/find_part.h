// Substring search that stays fast when both texts are long.
#pragma once

#include <cstring>
#include <string_view>

namespace cardlathe::inline base {

// Where `part` first occurs, or npos. string_view::find() can take as long as the two lengths multiplied.
inline std::size_t find_part(std::string_view text, std::string_view part) {
  constexpr std::size_t kShort = 16;
  if (part.size() <= kShort || part.size() > text.size()) return text.find(part);
  const void* found = memmem(text.data(), text.size(), part.data(), part.size());
  return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - text.data();
}

}  // namespace cardlathe::inline base
