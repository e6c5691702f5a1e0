// The codes of the built-in icons. The list is that of the Dicier typeface by Speak the Sky (CC BY 4.0);
// the drawings are our own.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace cardlathe::ir {

// Sorted bytewise. Of the ranks with a suit, it has only the usual ones.
std::span<const std::string_view> icon_codes();

// The codes of the two halves of `ACE_SWORDS`: every rank joins every suit.
struct RankAndSuit {
  std::string_view rank;
  std::string_view suit;
};
std::optional<RankAndSuit> split_rank_and_suit(std::string_view code);

bool is_icon_code(std::string_view code);

}  // namespace cardlathe::ir
