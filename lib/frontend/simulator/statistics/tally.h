// The values that one measure took over many games.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace cardlathe::simulator {

class Tally {
 public:
  struct Interval {
    double low;
    double high;
  };
  // The values from `from` to `to`, both included.
  struct Bar {
    double from;
    double to;
    std::int64_t count;
  };

  // All that one game measured.
  void add_game(std::span<const double> values);
  void merge(const Tally& other);

  std::int64_t count() const { return count_; }
  // Whether every value was 0 or 1.
  bool is_share() const;
  std::optional<double> mean() const;
  // Where the true mean lies with 95% confidence. It takes two games.
  std::optional<Interval> interval() const;
  std::vector<Bar> histogram() const;

 private:
  void add_to_histogram(double value, std::int64_t count);

  std::int64_t games_ = 0;
  std::int64_t count_ = 0;
  double sum_ = 0;
  // The values of one game depend on each other, so the spread is that of the games' own sums and counts.
  double sums_squared_ = 0;
  double sums_by_counts_ = 0;
  double counts_squared_ = 0;
  std::map<double, std::int64_t> frequencies_;
};

}  // namespace cardlathe::simulator
