// The words by which users and the IR spell an enum. Declaring `words_of` beside the enum is all it takes:
//
//   constexpr auto words_of(Fit) { return words("contain", "cover", "stretch"); }
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace cardlathe::inline base {

// In the order of the enumerators.
template <class... Words>
constexpr auto words(Words... spelled) {
  return std::array<std::string_view, sizeof...(Words)>{spelled...};
}

template <class Enum>
constexpr std::string_view word_of(Enum value) {
  return words_of(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_word(std::string_view word) {
  constexpr auto kWords = words_of(Enum{});
  for (std::size_t i = 0; i < kWords.size(); ++i) {
    if (kWords[i] == word) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace cardlathe::inline base
