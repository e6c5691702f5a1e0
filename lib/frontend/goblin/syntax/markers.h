// The markers and the markup inside evaluated text.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/color.h"

namespace cardlathe::goblin {

struct TextStyle {
  std::optional<Color> color;
  std::string_view font;
  double scale = 1;
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strike = false;

  bool operator==(const TextStyle&) const = default;
};

struct Piece {
  enum class Kind { text, icon, asset };

  Kind kind = Kind::text;
  std::string_view content;  // The text, the icon's code (`set:name` too) or the asset's name.
  std::string_view written;  // A marker, with its braces.
  TextStyle style;
};

struct Dialect {
  bool markup = false;
  // Whether `set:name` draws on a declared icon set.
  std::function<bool(std::string_view code)> is_of_set;
};

// The characters that can start a marker, and those that can under `markup`.
constexpr std::string_view marker_starts(bool markup) { return markup ? "{*<&" : "{"; }

// No piece of text is empty. The pieces point into `text`.
std::vector<Piece> split_markers(std::string_view text, const Dialect& dialect);

// The next `{alias:name}` from `offset` on.
struct AliasMarker {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view name;
};
std::optional<AliasMarker> find_alias(std::string_view text, std::size_t offset);

// These start the built-in markers, so no icon set can have their names.
constexpr std::string_view kMarkerWords[] = {"asset", "alias", "color", "size", "font"};

}  // namespace cardlathe::goblin
