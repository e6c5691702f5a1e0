#include "render/selector.h"

#include "base/strings.h"
#include "base/suggest.h"

namespace cardlathe::render {
namespace {

// How many cards of each content key the manifests in `folder` list.
Result<std::unordered_map<std::string, int>, Diagnostic> read_earlier_cards(const Path& folder,
                                                                            Files& files) {
  constexpr std::size_t kKeyDigits = 64;
  std::vector<std::string> names = files.list(folder);
  const bool whole = files.exists(folder / "manifest.csv");
  std::erase_if(names, [&](const std::string& name) {
    return whole ? name != "manifest.csv" : !name.starts_with("manifest-") || !name.ends_with(".csv");
  });
  if (names.empty()) names.emplace_back("manifest.csv");
  std::unordered_map<std::string, int> cards;
  for (const std::string& name : names) {
    Result<std::string> text = files.read(folder / name);
    if (text && ascii_lower(*text).find("@key") == std::string::npos)
      text = Failure{"it has no column `@key`"};
    if (!text) {
      return fatal(code::kCannotRead,
                   fmt::format("--changed-since: cannot read `{}`: {}", (folder / name).string(),
                               text.error().message),
                   "name a folder that was rendered with `-o DIR/`");
    }
    // Not split into cells, so that it still works after a spreadsheet has saved it in its own way.
    for (std::size_t start = 0, end = 0; start < text->size(); start = end + 1) {
      end = std::min(text->find_first_not_of("0123456789abcdef", start), text->size());
      if (end - start == kKeyDigits) ++cards[text->substr(start, kKeyDigits / 2)];
    }
  }
  return cards;
}

}  // namespace

bool is_named(const ir::Card& card, const Selection& selection) {
  const auto holds_row = [&](const std::pair<int, int>& range) {
    return card.row >= range.first && card.row <= range.second;
  };
  return (selection.decks.empty() || std::ranges::count(selection.decks, card.deck->name) > 0) &&
         (selection.rows.empty() || std::ranges::any_of(selection.rows, holds_row));
}

Result<Selector, Diagnostic> Selector::open(const Selection& selection, Files& files) {
  Selector selector(selection);
  if (selection.changed_since.empty()) return selector;
  auto earlier = read_earlier_cards(selection.changed_since, files);
  if (!earlier) return earlier.error();
  selector.earlier_ = std::move(*earlier);
  return selector;
}

bool Selector::takes(const CardJob& job) {
  if (!is_named(job.card, selection_)) return false;
  ++named_;
  return has_changed(job) && is_in_shard(job.card);
}

// A card that has moved is the same card, and one more copy than before is a new one.
bool Selector::has_changed(const CardJob& job) {
  if (!earlier_ || !job.card.errors.empty()) return true;
  const auto found = earlier_->find(job.content_key());
  return found == earlier_->end() || found->second-- <= 0;
}

// Cards are dealt round, and copies stay together, since they share their files.
bool Selector::is_in_shard(const ir::Card& card) {
  if (dealt_ == 0 || card.stem != last_stem_) ++dealt_;
  last_stem_ = card.stem;
  const Selection::Shard shard = selection_.shard.value_or(Selection::Shard());
  return static_cast<int>((dealt_ - 1) % shard.count) + 1 == shard.index;
}

void Selector::report_misses(const std::vector<std::string>& decks, Reporter& reporter) const {
  for (const std::string& name : selection_.decks) {
    if (std::ranges::count(decks, name) > 0) continue;
    return reporter.report(fatal(
        code::kUsage, fmt::format("--deck: there is no deck `{}`; the decks are {}", name, join(decks, ", ")),
        did_you_mean(name, decks)));
  }
  if (dealt_ > 0) return;
  if (named_ > 0)
    return reporter.report({code::kNoCards, Severity::warning, "no card has changed, so nothing is written"});
  reporter.report({code::kNoCards, Severity::error,
                   selection_.names_cards() ? "no cards are selected, so nothing is written"
                                            : "the source makes no cards"});
}

}  // namespace cardlathe::render
