// The measures of a simulation, for people and for programs.
#include <cmath>

#include "base/number.h"
#include "base/printable.h"
#include "base/strings.h"
#include "frontend/simulator/statistics/simulate.h"

namespace cardlathe::simulator {
namespace {

constexpr double kLongestBar = 40;

std::string summary(const Tally& tally) {
  const std::optional<double> mean = tally.mean();
  if (!mean) return tally.count() == 0 ? "never measured" : "too large to add up";
  const double scale = tally.is_share() ? 100 : 1;
  const std::optional<Tally::Interval> interval = tally.interval();
  // Two digits of the interval's width are all that mean anything.
  const double width = interval ? (interval->high - interval->low) * scale : 0;
  const int decimals = width > 0 ? std::clamp(1 - static_cast<int>(std::floor(std::log10(width))), 0, 6) : 2;
  const auto shown = [&](double value) {
    return fmt::format("{:.{}f}{}", value * scale, decimals, tally.is_share() ? "%" : "");
  };
  if (!interval) return shown(*mean);
  return fmt::format("{} (95% interval {} to {})", shown(*mean), shown(interval->low), shown(interval->high));
}

std::string histogram(const Tally& tally) {
  const std::vector<Tally::Bar> bars = tally.histogram();
  std::vector<std::string> labels;
  std::size_t width = 0;
  std::int64_t most = 0;
  for (const Tally::Bar& bar : bars) {
    labels.push_back(bar.from == bar.to ? fmt::format("{:.6g}", bar.from)
                                        : fmt::format("{:.6g} to {:.6g}", bar.from, bar.to));
    width = std::max(width, labels.back().size());
    most = std::max(most, bar.count);
  }
  std::string out;
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const auto count = static_cast<double>(bars[i].count);
    const auto length =
        static_cast<std::size_t>(std::lround(kLongestBar * count / static_cast<double>(most)));
    out += fmt::format("  {:>{}}  {:5.1f}%{}{}\n", labels[i], width,
                       100 * count / static_cast<double>(tally.count()), length > 0 ? "  " : "",
                       std::string(length, '#'));
  }
  return out;
}

}  // namespace

std::string measures_as_text(const std::vector<Measure>& measures, int games) {
  std::string out = counted(games, "game") + "\n";
  for (const auto& [name, tally] : measures) {
    const bool once_a_game = tally.count() == games || tally.count() == 0;
    out += fmt::format("\n{}: {}{}\n{}", printable(name), summary(tally),
                       once_a_game ? "" : ", from " + counted(tally.count(), "value"), histogram(tally));
  }
  return out;
}

std::string measures_as_json(const std::vector<Measure>& measures) {
  Fields all;
  for (const auto& [name, tally] : measures) {
    Json::Array bars;
    for (const Tally::Bar& bar : tally.histogram())
      bars.push_back(Fields()
                         .add("from", bar.from)
                         .add("to", bar.to)
                         .add("count", static_cast<double>(bar.count))
                         .take());
    const std::optional<Tally::Interval> interval = tally.interval();
    all.add(name, Fields()
                      .add("mean", tally.mean())
                      .add("low", interval ? Json(interval->low) : Json())
                      .add("high", interval ? Json(interval->high) : Json())
                      .add("count", static_cast<double>(tally.count()))
                      .add("histogram", std::move(bars)));
  }
  return all.take().dump() + "\n";
}

}  // namespace cardlathe::simulator
