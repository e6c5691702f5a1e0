// A line on the terminal that shows how far long work has come. It prints nothing unless a person is
// watching. While it lives, whatever else the command prints wipes it first, so it garbles no message.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "base/context.h"

namespace cardlathe::inline base {

// For the thread that prints.
class ProgressBar {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;

  // `noun` is what it counts, such as `card`.
  ProgressBar(const Context& context, std::string noun, Clock clock = std::chrono::steady_clock::now);
  ~ProgressBar();

  // A `total` of 0 is not known, so only the count shows.
  void show(std::size_t done, std::size_t total);

 private:
  class Line;

  std::string noun_;
  Clock clock_;
  std::chrono::steady_clock::time_point start_;
  std::chrono::steady_clock::time_point next_;
  std::unique_ptr<Line> line_;  // Null if nobody is watching.
};

}  // namespace cardlathe::inline base
