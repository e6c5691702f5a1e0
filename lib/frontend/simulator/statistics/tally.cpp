#include "frontend/simulator/statistics/tally.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/number.h"

namespace cardlathe::simulator {
namespace {

constexpr double kZ = 1.959963984540054;
constexpr std::size_t kMostBars = 24;
// Beyond so many different values, new ones are rounded, which bounds the memory.
constexpr std::size_t kMostExactValues = 50'000;

// Student's t for 95%. The series is good to 1% from three degrees of freedom on.
double t_for(double freedom) {
  if (freedom < 3) return freedom < 2 ? 12.706 : 4.303;
  const double z2 = kZ * kZ;
  return kZ * (1 + (z2 + 1) / (4 * freedom) + ((5 * z2 + 16) * z2 + 3) / (96 * freedom * freedom) +
               (((3 * z2 + 19) * z2 + 17) * z2 - 15) / (384 * freedom * freedom * freedom));
}

// Wilson's, which does not shrink to nothing when no game or every game is a hit.
Tally::Interval share_interval(double share, double games) {
  const double pull = kZ * kZ / games;
  const double middle = (share + pull / 2) / (1 + pull);
  const double reach = kZ * std::sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull);
  return {std::clamp(middle - reach, 0.0, share), std::clamp(middle + reach, share, 1.0)};
}

// 1, 2 or 5 times a power of ten.
double round_width(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

}  // namespace

void Tally::add_to_histogram(double value, std::int64_t count) {
  if (frequencies_.size() >= kMostExactValues && !frequencies_.contains(value))
    value = parse_number(fmt::format("{:.3g}", value)).value_or(value);
  frequencies_[value] += count;
}

void Tally::add_game(std::span<const double> values) {
  if (values.empty()) return;
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  const auto count = static_cast<double>(values.size());
  ++games_;
  count_ += std::ssize(values);
  sum_ += sum;
  sums_squared_ += sum * sum;
  sums_by_counts_ += sum * count;
  counts_squared_ += count * count;
  for (const double value : values) add_to_histogram(value, 1);
}

void Tally::merge(const Tally& other) {
  games_ += other.games_;
  count_ += other.count_;
  sum_ += other.sum_;
  sums_squared_ += other.sums_squared_;
  sums_by_counts_ += other.sums_by_counts_;
  counts_squared_ += other.counts_squared_;
  for (const auto& [value, count] : other.frequencies_) add_to_histogram(value, count);
}

bool Tally::is_share() const {
  return std::ranges::all_of(frequencies_,
                             [](const auto& entry) { return entry.first == 0 || entry.first == 1; });
}

std::optional<double> Tally::mean() const {
  return count_ > 0 && std::isfinite(sum_) ? std::optional(sum_ / static_cast<double>(count_)) : std::nullopt;
}

std::optional<Tally::Interval> Tally::interval() const {
  if (games_ < 2 || !std::isfinite(sums_squared_)) return std::nullopt;
  const auto games = static_cast<double>(games_);
  const double average = sum_ / static_cast<double>(count_);
  if (is_share() && count_ == games_) return share_interval(average, games);
  const double residuals =
      sums_squared_ - 2 * average * sums_by_counts_ + average * average * counts_squared_;
  const double error =
      std::sqrt(std::max(residuals, 0.0) * games / (games - 1)) / static_cast<double>(count_);
  const double reach = t_for(games - 1) * error;
  return Interval{average - reach, average + reach};
}

std::vector<Tally::Bar> Tally::histogram() const {
  std::vector<Bar> bars;
  const bool grouped = frequencies_.size() > kMostBars;
  constexpr double kWidths = kMostBars - 1;
  const double width =
      grouped ? round_width(frequencies_.rbegin()->first / kWidths - frequencies_.begin()->first / kWidths)
              : 0;
  for (const auto& [value, count] : frequencies_) {
    if (!grouped || bars.empty() || std::floor(value / width) != std::floor(bars.back().from / width))
      bars.push_back({value, value, 0});
    bars.back().to = value;
    bars.back().count += count;
  }
  return bars;
}

}  // namespace cardlathe::simulator
