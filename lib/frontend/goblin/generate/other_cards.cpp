#include "frontend/goblin/generate/other_cards.h"

#include "base/strings.h"

namespace cardlathe::goblin {

OtherCards::Drawer::Drawer(const Deck& deck, OtherCards& others)
    : evaluator(deck, others.sheets_, others.options_.effective_language(), others.report_, others),
      faces(evaluator, others.resources_, others.options_) {}

// `[project_card]` counts the decks before it, so those are listed first.
const OtherCards::Listing& OtherCards::listing(int deck) {
  const Quiet quiet(report_);
  while (std::ssize(listings_) <= deck) {
    const Deck& next = program_.decks[listings_.size()];
    Listing& listing = listings_.emplace_back();
    Evaluator evaluator(next, sheets_, options_.effective_language(), report_, *this);
    int& earlier = listed_cards_[next.made ? 1 : 0];
    for_each_batch(evaluator,
                   std::span(next.conditions).first(next.conditions.size() - (next.filtered ? 1 : 0)),
                   {.earlier_cards = earlier}, [&](const Position& first, const Batch& batch) {
                     listing.batches.push_back({first, batch});
                     listing.size += batch.copies;
                     return true;
                   });
    earlier += listing.size;
  }
  return listings_[deck];
}

std::optional<int> OtherCards::first_of_row(int deck, std::size_t row) {
  const std::vector<Listed>& batches = listing(deck).batches;
  const auto found =
      std::ranges::lower_bound(batches, row, {}, [](const Listed& listed) { return listed.first.row; });
  return found != batches.end() && found->first.row == row ? std::optional(found->first.number)
                                                           : std::nullopt;
}

std::string OtherCards::describe(const Choice& choice) const {
  return fmt::format("{}card {} of {}", choice.back ? "the back of " : "", choice.number,
                     deck(choice.deck).name.text);
}

bool OtherCards::may_enter(const Choice& choice, Evaluator& host, Site site) const {
  if (const auto first = std::ranges::find(open_, choice); first != open_.end()) {
    std::vector<std::string> steps;
    for (auto step = first; step != open_.end(); ++step) steps.push_back(describe(*step));
    host.fail(kFaceCycle, site, fmt::format("{0} draws itself: {1} -> {0}", steps[0], join(steps, " -> ")));
  } else if (std::ssize(open_) == kMaxFaceChain) {
    host.fail(kFaceTooLarge, site,
              fmt::format("cards are drawn inside each other more than {} deep", kMaxFaceChain));
  }
  return !host.fault();
}

ir::Face OtherCards::draw(const Choice& choice, Evaluator& host, Site site) {
  const Listing& cards = listing(choice.deck);
  const Listed& listed = std::ranges::upper_bound(cards.batches, choice.number, {},
                                                  [](const Listed& each) { return each.first.number; })[-1];
  if (!listed.batch.errors.empty())
    host.fail(kNoSuchCard, site,
              fmt::format("{} is not made: {}", describe(choice), listed.batch.errors[0].message));
  if (!may_enter(choice, host, site)) return nullptr;
  const Deck& shown = deck(choice.deck);
  if (choice.back && !shown.back) return plain_back(shown.stock);

  Position position = listed.first;
  position.copy += choice.number - position.number;
  position.number = choice.number;
  position.deck_size = cards.size;
  Drawer& drawer = drawers_.try_emplace({choice.deck, open_.size()}, shown, *this).first->second;
  open_.push_back(choice);
  int iterations = 0;
  ir::Face face = drawer.faces.build(choice.back ? *shown.back : shown.front, position, iterations);
  open_.pop_back();
  if (!drawer.evaluator.fault()) return face;
  host.inherit(*drawer.evaluator.fault());
  return nullptr;
}

}  // namespace cardlathe::goblin
