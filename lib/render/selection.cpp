#include "render/selection.h"

#include <charconv>
#include <limits>

#include "base/strings.h"
#include "base/suggest.h"

namespace cardlathe::render {
namespace {

// 0 if it is none.
int parse_row(std::string_view text) {
  text = trim(text);
  int row = 0;
  return std::from_chars(text.data(), text.data() + text.size(), row).ptr == text.data() + text.size() ? row
                                                                                                       : 0;
}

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

Result<Selection, Diagnostic> Selection::parse(const RenderOptions& options, Files& files) {
  Selection selection;
  selection.decks_ = options.decks;
  if (!options.shard.empty()) {
    const std::vector<std::string_view> parts = split(options.shard, "/");
    selection.shard_ = {parse_row(parts.front()), parse_row(parts.back())};
    if (parts.size() != 2 || selection.shard_.index < 1 || selection.shard_.index > selection.shard_.count) {
      return fatal(code::kUsage,
                   fmt::format("--shard: `{}` is not one of a number of shares", abbreviate(options.shard)),
                   "shares count from 1, as in `--shard 1/4`");
    }
  }
  if (!options.changed_since.empty()) {
    auto earlier = read_earlier_cards(options.changed_since, files);
    if (!earlier) return earlier.error();
    selection.earlier_ = std::move(*earlier);
  }
  if (!options.row_ranges) return selection;
  for (const std::string_view range : split(*options.row_ranges, ",")) {
    const std::vector<std::string_view> ends = split(range, "-");
    const int first = parse_row(ends.front());
    const int last = trim(ends.back()).empty() ? std::numeric_limits<int>::max() : parse_row(ends.back());
    if (ends.size() > 2 || first < 1 || last < first) {
      return fatal(code::kUsage,
                   fmt::format("--rows: `{}` is not a row or a rising range of rows", abbreviate(range)),
                   "rows count from 1, as in `--rows 1-9,12`");
    }
    selection.rows_.emplace_back(first, last);
  }
  return selection;
}

bool Selection::takes(const CardJob& job) {
  if (!is_named(job.card)) return false;
  ++named_;
  return has_changed(job) && is_in_shard(job.card);
}

// A card that has moved is the same card, and one more copy than before is a new one.
bool Selection::has_changed(const CardJob& job) {
  if (!earlier_ || !job.card.errors.empty()) return true;
  const auto found = earlier_->find(job.content_key());
  return found == earlier_->end() || found->second-- <= 0;
}

// Cards are dealt round, and copies stay together, since they share their files.
bool Selection::is_in_shard(const ir::Card& card) {
  if (dealt_ == 0 || card.stem != last_stem_) ++dealt_;
  last_stem_ = card.stem;
  return static_cast<int>((dealt_ - 1) % shard_.count) + 1 == shard_.index;
}

std::optional<Diagnostic> Selection::explain_no_cards() const {
  if (dealt_ > 0) return std::nullopt;
  if (named_ > 0) return {{code::kNoCards, Severity::warning, "no card has changed, so nothing is written"}};
  const bool named = !decks_.empty() || !rows_.empty();
  return {
      {code::kNoCards, Severity::error,
       named ? "no cards are selected, so nothing is written" : "there are no cards, so nothing is written"}};
}

std::string manifest_name(const RenderOptions& options) {
  return options.shard.empty() ? "manifest.csv"
                               : fmt::format("manifest-{}.csv", replace_all(options.shard, "/", "-of-"));
}

bool Selection::is_named(const ir::Card& card) const {
  const auto holds_row = [&](const std::pair<int, int>& range) {
    return card.row >= range.first && card.row <= range.second;
  };
  return (decks_.empty() || std::ranges::count(decks_, card.deck->name) > 0) &&
         (rows_.empty() || std::ranges::any_of(rows_, holds_row));
}

bool Selection::has_seen_its_decks() const {
  return std::ranges::all_of(
      decks_, [&](const std::string& name) { return std::ranges::count(seen_decks_, name) > 0; });
}

std::optional<Diagnostic> Selection::unknown_deck() const {
  for (const std::string& name : decks_) {
    if (std::ranges::count(seen_decks_, name) > 0) continue;
    return fatal(
        code::kUsage,
        fmt::format("--deck: there is no deck `{}`; the decks are {}", name, join(seen_decks_, ", ")),
        did_you_mean(name, seen_decks_));
  }
  return std::nullopt;
}

}  // namespace cardlathe::render
