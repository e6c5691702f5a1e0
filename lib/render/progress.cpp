#include "render/progress.h"

#include <ostream>
#include <utility>

#include "base/strings.h"

namespace cardlathe::render {

void Progress::see(const CardJob& job) {
  ++seen_;
  if (std::exchange(row_, job.card.row) != job.card.row) ++rows_seen_;
  if (job.selected) ++selected_;
  show();
}

void Progress::finish_card(bool is_written) {
  ++finished_;
  if (is_written) ++written_;
  show();
}

// The rows ahead are taken to have as many copies as those so far.
std::size_t Progress::likely_to_come() const {
  const Selection& selection = plan_.selection;
  std::size_t cards = std::max(expected_, seen_) - seen_;
  if (!selection.rows.empty()) {
    std::size_t rows = 0;
    for (const auto& [first, last] : selection.rows) rows += std::max(last - std::max(first - 1, row_), 0);
    cards = std::min(cards, rows * seen_ / std::max<std::size_t>(rows_seen_, 1));
  }
  return selection.shard ? cards / selection.shard->count : cards;
}

void Progress::summarize(const std::string& made) const {
  const Reporter& reporter = context_.reporter;
  if (!context_.interactive() && !(plan_.always_summarizes && reporter.format() == DiagnosticFormat::text))
    return;
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start_;
  context_.streams.err << fmt::format("{}: {}; {}, {} ({:.2f} s)\n", counted(written_, "card"), made,
                                      counted(reporter.errors(), "error"),
                                      counted(reporter.warnings(), "warning"), taken.count());
}

}  // namespace cardlathe::render
