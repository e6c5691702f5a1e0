#include "frontend/untap/values.h"

#include <cmath>

#include "base/number.h"
#include "base/suggest.h"
#include "frontend/untap/limits.h"

namespace cardlathe::untap {
namespace {

constexpr NamedColor kBoardColors[] = {{"red", 0xE6194B},    {"lime", 0xBCF60C},   {"green", 0x3CB44B},
                                       {"yellow", 0xFFE119}, {"blue", 0x4363D8},   {"orange", 0xF58231},
                                       {"purple", 0x911EB4}, {"cyan", 0x46F0F0},   {"magenta", 0xF032E6},
                                       {"pink", 0xFABEBE},   {"teal", 0x008080},   {"lavender", 0xE6BEFF},
                                       {"mint", 0xAAFFC3},   {"apricot", 0xFFD8B1}};

std::string shown(const Json& value) { return "`" + abbreviate(value.dump()) + "`"; }
std::string_view text_in(const Json& value) {
  return value.string() != nullptr ? *value.string() : std::string_view();
}

bool is_pivot_filter(std::string_view text) {
  constexpr std::array kRotations = {0, 90, 180, 270};
  return std::ranges::any_of(kRotations, [&](int from) {
    return std::ranges::any_of(kRotations,
                               [&](int to) { return matches_pivot(text, fmt::format("{}->{}", from, to)); });
  });
}

bool is_position(const Json& value) {
  const Json::Array* items = value.array();
  return items != nullptr && (items->size() == 2 || items->size() == 3) &&
         std::ranges::all_of(*items, [](const Json& item) { return item.number() != nullptr; }) &&
         (items->size() == 2 || *items->back().number() > 0);
}

std::string range_text(const Parameter& row) {
  const Parameter open;
  if (row.min == open.min) return "a number";
  if (row.max == open.max) return fmt::format("a number from {} up", number_text(row.min));
  return fmt::format("a number from {} to {}", number_text(row.min), number_text(row.max));
}

struct Judge {
  const Parameter& row;
  const Json& value;
  const Game& game;
  Code code;

  Checked must(bool holds, std::string_view wanted, std::string hint = {}) const {
    if (holds) return Done();
    if (row.open && (row.type == Type::number ? value.number() != nullptr : value.string() != nullptr)) {
      return diagnose(Code::doubtful_setting,
                      fmt::format("`{}` is known to work as {}, not {}", row.name, wanted, shown(value)),
                      std::move(hint));
    }
    return diagnose(code, fmt::format("`{}` must be {}, not {}", row.name, wanted, shown(value)),
                    std::move(hint));
  }

  Checked word(std::string_view also = {}) const {
    const std::vector<std::string_view> choices = split(row.choices, " ");
    const std::string_view text = text_in(value);
    if (std::ranges::any_of(choices, [&](std::string_view choice) {
          return row.type == Type::word_filter ? matches_filter(text, choice) : text == choice;
        })) {
      return Done();
    }
    return must(false, fmt::format("one of \"{}\"{}", join(choices, "\", \""), also),
                did_you_mean(text, choices));
  }

  Checked color() const {
    if (value.is_null() || parse_color(text_in(value))) return Done();
    std::vector<std::string_view> names = names_of(board_colors());
    for (const NamedColor& color : named_colors()) names.push_back(color.name);
    const std::string hint = did_you_mean(text_in(value), names);
    return diagnose(Code::bad_color, shown(value) + " is not a colour",
                    hint.empty() ? "write a name such as \"teal\", or \"#rgb\" or \"#rrggbb\"" : hint);
  }

