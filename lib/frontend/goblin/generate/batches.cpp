#include "frontend/goblin/generate/batches.h"

#include "base/number.h"
#include "base/strings.h"

namespace cardlathe::goblin {
namespace {

bool next_combination(const Deck& deck, std::size_t rows, Position& position) {
  for (std::size_t loop = deck.loops.size(); loop-- > 0;) {
    if (++position.cases[loop] < std::ssize(deck.loops[loop].type.enumeration->cases)) return true;
    position.cases[loop] = 0;
  }
  return ++position.row < rows;
}

Batch batch_at(const Position& position, std::span<const Term> conditions, Evaluator& evaluator) {
  evaluator.begin(position);
  const auto failure = [&](const Term& term, const std::string& message) {
    Batch batch{1};
    if (evaluator.fault()) batch.errors.push_back(*evaluator.fault());
    batch.errors.push_back({kBadCount.id, message});
    evaluator.report().add(evaluator.describe(kBadCount, term.site, message));
    return batch;
  };
  for (const Term& condition : conditions) {
    const bool wanted = evaluator.evaluate(condition).truth();
    if (evaluator.fault()) return failure(condition, "cannot tell whether this row makes a card");
    if (!wanted) return {};
  }
  const std::optional<Term>& count = evaluator.deck().count;
  if (!count) return {1};
  const double copies = evaluator.evaluate(*count).number;
  if (evaluator.fault()) return failure(*count, "cannot tell how many copies to make");
  if (copies < 0 || copies != std::floor(copies))
    return failure(*count, fmt::format("cannot make {} copies", number_text(copies)));
  return {static_cast<int>(std::min<double>(copies, kMaxCards + 1))};
}

}  // namespace

void for_each_batch(Evaluator& evaluator, std::span<const Term> conditions, Position position,
                    const BatchVisitor& visit) {
  const Deck& deck = evaluator.deck();
  const std::size_t rows = evaluator.rows_of(deck.sheet).size();
  const auto has_no_cases = [](const Loop& loop) { return loop.type.enumeration->cases.empty(); };
  if (rows == 0 || std::ranges::any_of(deck.loops, has_no_cases)) return;
  const auto cut = [&](const std::string& limit) {
    evaluator.report().add(diagnose(kTooManyCards, deck.name.site.place(),
                                    fmt::format("`{}` is cut at the limit of {}", deck.name.text, limit)));
  };
  position.cases.resize(deck.loops.size());
  for (std::size_t combinations = 0; combinations < kMaxCombinations; ++combinations) {
    Batch batch = batch_at(position, conditions, evaluator);
    const int room = kMaxCards - position.number + 1;
    const bool too_many = batch.copies > room;
    batch.copies = std::min(batch.copies, room);
    if (batch.copies > 0 && !visit(position, batch)) return;
    if (too_many) return cut(counted(kMaxCards, "card"));
    position.number += batch.copies;
    if (!next_combination(deck, rows, position)) return;
  }
  cut(fmt::format("{} combinations of rows and loop cases", kMaxCombinations));
}

}  // namespace cardlathe::goblin
