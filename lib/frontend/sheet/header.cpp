#include "frontend/sheet/header.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/faults.h"
#include "frontend/sheet/names.h"

namespace cardlathe::sheet {
namespace {

// How well a cell names a column; lower is better. Each accepted name has two ranks: exact, then loose.
using Rank = std::size_t;
constexpr Rank kNoMatch = SIZE_MAX;

struct Claim {
  std::size_t column;
  Rank rank;
};

// Every spelling of the requested columns.
class Spellings {
 public:
  explicit Spellings(const Request& request) : matching_(request.matching) {
    for (std::size_t column = 0; column < request.columns.size(); ++column) {
      add(request.columns[column].name, {column, 0});
      Rank rank = 0;
      for (const std::string& alias : request.columns[column].aliases) add(alias, {column, rank += 2});
    }
  }

  // A cell that is one column's exact name is no other's loose one.
  std::vector<Claim> claims(std::string_view cell) const {
    if (const auto found = exact_.find(cell); found != exact_.end()) return found->second;
    const auto found = loose_.find(name_key(cell, matching_));
    return found != loose_.end() ? found->second : std::vector<Claim>();
  }

 private:
  void add(const std::string& name, Claim claim) {
    exact_[name].push_back(claim);
    const std::string key = name_key(name, matching_);
    if (!key.empty()) loose_[key].push_back({claim.column, claim.rank + 1});
  }

  Matching matching_;
  std::map<std::string, std::vector<Claim>, std::less<>> exact_;
  std::map<std::string, std::vector<Claim>> loose_;
};

// Short names, and those with a number or a language, differ from their neighbours by one letter on purpose.
bool is_slip(std::string_view written, std::string_view name) {
  constexpr std::size_t kShortestName = 5;
  constexpr std::string_view kMarks = "0123456789@";
  return name.size() >= kShortestName && written.starts_with(name.front()) &&
         edit_distance(written, name, 1) == 1 && written.find_first_of(kMarks) == std::string_view::npos &&
         name.find_first_of(kMarks) == std::string_view::npos;
}

// One record, read as if it were the header.
class Candidate {
 public:
  Candidate(Record record, const Contents& contents, const Request& request, const Spellings& spellings)
      : record_(std::move(record)),
        contents_(&contents),
        request_(&request),
        matches_(request.columns.size()) {
    for (const Field& field : record_.fields) {
      if (text(field).empty()) continue;
      const std::vector<Claim> claims = spellings.claims(contents.texts[field.text]);
      for (const Claim& claim : claims) offer(field, claim);
      if (claims.empty()) others_.push_back(field);
    }
    for (std::size_t i = 0; i < matches_.size(); ++i) {
      if (matches_[i].rank != kNoMatch) {
        ++named_;
      } else if (request.columns[i].need == Need::required) {
        missing_.push_back(request.columns[i].name);
      }
    }
  }

  bool is_header() const { return matches_.empty() ? !others_.empty() : named_ > 0 && missing_.empty(); }
  // Among records that name equally many columns, the fullest is more likely a header than a title is.
  std::size_t score() const { return named_ * kMaxColumns + others_.size(); }

  Header accept() const {
    Header header{true, record_.origin, record_.fields.size(), score(), is_spaced(record_, *contents_)};
    for (std::size_t i = 0; i < matches_.size(); ++i) {
      const Column& column = request_->columns[i];
      const Match& match = matches_[i];
      FoundColumn& found = header.columns.emplace_back(FoundColumn{column.name});
      if (match.rank == kNoMatch) continue;
      found = {std::string(text(match.field)), match.field.position, column.need != Need::companion};
      if (match.rival) header.errors.push_back(ambiguity(column.name, match.field, *match.rival));
    }
    for (const Field& field : others_) header.unasked.emplace_back(text(field));
    request_->other_columns ? add_others(header) : warn_of_slips(header);
    if (request_->spare_columns) add_spares(header);
    return header;
  }

  Header reject() const {
    return {.origin = record_.origin, .score = score(), .errors = {missing_columns()}};
  }

 private:
  struct Match {
    Rank rank = kNoMatch;
    Field field;
    std::optional<Field> rival;  // An equally good one.
  };

  std::string_view text(const Field& field) const { return trim(contents_->texts[field.text]); }
  Place place(const Field& field) const {
    return contents_->place(record_.origin, field.position, text(field));
  }

  void offer(const Field& field, Claim claim) {
    Match& match = matches_[claim.column];
    if (claim.rank < match.rank) {
      match = {claim.rank, field};
    } else if (claim.rank == match.rank && !match.rival) {
      match.rival = field;
    }
  }

  void add_others(Header& header) const {
    std::map<std::string_view, Field> seen;
    for (const Field& field : others_) {
      const auto [first, added] = seen.emplace(text(field), field);
      if (added) {
        header.columns.push_back({std::string(text(field)), field.position});
      } else if (header.errors.size() < kMaxReportedCells) {
        header.errors.push_back(ambiguity(text(field), first->second, field));
      }
    }
  }

  void add_spares(Header& header) const {
    std::set<std::uint32_t> taken;
    for (const FoundColumn& column : header.columns) taken.insert(column.position);
    for (const Field& field : record_.fields) {
      if (!text(field).empty() && !taken.contains(field.position))
        header.columns.push_back({.header = std::string(text(field)),
                                  .position = field.position,
                                  .makes_row = false,
                                  .spare = true});
    }
  }

