#include "render/message_groups.h"

#include "base/strings.h"

namespace cardlathe::render {
namespace {

// Beyond this many different messages, those so far are printed, so that memory stays bounded.
constexpr std::size_t kGatheredMessages = 5000;
constexpr std::size_t kShownRanges = 20;

// The message without the words that name its card or row.
std::string_view cause_of(const Diagnostic& diagnostic, const CardJob* job) {
  const std::string_view message = diagnostic.message;
  const std::string subject = job != nullptr ? job->describe() : fmt::format("row {} ", diagnostic.row);
  return message.substr(message.starts_with(subject) ? subject.size() : 0);
}

// As `--rows` takes them, such as `1-9,12`.
std::string ranges_of(const std::set<int>& rows) {
  std::vector<std::string> ranges;
  for (auto row = rows.begin(); row != rows.end();) {
    if (ranges.size() == kShownRanges)
      return fmt::format("{} and {} more", join(ranges, ","), std::distance(row, rows.end()));
    const int first = *row;
    int last = first;
    while (++row != rows.end() && *row == last + 1) ++last;
    ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
  }
  return join(ranges, ",");
}

}  // namespace

void MessageGroups::add(const Diagnostic& diagnostic, const CardJob* job) {
  if (reporter_.format() != DiagnosticFormat::text || diagnostic.severity == Severity::fatal ||
      (diagnostic.row == 0 && groups_.empty())) {
    flush();
    return reporter_.report(diagnostic);
  }
  if (groups_.size() == kGatheredMessages) flush();
  const Place& place = diagnostic.place;
  const Hash cause = hash_of(diagnostic.code, diagnostic.severity, place.file, place.line, place.column,
                             diagnostic.hint, cause_of(diagnostic, job));
  const std::size_t index =
      diagnostic.row == 0 ? groups_.size() : by_cause_.try_emplace(cause, groups_.size()).first->second;
  if (index == groups_.size()) groups_.push_back({diagnostic});
  ++groups_[index].cards;
  groups_[index].rows[job != nullptr ? job->card.deck->name : ""].insert(diagnostic.row);
}

void MessageGroups::flush() {
  by_cause_.clear();
  for (auto& [diagnostic, cards, rows] : std::exchange(groups_, {})) {
    std::vector<std::string> parts;
    parts.reserve(rows.size());
    for (const auto& [deck, own] : rows)
      parts.push_back(fmt::format("{} {}{}", own.size() > 1 ? "rows" : "row", ranges_of(own),
                                  rows.size() > 1 ? " of " + deck : ""));
    if (cards > 1) diagnostic.message += fmt::format(" (on {} cards: {})", cards, join(parts, "; "));
    reporter_.report(diagnostic);
  }
}

}  // namespace cardlathe::render
