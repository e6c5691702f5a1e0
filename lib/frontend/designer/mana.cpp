#include "frontend/designer/mana.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kMaxSymbolBytes = 32;
constexpr auto kColorNames = words("white", "blue", "black", "red", "green");

// One symbol that is written without brackets: a number or a letter, or several between slashes.
std::string_view bare_symbol(std::string_view text) {
  std::string_view rest = text;
  do {
    if (!consume_run(rest, "0123456789").empty() || consume(rest, "½") || consume(rest, "∞")) continue;
    if (rest.empty() || std::string_view("WUBRGCSXYZEP").find(rest[0]) == std::string_view::npos) return {};
    rest.remove_prefix(1);
  } while (consume(rest, "/"));
  return text.substr(0, text.size() - rest.size());
}

}  // namespace

std::size_t symbol_length(std::string_view text) {
  if (!text.starts_with('{')) return 0;
  const std::size_t end = text.substr(0, kMaxSymbolBytes).find_first_of("{} \t\n", 1);
  return end != std::string_view::npos && end > 1 && text[end] == '}' ? end + 1 : 0;
}

std::string symbol_code(std::string_view symbol) {
  return to_upper(symbol_length(symbol) == symbol.size() && !symbol.empty()
                      ? symbol.substr(1, symbol.size() - 2)
                      : symbol);
}

std::vector<std::string> symbols_in(std::string_view text) {
  std::vector<std::string> codes;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    if (const std::size_t length = symbol_length(text.substr(at))) {
      codes.push_back(symbol_code(text.substr(at, length)));
    }
  }
  return codes;
}

std::optional<std::string> parse_cost(std::string_view written) {
  const std::string braced = replace_all(replace_all(to_upper(written), "(", "{"), ")", "}");
  std::string cost;
  for (std::string_view text = trim(braced); !text.empty(); text = trim(text)) {
    std::size_t length = symbol_length(text);
    if (length > 0) {
      cost += text.substr(0, length);
    } else {
      length = bare_symbol(text).size();
      if (length == 0 || length > kMaxSymbolBytes - 2) return std::nullopt;
      cost.append("{").append(text.substr(0, length)).append("}");
    }
    text.remove_prefix(length);
  }
  return cost;
}

std::string colors_of_symbols(std::string_view text) {
  std::string letters;
  for (const std::string& code : symbols_in(text)) {
    for (std::string_view part : split(code, "/")) {
      if (part.size() == 2) consume(part, "H");  // Half a mana.
      if (part.size() == 1) letters += part;
    }
  }
  return in_color_order(letters);
}

std::string colors_of_land_types(std::string_view type_line) {
  std::string letters;
  for (std::size_t i = 0; i < kLandTypes.size(); ++i) {
    if (has_word(type_line, kLandTypes[i])) letters += kColorLetters[i];
  }
  return letters;
}

std::string in_color_order(std::string_view letters) {
  std::string ordered;
  for (const char letter : kColorLetters) {
    if (letters.find(letter) != std::string_view::npos) ordered += letter;
  }
  return ordered;
}

std::optional<std::string> parse_colors(std::string_view text) {
  std::string letters;
  const std::string names = slug(text, " ");
  for (const std::string_view word : split(names, " ")) {
    if (word == "c" || word == "colorless" || word == "colourless" || word == "and") continue;
    const auto name = std::ranges::find(kColorNames, word);
    const std::string found = name == kColorNames.end()
                                  ? to_upper(word)
                                  : std::string(1, kColorLetters[name - kColorNames.begin()]);
    for (const char letter : found) {
      if (kColorLetters.find(letter) == std::string_view::npos) return std::nullopt;
      if (letters.find(letter) == std::string::npos) letters += letter;
    }
  }
  return letters;
}

}  // namespace cardlathe::designer