  // An optional column under a misspelt header would otherwise be lost without a word.
  void warn_of_slips(Header& header) const {
    std::vector<std::pair<std::string, std::string_view>> unmatched;
    for (std::size_t i = 0; i < matches_.size(); ++i) {
      if (matches_[i].rank != kNoMatch) continue;
      const Column& column = request_->columns[i];
      unmatched.emplace_back(name_key(column.name, request_->matching), column.name);
      for (const std::string& alias : column.aliases)
        unmatched.emplace_back(name_key(alias, request_->matching), alias);
    }
    for (const Field& field : others_) {
      if (unmatched.empty() || header.warnings.size() == kMaxReportedCells) return;
      const std::string key = name_key(text(field), request_->matching);
      const auto meant =
          std::ranges::find_if(unmatched, [&](const auto& name) { return is_slip(key, name.first); });
      if (meant == unmatched.end()) continue;
      header.warnings.push_back(
          {.code = kMisspeltHeader,
           .severity = Severity::warning,
           .message = fmt::format("the column `{}` is ignored", abbreviate(text(field))),
           .place = place(field),
           .hint = fmt::format("did you mean `{}`?", meant->second)});
    }
  }

  Diagnostic ambiguity(std::string_view name, const Field& first, const Field& second) const {
    return {.code = kAmbiguousHeader,
            .message = fmt::format("two headers name the column `{}`", abbreviate(name)),
            .place = place(second),
            .hint = "rename or remove one of them",
            .labels = {{place(first), "the other is here"}},
            .field = std::string(name)};
  }

  Diagnostic missing_columns() const {
    std::vector<std::string> wanted = missing_;
    if (wanted.empty()) {
      for (const Column& column : request_->columns) wanted.push_back(column.name);
    }
    std::vector<std::string> spare;
    spare.reserve(others_.size());
    for (const Field& field : others_) spare.emplace_back(text(field));

    Diagnostic error{.code = kNoHeader, .place = {.file = contents_->texts.file.name()}};
    const char* columns = missing_.empty()    ? "any of the columns"
                          : wanted.size() > 1 ? "the columns"
                                              : "the column";
    const std::string tab =
        contents_->tab.empty() ? "" : fmt::format(" in the tab `{}`", abbreviate(contents_->tab));
    error.message = fmt::format("no header for {} {}{}", columns, quoted_list(wanted), tab);
    if (score() == 0) {
      error.message += ": the sheet starts with no text";
    } else {
      error.place = contents_->place(record_.origin, kAbsent, "");
      if (!spare.empty()) error.message += "; the nearest row has " + quoted_list(spare);
    }
    error.hint = advice(wanted, spare);
    return error;
  }

  std::string advice(const std::vector<std::string>& wanted, const std::vector<std::string>& spare) const {
    std::vector<std::string> renames;
    for (const std::string& name : wanted) {
      if (const auto near = closest(name, spare))
        renames.push_back(fmt::format("is `{}` meant as `{}`?", *near, name));
    }
    if (!renames.empty()) return join(renames, " ");
    if (named_ > 0) return "add what is missing to this row";
    return fmt::format("one of the first {} rows must name the columns{}", kHeaderRecords,
                       contents_->separator != 0 ? ", between commas, semicolons or tabs" : "");
  }

  Record record_;
  const Contents* contents_;
  const Request* request_;
  std::vector<Match> matches_;  // One for each requested column.
  std::vector<Field> others_;
  std::vector<std::string> missing_;
  std::size_t named_ = 0;
};

}  // namespace

bool names_separator(const Record& record, const Contents& contents) {
  const Source& file = contents.texts.file;
  const std::string_view line = file.text(file.line_span(1));
  return record.origin == 0 && line.size() == 5 && line.starts_with("sep=");
}

bool is_spaced(const Record& record, const Contents& contents) {
  const std::size_t spaced = std::ranges::count_if(record.fields, [&](const Field& field) {
    return field.position > 0 && contents.texts[field.text].starts_with(' ');
  });
  return contents.separator != 0 && spaced > 0 && 2 * spaced >= record.fields.size();
}

Header find_header(Records& records, const Contents& contents, const Request& request) {
  const Spellings spellings(request);
  Candidate nearest({}, contents, request, spellings);
  std::vector<Diagnostic> faults;
  Record record;
  for (std::size_t count = 0; (count < kHeaderRecords || request.columns.empty()) && records.next(record);
       ++count) {
    if (names_separator(record, contents)) continue;
    Candidate candidate(record, contents, request, spellings);
    const auto spoilt = std::ranges::find_if(record.fields, spoils_record, &Field::fault);
    if (spoilt != record.fields.end()) {
      // A stray quote in a title is harmless, unless it swallows the header.
      const bool swallows = spoilt->fault != Fault::text_after_quote && nearest.score() < kMaxColumns;
      if (faults.empty() && (swallows || candidate.is_header()))
        faults = {describe_fault(contents, record, *spoilt)};
    } else if (candidate.is_header()) {
      return candidate.accept();
    }
    if (candidate.score() > nearest.score()) nearest = std::move(candidate);
  }
  if (!faults.empty()) return {.score = nearest.score(), .errors = std::move(faults)};
  return request.columns.empty() ? nearest.accept() : nearest.reject();
}

}  // namespace cardlathe::sheet
