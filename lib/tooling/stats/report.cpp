#include "tooling/stats/report.h"

#include <fmt/format.h>

#include <cmath>

#include "base/json_writer.h"
#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::stats {
namespace {

constexpr std::size_t kBarsShown = 12;
constexpr std::size_t kBarWidth = 30;
constexpr std::size_t kLabelWidth = 28;

// Without the noise that sums of fractions leave.
std::string rounded(double number, int digits = 12) {
  return number_text(parse_number(fmt::format("{:.{}g}", number, digits)).value_or(number));
}

std::string average(double number) {
  return rounded(std::abs(number) >= 1 ? std::round(number * 100) / 100 : number,
                 std::abs(number) >= 1 ? 12 : 2);
}

// A cell must not steer the terminal.
std::string label_of(std::string_view value) {
  const std::string whole = abbreviate(value, kLabelWidth);
  std::string label;
  for (std::size_t offset = 0; offset < whole.size();) {
    const char32_t c = next_code_point(whole, offset);
    append_utf8(label, c < U' ' || (c >= 0x7F && c < 0xA0) ? U' ' : c);
  }
  return label;
}

// Gaps in a short run of whole numbers show as empty bars. Many values are gathered into ranges of a round
// width.
std::vector<Count> histogram(const ColumnFigures& column) {
  const auto value_of = [](const Count& count) { return parse_number(count.first).value_or(0); };
  const bool whole = std::ranges::all_of(
      column.counts, [&](const Count& count) { return std::fmod(value_of(count), 1) == 0; });
  const double span = column.numbers->max - column.numbers->min;
  if (column.counts.size() <= kBarsShown && !(whole && span < kBarsShown)) return column.counts;
  if (!std::isfinite(span)) return column.counts;
  const double least = std::max(span / (kBarsShown - 1), whole ? 1.0 : 0.0);
  const double decade = std::pow(10, std::floor(std::log10(least)));
  const double width = decade * (least <= decade       ? 1
                                 : least <= 2 * decade ? 2
                                 : least <= 5 * decade ? 5
                                                       : 10);
  constexpr double kSlack = 1e-9;  // 0.3 / 0.1 falls short of 3.
  const auto bin_of = [&](double value) { return std::floor(value / width + kSlack); };
  const double first = bin_of(column.numbers->min);
  std::vector<Count> bars;
  for (const Count& count : column.counts) {
    const auto bin =
        static_cast<std::size_t>(std::clamp<double>(bin_of(value_of(count)) - first, 0, kBarsShown));
    while (bars.size() <= bin) {
      const double from = (first + static_cast<double>(bars.size())) * width;
      bars.emplace_back(!whole       ? fmt::format("{} to <{}", rounded(from), rounded(from + width))
                        : width == 1 ? rounded(from)
                                     : fmt::format("{} to {}", rounded(from), rounded(from + width - 1)),
                        0);
    }
    bars[bin].second += count.second;
  }
  return bars;
}

std::string bars_of(std::vector<Count> bars) {
  std::size_t label_width = 0;
  std::size_t most = 1;
  for (auto& [label, count] : bars) {
    label = label_of(label);
    label_width = std::max(label_width, count_code_points(label));
    most = std::max(most, count);
  }
  std::string text;
  for (const auto& [label, count] : bars) {
    const std::size_t length = most <= kBarWidth ? count : (count * kBarWidth + most - 1) / most;
    text += fmt::format("    {:<{}}  {:>{}}{}{}\n", label, label_width, count, std::to_string(most).size(),
                        length > 0 ? " " : "", std::string(length, '#'));
  }
  return text;
}

std::string column_text(const ColumnFigures& column) {
  const std::string blank = column.blank > 0 ? fmt::format(", {} blank", column.blank) : "";
  if (const std::optional<Numbers>& numbers = column.numbers) {
    return fmt::format("  {}: mean {}, median {}, from {} to {}, sum {}{}\n{}", label_of(column.name),
                       average(numbers->mean), rounded(numbers->median), rounded(numbers->min),
                       rounded(numbers->max), rounded(numbers->sum), blank, bars_of(histogram(column)));
  }
  const std::vector<Count>& counts = column.counts;
  std::string text =
      fmt::format("  {}: {}{}\n", label_of(column.name), counted(counts.size(), "value"), blank);
  if (counts.size() <= kBarsShown) return text + bars_of(counts);
  // A long list of names, each as common as the next, has no top to show.
  if (counts.front().second == counts.back().second) return text;
  return text + bars_of({counts.begin(), counts.begin() + kBarsShown}) +
         fmt::format("    and {} more\n", counts.size() - kBarsShown);
}

void write_columns(const GroupFigures& group, JsonWriter& json) {
  for (const ColumnFigures& column : group.columns) {
    json.key(column.name).begin_object().member("cards", column.cards).member("blank", column.blank);
    if (const std::optional<Numbers>& numbers = column.numbers) {
      json.member("mean", numbers->mean).member("median", numbers->median).member("sum", numbers->sum);
      json.member("min", numbers->min).member("max", numbers->max);
    }
    json.key("counts").begin_object();
    for (const auto& [value, count] : column.counts) json.member(value, count);
    json.end_object().end_object();
  }
}

}  // namespace

std::string as_text(const std::vector<DeckFigures>& decks, std::string_view by) {
  std::vector<std::string> parts;
  for (const DeckFigures& deck : decks) {
    for (const GroupFigures& group : deck.groups) {
      const std::string which =
          by.empty() ? "" : fmt::format(", {} {}", by, group.value.empty() ? "blank" : label_of(group.value));
      std::string& text = parts.emplace_back(
          fmt::format("{}{}: {}\n", label_of(deck.name), which, counted(group.cards, "card")));
      for (const ColumnFigures& column : group.columns) text += column_text(column);
    }
  }
  return join(parts, "\n");
}

std::string as_json(const std::vector<DeckFigures>& decks, std::string_view by) {
  std::string text;
  JsonWriter json(text);
  json.begin_object();
  for (const DeckFigures& deck : decks) {
    json.key(deck.name).begin_object();
    for (const GroupFigures& group : deck.groups) {
      if (!by.empty()) json.key(group.value).begin_object();
      write_columns(group, json);
      if (!by.empty()) json.end_object();
    }
    json.end_object();
  }
  json.end_object();
  return text + "\n";
}

}  // namespace cardlathe::stats
