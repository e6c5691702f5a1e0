#include "drawing/svg/tree/color.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/number.h"
#include "base/strings.h"
#include "drawing/svg/tree/style.h"

namespace cardlathe::svg {

std::optional<Color> parse_color(std::string_view text) {
  if (text.starts_with('#')) return color_from_hex(text);
  if (text == "transparent") return kBlack.with_opacity(0);
  if (!text.starts_with("rgb") || text.find(')') != text.size() - 1) return color_from_name(text);
  const std::string_view arguments = argument_of(text.starts_with("rgba") ? "rgba" : "rgb", text);
  const std::string spaced = replace_all(arguments, "/", " ");
  std::vector<std::string_view> parts = split_list(arguments);
  if (parts.size() == 1) {
    parts = split(spaced, " ");
    std::erase(parts, "");
  }
  if (parts.size() != 3 && parts.size() != 4) return std::nullopt;
  std::array<std::uint8_t, 4> levels{0, 0, 0, 255};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const bool percent = parts[i].ends_with('%');
    const std::optional<double> number =
        parse_number(parts[i].substr(0, parts[i].size() - (percent ? 1 : 0)));
    if (!number || (i < 3 && percent != parts[0].ends_with('%'))) return std::nullopt;
    const double level = percent ? *number * 255 / 100 : i == 3 ? *number * 255 : *number;
    levels[i] = static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 255.0)));
  }
  return Color{levels[0], levels[1], levels[2], levels[3]};
}

}  // namespace cardlathe::svg
