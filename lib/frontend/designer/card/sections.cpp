#include "frontend/designer/card/sections.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/designer/card/markup.h"
#include "frontend/designer/mana.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr auto kLevelWords = words("level", "nivel", "niveau", "stufe", "livello", "nível", "уровень",
                                   "poziom", "рівень", "レベル", "레벨", "等级", "等級", "lv");
constexpr auto kCaseHeaders =
    words("to solve", "solved", "resolver", "para resolver", "para resolverlo", "resuelto");

bool consume_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return consume(text, prefix); });
}

bool consume_colon(std::string_view& text) {
  text = trim(text);
  return consume_any(text, {":", "："});
}

std::string_view consume_symbols(std::string_view& text) {
  const std::string_view start = text;
  while (const std::size_t length = symbol_length(text)) text.remove_prefix(length);
  return start.substr(0, start.size() - text.size());
}

// Removes a word for "level", and gives it as written.
std::string_view consume_level_word(std::string_view& text) {
  const std::string_view head = text.substr(0, text.find_first_of(kDigits));
  if (std::ranges::count(kLevelWords, to_lower(trim(head))) == 0) return {};
  text.remove_prefix(head.size());
  return trim(head);
}

bool is_pt(std::string_view line) {
  const std::vector<std::string_view> sides = split(line, "/");
  return sides.size() == 2 && std::ranges::all_of(sides, [](std::string_view side) {
           return !side.empty() && side.find_first_not_of("0123456789*+-X") == std::string_view::npos;
         });
}

// `2-6` or `7+`.
bool is_range(std::string_view text) {
  if (consume_run(text, kDigits).empty()) return false;
  return text.empty() || text == "+" || text == "＋" ||
         (consume_any(text, {"-", "–", "~", "－"}) && is_integer(text));
}

Section with_text(Section section, std::string_view text) {
  if (!trim(text).empty()) section.lines.emplace_back(trim(text));
  return section;
}

std::optional<Section> loyalty_start(std::string_view line) {
  const bool bracketed = consume(line, "[");
  const std::string sign = consume_any(line, {"+", "＋"})             ? "+"
                           : consume_any(line, {"−", "-", "–", "－"}) ? "−"
                                                                      : "";
  const std::string_view amount = consume(line, "X") ? "X" : consume_run(line, kDigits);
  if (amount.empty() || (bracketed && !consume(line, "]")) || !consume_colon(line)) return std::nullopt;
  return with_text({.marks = {sign + std::string(amount)}}, line);
}

std::optional<Section> chapter_start(std::string_view line) {
  Section section;
  do {
    line = trim(line);
    if (section.marks.emplace_back(consume_run(line, "IVX")).empty()) return std::nullopt;
    line = trim(line);
  } while (consume_any(line, {",", "、", "，"}));
  if (!consume_any(line, {"—", "–", "―", "--", "- ", "～"})) return std::nullopt;
  return with_text(std::move(section), line);
}

std::optional<Section> class_level_start(std::string_view line) {
  std::string_view rest = line;
  if (consume_symbols(rest).empty() || !consume_colon(rest)) return std::nullopt;
  if (consume_level_word(rest).empty() || !is_integer(rest)) return std::nullopt;
  return Section{.header = std::string(line)};
}

std::optional<Section> case_start(std::string_view line) {
  const auto parts = split_at_dash(line);
  if (!parts || std::ranges::count(kCaseHeaders, to_lower(parts->first)) == 0) return std::nullopt;
  return with_text({.header = std::string(parts->first)}, parts->second);
}

std::optional<Section> leveler_start(std::string_view line) {
  const std::string_view word = consume_level_word(line);
  if (word.empty() || !is_range(line)) return std::nullopt;
  return Section{.marks = {std::string(word), std::string(line)}};
}

std::optional<Section> station_start(std::string_view line) {
  if (consume(line, "STATION "))
    return is_range(line) ? std::optional(Section{.marks = {std::string(line)}}) : std::nullopt;
  const std::size_t bar = line.find('|');
  const std::string_view range = trim(line.substr(0, bar));
  if (bar == std::string_view::npos || !is_range(range)) return std::nullopt;
  return with_text({.marks = {std::string(range)}}, line.substr(bar + 1));
}

// `Prototype {cost} — 3/3 (reminder)`. Text after the reminder stays in `line`.
std::optional<Section> take_prototype_line(std::string_view& line) {
  const auto parts = split_at_dash(line);
  if (!parts || !line.starts_with("Protot")) return std::nullopt;
  const std::size_t brace = std::min(parts->first.find('{'), parts->first.size());
  const std::string_view pt = parts->second.substr(0, parts->second.find_first_of(" ("));
  if (brace == parts->first.size() || !is_pt(pt)) return std::nullopt;
  const std::string_view rest = trim(parts->second.substr(pt.size()));
  const std::string_view reminder = rest.substr(0, rest.starts_with('(') ? rest.find(')') + 1 : 0);
  const std::string text = std::string(line.substr(0, brace)).append(reminder);
  line = trim(rest.substr(reminder.size()));
  return with_text({.marks = {std::string(parts->first.substr(brace)), std::string(pt)}}, text);
}

