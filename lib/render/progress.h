// Counts the cards of a run, for the bar on the terminal and the summary after it.
#pragma once

#include "base/progress_bar.h"
#include "render/card_job.h"

namespace cardlathe::render {

class Progress {
 public:
  Progress(const Plan& plan, const Context& context)
      : plan_(plan), context_(context), bar_(context, "card") {}

  void expect(std::size_t cards) { expected_ = cards; }
  // Every card of the source; then each selected one, once it is drawn.
  void see(const CardJob& job);
  void finish_card(bool is_written);
  void summarize(const std::string& made) const;

 private:
  std::size_t likely_to_come() const;
  void show() { bar_.show(finished_, expected_ == 0 ? 0 : selected_ + likely_to_come()); }

  const Plan& plan_;
  const Context& context_;
  ProgressBar bar_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t expected_ = 0;
  std::size_t seen_ = 0;
  std::size_t rows_seen_ = 0;
  int row_ = 0;
  std::size_t selected_ = 0;
  std::size_t finished_ = 0;
  std::size_t written_ = 0;
};

}  // namespace cardlathe::render
