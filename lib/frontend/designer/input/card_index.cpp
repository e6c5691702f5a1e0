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

std::string printing(std::string_view set, std::string_view number) {
  return abbreviate(trim(fmt::format("({}) {}", to_upper(set), number)));
}

}  // namespace

// Spreadsheets drop leading zeros.
std::string comparable_number(std::string_view number) {
  consume_run(number, "0");
  return ascii_lower(number);
}

CardIndex::CardIndex(const Input& records, std::string language, std::vector<std::string> names)
    : input_(records), language_(std::move(language)), names_(std::move(names)) {
  const bool gathers_names = names_.empty();
  for (std::size_t index = 0; index < records.size(); ++index) {
    const Entry entry = records.read(index);
    if (!entry.design.faces.empty()) add(index, entry.design);
    if (gathers_names && !entry.design.faces.empty()) names_.push_back(entry.design.faces.front().name);
    for (const Diagnostic& problem : entry.problems) {
      if (readable_ && problem.code == code::kInputSyntax && problem.place.line > 0) readable_ = problem;
    }
  }
}

CardIndex::Standing CardIndex::standing_of(const Design& design) {
  const std::string& layout = design.card.layout;
  const std::string_view type = design.faces.front().english_type();
  // The front card of a themed booster has only `Card` for a type.
  if (layout == "art_series" || layout == "front_card" || type == "Card") return Standing::art_card;
  if (layout.ends_with("token") || layout == "emblem" || type.starts_with("Token") ||
      type.starts_with("Emblem"))
    return Standing::token;
  return design.card.oversized ? Standing::oversized : Standing::card;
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
  records_.push_back({index, ascii_lower(design.card.set), comparable_number(design.card.collector_number),
                      language, standing_of(design)});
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
    const bool wanted_token = query.token && record.standing == Standing::token;
    return std::tuple(!same_printing, !same_set, !wanted_token, record.standing, candidate.match,
                      record.language != language_, record.language != "en", candidate.record);
  };
  Entry entry = input_.read(records_[std::ranges::min(found->second, {}, rank).record].index);
  entry.count = 1;
  return entry;
}

bool CardIndex::has(std::string_view name) const { return by_name_.contains(fold_name(name)); }

std::string CardIndex::hint(std::string_view name) const {
  return suggestions_.hint(name, [this]() -> const auto& { return names_; });
}

bool CardIndex::has_nearly(std::string_view name) const {
  // Among tens of thousands of names, a short word is always near one.
  const std::size_t slips = std::min<std::size_t>(name.size() / 8, 3);
  return slips > 0 && std::ranges::any_of(names_, [&](const std::string& known) {
           return edit_distance(name, known, slips) <= slips;
         });
}

Entry CardIndex::require(const CardQuery& query, std::string_view field) const {
  std::optional<Entry> found = find(query);
  if (!found) {
    Entry entry{.design = {.faces = {{.name = query.name}}}};
    entry.fail(code::kCardNotFound, field, "the card file has no card of that name", hint(query.name));
    return entry;
  }
  const CardData& card = found->design.card;
  const bool other_number =
      !query.number.empty() && comparable_number(query.number) != comparable_number(card.collector_number);
  if (!query.set.empty() && (other_number || ascii_lower(query.set) != ascii_lower(card.set))) {
    found->warnings.push_back(
        {.code = code::kOtherPrinting,
         .severity = Severity::warning,
         .message = fmt::format(
             "the card file lacks the printing `{}`, so {} is used", printing(query.set, query.number),
             card.set.empty() ? "another" : "`" + printing(card.set, card.collector_number) + "`"),
         .hint = "Scryfall's \"Default Cards\" file has every printing",
         .field = std::string(field)});
  }
  return std::move(*found);
}

void attach_meld_result(Design& part, Design result) {
  part.card.meld_top = without_trailing_letters(part.card.collector_number) ==
                       without_trailing_letters(result.card.collector_number);
  part.card.meld_result.clear();
  part.faces.push_back(std::move(result.faces.front()));
}

}  // namespace cardlathe::designer