std::vector<Section> split_prototype(const std::vector<std::string_view>& lines) {
  std::optional<Section> prototype;
  Section others;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string_view line = lines[i];
    std::string_view after_cost = line;
    consume_symbols(after_cost);
    if (!prototype && after_cost.empty() && i + 2 < lines.size() && is_pt(lines[i + 2])) {
      prototype = with_text({.marks = {std::string(line), std::string(lines[i + 2])}}, lines[i + 1]);
      i += 2;
      continue;
    }
    if (!prototype) prototype = take_prototype_line(line);
    others = with_text(std::move(others), line);
  }
  if (!prototype) return {};
  return others.lines.empty() ? std::vector{*prototype} : std::vector{*prototype, others};
}

std::optional<Section> plain_section_start(BodyKind body, std::string_view line) {
  switch (body) {
    case BodyKind::loyalty: return loyalty_start(line);
    case BodyKind::chapters: return chapter_start(line);
    case BodyKind::levels: return class_level_start(line);
    case BodyKind::solvable_case: return case_start(line);
    case BodyKind::leveler: return leveler_start(line);
    case BodyKind::station: return station_start(line);
    default: return std::nullopt;
  }
}

// Its mark may be emphasized, as in `<b>+1:</b> Draw`.
std::optional<Section> section_start(BodyKind body, std::string_view line) {
  std::optional<Section> section = plain_section_start(body, line);
  if (section || body == BodyKind::plain || !(line.starts_with('<') || line.starts_with('*'))) return section;
  const std::vector<Emphasized> parts = split_emphasis(line);
  if (parts.empty()) return section;
  const char* rest = parts.front().text.data() + parts.front().text.size();
  std::string_view tail = line.substr(rest - line.data());
  while (consume_any(tail, {"</i>", "</b>", "*"})) {
  }
  return plain_section_start(body, std::string(parts.front().text).append(tail));
}

// The modes of the last chapter, and the rows of its table of die rolls, stay with it.
void part_own_abilities(std::vector<Section>& sections) {
  std::vector<std::string>& lines = sections.back().lines;
  if (lines.empty()) return;
  const auto own = std::find_if(lines.begin() + 1, lines.end(), [](const std::string& line) {
    return !line.starts_with("•") && !(is_digit(line[0]) && line.find('|') != std::string::npos);
  });
  if (own == lines.end()) return;
  Section abilities{.lines = {own, lines.end()}};
  lines.erase(own, lines.end());
  sections.push_back(std::move(abilities));
}

}  // namespace

std::optional<std::pair<std::string_view, std::string_view>> split_at_dash(std::string_view line) {
  for (const std::string_view dash : {"—", "–", "―", " -- ", " - "}) {
    const std::size_t at = line.find(dash);
    if (at != std::string_view::npos)
      return {{trim(line.substr(0, at)), trim(line.substr(at + dash.size()))}};
  }
  return std::nullopt;
}

std::vector<Section> split_sections(BodyKind body, std::string_view rules, bool is_creature) {
  const std::vector<std::string_view> lines = rules_lines(rules);
  if (body == BodyKind::prototype) return split_prototype(lines);
  const bool has_plates = body == BodyKind::leveler || body == BodyKind::station;
  std::vector<Section> sections;
  bool matched = false;
  for (const std::string_view line : lines) {
    if (std::optional<Section> started = section_start(body, line)) {
      sections.push_back(std::move(*started));
      matched = true;
      continue;
    }
    // The modes of a loyalty ability stay with it.
    if (sections.empty() || (body == BodyKind::loyalty && !line.starts_with("•"))) sections.emplace_back();
    if (has_plates && is_pt(line) && sections.back().pt.empty()) {
      sections.back().pt = line;
    } else {
      sections.back().lines.emplace_back(line);
    }
  }
  if (matched && is_creature && body == BodyKind::chapters) part_own_abilities(sections);
  return matched ? sections : std::vector<Section>();
}

std::vector<std::string_view> rules_lines(std::string_view rules) {
  std::vector<std::string_view> lines = lines_of(rules);
  std::erase_if(lines, [](std::string_view line) {
    return line.size() > 4 && line.starts_with("//") && line.ends_with("//");
  });
  return lines;
}

}  // namespace cardlathe::designer
