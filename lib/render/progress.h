// A line on the terminal that is rewritten as cards are finished. It prints nothing unless a person is
// watching.
#pragma once

#include <chrono>
#include <ostream>

#include "base/context.h"
#include "base/strings.h"

namespace cardlathe::render {

class Progress {
 public:
  explicit Progress(const Context& context) : out_(context.interactive() ? &context.streams.err : nullptr) {}

  void count_card() {
    ++cards_;
    if (out_ == nullptr || seconds() < next_) return;
    next_ = seconds() + kInterval;
    *out_ << "\r" << counted(cards_, "card") << "..." << std::flush;
  }
  void clear() const {
    if (out_ != nullptr) *out_ << "\r\x1B[K";
  }
  void summarize(const std::string& summary) const {
    if (out_ != nullptr) *out_ << fmt::format("{} ({:.2f} s)\n", summary, seconds());
  }

 private:
  static constexpr double kInterval = 0.2;

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  std::ostream* out_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t cards_ = 0;
  double next_ = kInterval;
};

}  // namespace cardlathe::render
