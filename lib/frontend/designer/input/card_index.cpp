#include "frontend/designer/input/card_index.h"

#include <tuple>

#include "base/strings.h"

#include "frontend/designer/codes.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

std::string_view without_trailing_letters(std::string_view number) {
  return number.substr(0, number.find_last_of("0123456789") + 1);
}

// Spreadsheets drop leading zeros.
std::string comparable_number(std::string_view number) {
  consume_run(number, "0");
  return ascii_lower(number);
}

}  // namespace

CardIndex::CardIndex(const Input& records, std::string language)
    : input_(records), language_(std::move(language)) {
  for (std::size_t index = 0; index < records.size(); ++index) {
    const Entry entry = records.read(index);
    if (!entry.design.faces.empty()) add(index, entry.design);
    for (const Diagnostic& problem : entry.problems) {
      if (problem.code == code::kInputSyntax && problem.place.line > 0) problems_.push_back(problem);
    }
  }
}

void CardIndex::add(std::size_t index, const Design& design) {
  const auto note = [&](std::string_view name, Match match) {
    if (!name.empty()) by_name_[fold_name(name)].push_back({records_.size(), match});
  };
  const ByLanguage& printed = design.faces.front().printed_names;
  const std::string language = printed.empty() ? "en" : printed.begin()->first;
  std::vector<std::string_view> names;
  std::vector<std::string_view> printed_names;
  for (const Face& face : design.faces) {
    names.emplace_back(face.name);
    printed_names.push_back(exactly_in(face.printed_names, language));
    if (design.faces.size() == 1) break;
    note(names.back(), Match::face_name);
    note(printed_names.back(), Match::printed_name);
  }
  note(join(names, " // "), Match::full_name);
  if (!printed.empty()) note(join(printed_names, " // "), Match::printed_name);
  records_.push_back({index, join(names, " // "), ascii_lower(design.card.set),
                      comparable_number(design.card.collector_number), language,
                      design.card.layout == "art_series"});
}

std::optional<Entry> CardIndex::find(const CardQuery& query) const {
  const auto found = by_name_.find(fold_name(query.name));
  if (found == by_name_.end()) return std::nullopt;
  const std::string set = ascii_lower(query.set);
  const std::string number = comparable_number(query.number);
  const auto rank = [&](const Candidate& candidate) {
    const Record& record = records_[candidate.record];
    const bool same_set = !set.empty() && record.set == set;
    // A set and a number name one printing, even if only one of its faces has the name.
    const bool same_printing = same_set && !query.number.empty() && record.number == number;
    return std::tuple(record.art_series, !same_printing, candidate.match, !same_set,
                      record.language != language_, record.language != "en", candidate.record);
  };
  Entry entry = input_.read(records_[std::ranges::min(found->second, {}, rank).record].index);
  entry.count = 1;
  return entry;
}

std::vector<std::string_view> CardIndex::names() const {
  std::vector<std::string_view> names;
  for (const Record& record : records_) {
    names.emplace_back(record.name);
    if (const std::size_t slashes = record.name.find(" // "); slashes != std::string::npos) {
      names.push_back(names.back().substr(0, slashes));
    }
  }
  return names;
}

Entry CardIndex::require(const CardQuery& query, std::string_view field) const {
  if (std::optional<Entry> found = find(query)) return std::move(*found);
  Entry entry{.design = {.faces = {{.name = query.name}}}};
  entry.fail(code::kCardNotFound, field, "the card file has no card of that name",
             suggestions_.hint(query.name, [this] { return names(); }));
  return entry;
}

void attach_meld_result(Design& part, Design result) {
  part.card.meld_top = without_trailing_letters(part.card.collector_number) ==
                       without_trailing_letters(result.card.collector_number);
  part.card.meld_result.clear();
  part.faces.push_back(std::move(result.faces.front()));
}

}  // namespace cardlathe::designer
