// sRGB colours with straight alpha.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cardlathe::inline base {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  static constexpr Color rgb(std::uint32_t bits, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
            static_cast<std::uint8_t>(bits), alpha};
  }

  bool operator==(const Color&) const = default;
  // Lower-case `#rrggbb`, or `#rrggbbaa` when translucent.
  std::string hex() const;
  Color with_opacity(double opacity) const;
};

constexpr Color kBlack = Color::rgb(0x000000);
constexpr Color kWhite = Color::rgb(0xFFFFFF);

struct NamedColor {
  std::string_view name;
  std::uint32_t rgb;
};

// The CSS names.
std::span<const NamedColor> named_colors();
// In any letter case.
std::optional<Color> color_from_name(std::string_view name);
// `#rgb`, `#rrggbb` or `#rrggbbaa`.
std::optional<Color> color_from_hex(std::string_view text);
// Per channel: a share of 0 gives `from`, 1 gives `to`.
Color mix(Color from, Color to, double share);

}  // namespace cardlathe::inline base
