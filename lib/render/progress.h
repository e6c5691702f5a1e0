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
  Progress(const Context& context, bool always_summarizes)
      : out_(context.interactive() ? &context.streams.err : nullptr),
        summary_out_(always_summarizes && context.reporter.format() == DiagnosticFormat::text
                         ? &context.streams.err
                         : out_) {}

  void show(std::size_t cards) {
    if (out_ == nullptr || seconds() < next_) return;
    next_ = seconds() + kInterval;
    *out_ << "\r" << counted(cards, "card") << "..." << std::flush;
  }
  void clear() const {
    if (out_ != nullptr) *out_ << "\r\x1B[K";
  }
  void summarize(std::size_t cards, const std::string& made, const Reporter& reporter) const {
    if (summary_out_ == nullptr) return;
    *summary_out_ << fmt::format("{}: {}; {}, {} ({:.2f} s)\n", counted(cards, "card"), made,
                                 counted(reporter.errors(), "error"), counted(reporter.warnings(), "warning"),
                                 seconds());
  }

 private:
  static constexpr double kInterval = 0.2;

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  std::ostream* out_;
  std::ostream* summary_out_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_ = kInterval;
};

}  // namespace cardlathe::render
