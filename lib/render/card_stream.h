// Runs the stages of a render over the cards that a front end streams in, on all cores. Diagnostics queue up
// with the cards, so files and messages come out in the same order however many threads there are.
#pragma once

#include <functional>

#include "base/ordered_jobs.h"
#include "base/reporter.h"
#include "ir/forecast.h"
#include "render/card_adapter.h"
#include "render/face_hasher.h"

namespace cardlathe::render {

// All but `draw` run on the front end's thread, in the order of the cards.
struct Stages {
  // About how many cards the source has, if it can tell.
  std::function<void(std::size_t)> expect;
  // For every card. Those that it does not mark as selected go no further.
  std::function<void(CardJob&, const ir::Project&)> select;
  // Whether to draw the card. A failure ends the run.
  std::function<Result<bool, Diagnostic>(CardJob&, const ir::Project&)> admit;
  std::function<void(CardJob&)> draw;
  std::function<void(CardJob&)> write;
  // For the front end's diagnostics, and for those of a card just before it is written.
  std::function<void(const Diagnostic&, const CardJob*)> report;
};

class CardStream : public ir::Sink, public ir::ForecastListener {
 public:
  CardStream(const Plan& plan, const Reporter& reporter, Stages stages);

  void diagnostic(const Diagnostic& diagnostic) override;
  void project(const ir::Project& project) override { project_ = adapter_.adapt(project); }
  void deck(const ir::DeckRef& deck) override;
  void card(ir::Card card) override;
  void end(const ir::End& end) override { end_ = end; }
  bool closed() const override { return refused_ || has_failed(); }
  void expect(std::size_t cards) override { stages_.expect(cards); }

  // Waits for the cards that are on their way. What follows holds only after it.
  void drain();
  // Whether the IR came to its end, and nothing stopped the run.
  bool reached_end() const { return end_ && !closed(); }
  const ir::Project& project() const { return project_; }
  const std::vector<std::string>& deck_names() const { return deck_names_; }
  // Only if it was reached.
  const ir::End& end() const { return *end_; }

 private:
  using Job = std::shared_ptr<CardJob>;

  bool has_failed() const { return reporter_.exit_status() == kExitUsage; }
  bool has_seen_named_decks() const;
  void note_source_error(CardJob& job);
  void select(const Job& job);
  void release_held();
  void draw(const Job& job);
  void report_in_turn(const Diagnostic& diagnostic);
  void report(const Diagnostic& diagnostic, const CardJob* job) const;

  const Plan& plan_;
  const Reporter& reporter_;
  Stages stages_;
  CardAdapter adapter_;
  FaceHasher hasher_;
  ir::Project project_;
  std::vector<std::string> deck_names_;
  std::vector<Job> held_;
  std::optional<ir::End> end_;
  bool refused_ = false;
  int error_row_ = 0;   // Of the last error since the last card or deck; 0 if there was none.
  int failed_row_ = 0;  // Of the last card, if it has a source error.
  // Last, so that their threads stop before anything that they use is gone.
  OrderedJobs drawing_;
  OrderedJobs hashing_;
};

}  // namespace cardlathe::render