  Checked zone() const {
    const bool pile = row.type == Type::pile_id;
    const bool exact = pile || row.type == Type::zone_id;
    const std::string_view text = text_in(value);
    std::vector<std::string_view> ids;
    std::string hint;
    for (const Zone& zone : game.zones) {
      if (pile && zone.kind != ZoneKind::pile) continue;
      if (exact ? text == zone.id : matches_filter(text, zone.id)) return Done();
      ids.push_back(zone.id);
    }
    for (const Zone& zone : game.zones) {
      if (to_lower(zone.title) == to_lower(text) && std::ranges::count(ids, zone.id) > 0) {
        hint = fmt::format("write its id, `{}`", zone.id);
      }
    }
    const char* noun = pile ? "pile" : "zone";
    return diagnose(pile ? Code::not_a_pile : Code::unknown_zone,
                    fmt::format("this game has no {} {}; its {}s are {}", noun, shown(value), noun,
                                ids.empty() ? "none" : quoted_list(ids)),
                    hint.empty() ? did_you_mean(text, ids) : hint);
  }

  Checked counters() const {
    if (value.array() == nullptr) return must(false, "a list such as `[{ label: \"Tax\" }, null]`");
    for (const Json& entry : *value.array()) {
      if (entry.is_null()) continue;
      if (Checked checked = judge_settings(counter_keys(), entry, game); !checked) return checked;
    }
    return Done();
  }

  Checked verdict() const {
    const double* number = value.number();
    switch (row.type) {
      case Type::text: return must(value.string() != nullptr, "text");
      case Type::flag: return must(value.boolean() != nullptr, "`true` or `false`");
      case Type::number:
        // An effect cuts its numbers to whole ones, but a setting is kept as it is written.
        if (row.name == "sides" && code == Code::bad_setting && number != nullptr &&
            *number != std::trunc(*number))
          return must(false, "a whole number");
        return must(number != nullptr && *number >= row.min && *number <= row.max, range_text(row));
      case Type::word:
      case Type::word_filter: return word();
      case Type::mount: return word(", a box or a card");
      case Type::degrees: return must(number != nullptr && is_rotation(*number), "0, 90, 180 or 270");
      case Type::color: return color();
      case Type::position: return must(is_position(value), "`[top, left]` or `[top, left, board]`");
      case Type::spot: return must(is_position(value), "a card or a position such as `[30, 60]`");
      case Type::zone_id:
      case Type::zone_filter:
      case Type::zone_filters:
      case Type::pile_id: return zone();
      case Type::pivot_filter:
        return must(is_pivot_filter(text_in(value)), "two rotations around an arrow, such as \"0->90\"",
                    "each side is 0, 90, 180, 270 or `*`, with no spaces; a trailing `*` matches any ending");
      case Type::channel: return must(false, "`self`, `game` or a card", "write the word without quotes");
      case Type::counters: return counters();
      case Type::amount:
        if (number == nullptr || std::abs(*number) <= kMaxOfferAmount) return Done();
        return diagnose(Code::amount_too_large,
                        fmt::format("`with` must lie between -{0} and {0}", kMaxOfferAmount));
      default: return Done();
    }
  }
};

}  // namespace

std::span<const NamedColor> board_colors() { return kBoardColors; }

std::optional<Color> parse_color(std::string_view text) {
  if (text.starts_with('#'))
    return text.size() == 4 || text.size() == 7 ? color_from_hex(text) : std::nullopt;
  if (const NamedColor* word = find_named(board_colors(), ascii_lower(text))) return Color::rgb(word->rgb);
  return color_from_name(text);
}

Checked judge(const Parameter& row, const Json& value, const Game& game, Code code) {
  return Judge{row, value, game, code}.verdict();
}

Checked judge_settings(Keys keys, const Json& settings, const Game& game) {
  if (settings.object() == nullptr) {
    return diagnose(Code::bad_setting,
                    fmt::format("expected settings in `{{ }}`, found {}", shown(settings)));
  }
  for (const auto& [key, value] : *settings.object()) {
    const Parameter* row = find_key(keys, key);
    if (row == nullptr)
      return diagnose(Code::unknown_setting, fmt::format("unknown key `{}`", abbreviate(key)));
    if (value.is_null()) continue;
    Checked checked = judge(*row, value, game, Code::bad_setting);
    if (!checked && checked.error().severity != Severity::warning) return checked;
  }
  return Done();
}

}  // namespace cardlathe::untap
