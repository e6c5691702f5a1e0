#include "frontend/sheet/workbook/cell_text.h"

#include <unicode/utf16.h>

#include <charconv>

#include "base/strings.h"
#include "frontend/sheet/workbook/styles.h"

namespace cardlathe::sheet {
namespace {

constexpr std::size_t kEscapeLength = 7;

// The UTF-16 unit of an `_xHHHH_` at the start of `text`.
std::optional<char32_t> escaped_unit(std::string_view text) {
  if (text.size() < kEscapeLength || !text.starts_with("_x") || text[6] != '_') return std::nullopt;
  std::uint32_t unit = 0;
  if (std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6]) return std::nullopt;
  return unit;
}

// Takes one byte, or one escaped character, from `rest`.
void decode_next(std::string& text, std::string_view& rest) {
  const std::optional<char32_t> unit = escaped_unit(rest);
  if (!unit) {
    text += rest.front();
    rest.remove_prefix(1);
    return;
  }
  rest.remove_prefix(kEscapeLength);
  const char32_t trail = escaped_unit(rest).value_or(0);
  if (U16_IS_LEAD(*unit) && U16_IS_TRAIL(trail)) {
    append_utf8(text, U16_GET_SUPPLEMENTARY(*unit, trail));
    rest.remove_prefix(kEscapeLength);
  } else {
    append_utf8(text, U16_IS_SURROGATE(*unit) || *unit == 0 ? kReplacementCharacter : *unit);
  }
}

}  // namespace

void append_characters(std::string& text, pugi::xml_node element) {
  const std::size_t begin = text.size();
  for (pugi::xml_node part = element.first_child(); part; part = part.next_sibling()) text += part.value();
  if (text.find("_x", begin) == std::string::npos && text.find('\r', begin) == std::string::npos) return;
  std::string decoded;
  for (std::string_view rest = std::string_view(text).substr(begin); !rest.empty();)
    decode_next(decoded, rest);
  text.resize(begin);
  text += replace_all(replace_all(decoded, "\r\n", "\n"), "\r", "\n");
}

std::vector<Run> append_rich_text(std::string& text, pugi::xml_node element) {
  std::vector<Run> runs;
  std::size_t covered = text.size();
  const auto end_run = [&](std::optional<Emphasis> emphasis) {
    runs.push_back({static_cast<std::uint32_t>(text.size() - covered), emphasis});
    covered = text.size();
  };
  for (pugi::xml_node part = element.first_child(); part; part = part.next_sibling()) {
    if (is_named(part.name(), "t")) append_characters(text, part);
    if (!is_named(part.name(), "r")) continue;
    if (covered < text.size()) end_run(std::nullopt);
    append_characters(text, child(part, "t"));
    const pugi::xml_node font = child(part, "rPr");
    end_run(font ? std::optional(emphasis_of(font)) : std::nullopt);
  }
  if (!runs.empty() && covered < text.size()) end_run(std::nullopt);
  return runs;
}

}  // namespace cardlathe::sheet
