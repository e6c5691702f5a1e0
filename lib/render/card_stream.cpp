#include "render/card_stream.h"

#include <utility>

namespace cardlathe::render {
namespace {

// One thread hashes cards as fast as this many draw them.
constexpr int kThreadsPerHasher = 4;

}  // namespace

CardStream::CardStream(const Plan& plan, const Reporter& reporter, Stages stages)
    : plan_(plan),
      reporter_(reporter),
      stages_(std::move(stages)),
      adapter_(plan.look),
      hasher_(plan),
      drawing_(plan.threads),
      hashing_((plan.threads + kThreadsPerHasher - 1) / kThreadsPerHasher) {}

void CardStream::diagnostic(const Diagnostic& diagnostic) {
  hashing_.submit([this, diagnostic] {
    return [this, diagnostic] {
      if (diagnostic.severity != Severity::warning && diagnostic.row > 0) error_row_ = diagnostic.row;
      if (!refused_) report_in_turn(diagnostic);
    };
  });
}

void CardStream::deck(const ir::DeckRef& deck) {
  hashing_.submit([this, deck] {
    return [this, deck] {
      deck_names_.push_back(deck->name);
      error_row_ = failed_row_ = 0;
      if (has_seen_named_decks()) release_held();
    };
  });
}

void CardStream::card(ir::Card card) {
  if (closed()) return;
  hashing_.submit([this, make_job = hasher_.prepare(adapter_.adapt(std::move(card)))] {
    return [this, job = std::make_shared<CardJob>(make_job())] { select(job); };
  });
}

void CardStream::drain() {
  hashing_.drain();
  if (!end_) release_held();
  drawing_.drain();
}

bool CardStream::has_seen_named_decks() const {
  return std::ranges::all_of(plan_.selection.decks, [&](const std::string& name) {
    return std::ranges::count(deck_names_, name) > 0;
  });
}

// A front end reports a card's errors just before the card, and once for all its copies.
void CardStream::note_source_error(CardJob& job) {
  const int reported = std::exchange(error_row_, 0);
  const int row = job.card.row;
  job.has_source_error =
      !job.card.errors.empty() || (row > 0 && (row == reported || (row == failed_row_ && job.card.copy > 1)));
  failed_row_ = job.has_source_error ? row : 0;
}

void CardStream::select(const Job& job) {
  if (closed()) return;
  note_source_error(*job);
  stages_.select(*job, project_);
  if (!job->selected) return;
  // Nothing is written while a `--deck` may yet turn out to be misspelt.
  has_seen_named_decks() ? draw(job) : held_.push_back(job);
}

void CardStream::release_held() {
  for (const Job& job : std::exchange(held_, {})) {
    if (!closed()) draw(job);
  }
}

void CardStream::draw(const Job& job) {
  const Result<bool, Diagnostic> admitted = stages_.admit(*job, project_);
  if (!admitted) {
    refused_ = true;
    return report_in_turn(admitted.error());
  }
  if (closed()) return;
  drawing_.submit([this, job, wanted = *admitted] {
    if (wanted) stages_.draw(*job);
    return [this, job, wanted] {
      for (const Diagnostic& found : job->diagnostics.all()) report(found, job.get());
      if (wanted && !has_failed()) stages_.write(*job);
    };
  });
}

void CardStream::report_in_turn(const Diagnostic& diagnostic) {
  drawing_.submit([this, diagnostic] { return [this, diagnostic] { report(diagnostic, nullptr); }; });
}

// After a failed write, the jobs that were in flight would only say the same.
void CardStream::report(const Diagnostic& diagnostic, const CardJob* job) const {
  if (diagnostic.code != code::kCannotWrite || !has_failed()) stages_.report(diagnostic, job);
}

}  // namespace cardlathe::render
