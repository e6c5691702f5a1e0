#include "frontend/sheet/survey.h"

#include <span>
#include <tuple>

#include "base/number.h"
#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/delimited.h"
#include "frontend/sheet/faults.h"
#include "frontend/sheet/open.h"
#include "frontend/sheet/rows.h"

namespace cardlathe::sheet {
namespace {

// Looks ahead for the header, then goes on from the record after it.
class Opening final : public Records {
 public:
  Opening(std::unique_ptr<Records> rest, const Contents& contents) : rest_(std::move(rest)) {
    Record record;
    for (std::size_t count = 0; count < 2 * kHeaderRecords && rest_->next(record); ++count) {
      Seen seen{record};
      for (const Field& field : record.fields) {
        const std::string_view text = trim(contents.texts[field.text]);
        seen.filled += text.empty() && field.fault == Fault::none ? 0 : 1;
        seen.has_number = seen.has_number || parse_number(text).has_value();
      }
      if (seen.filled > 0) seen_.push_back(std::move(seen));
      if (count < kHeaderRecords) candidates_ = seen_.size();
    }
    while (header_ + 1 < candidates_ && is_title(header_)) ++header_;
    next_ = header_ + 1;
  }

  const Record* header() const { return seen_.empty() ? nullptr : &seen_[header_].record; }

  // Higher where the separator splits the header, and splits the records under it alike.
  std::tuple<bool, int, std::size_t> regularity() const {
    if (seen_.empty()) return {};
    const std::size_t width = header()->fields.size();
    int alike = 0;
    for (std::size_t i = header_ + 1; i < seen_.size(); ++i) {
      const std::size_t cells = seen_[i].record.fields.size();
      alike += cells == width ? 2 : cells > 1 && cells < width ? 1 : -1;
    }
    return {width > 1 && (alike > 0 || seen_.size() == 1), alike, width};
  }

  bool next(Record& record) override {
    if (next_ >= seen_.size()) return rest_->next(record);
    record = seen_[next_++].record;
    return true;
  }

 private:
  struct Seen {
    Record record;
    std::size_t filled = 0;
    bool has_number = false;
  };

  // A title has far fewer cells than what follows, or fewer than a row of words that stands over numbers.
  bool is_title(std::size_t index) const {
    const std::span<const Seen> below = std::span(seen_).subspan(index + 1);
    const std::size_t filled = seen_[index].filled;
    const auto dwarfs = [&](const Seen& other) { return other.filled >= 2 * filled; };
    if (2 * static_cast<std::size_t>(std::ranges::count_if(below, dwarfs)) > below.size()) return true;
    const auto fuller = std::ranges::find_if(below, [&](const Seen& other) { return other.filled > filled; });
    if (fuller == below.end() || fuller->has_number) return false;
    if (filled == 1 && fuller + 1 != below.end() && fuller[1].filled > 1) return true;
    return std::none_of(below.begin(), fuller, [](const Seen& other) { return other.has_number; }) &&
           std::ranges::any_of(below, &Seen::has_number);
  }

  std::unique_ptr<Records> rest_;
  std::vector<Seen> seen_;  // The first records that are not blank.
  std::size_t candidates_ = 0;
  std::size_t header_ = 0;
  std::size_t next_ = 0;
};

char most_regular_separator(Contents& contents) {
  return std::ranges::max({',', ';', '\t'}, {}, [&](char separator) {
    contents.separator = separator;
    return Opening(std::make_unique<DelimitedRecords>(contents.texts, separator), contents).regularity();
  });
}

Header header_of(const Record& record, const Contents& contents) {
  Header header{.found = true,
                .origin = record.origin,
                .width = record.fields.size(),
                .spaced = is_spaced(record, contents)};
  for (const Field& field : record.fields) {
    if (spoils_record(field.fault)) header.errors.push_back(describe_fault(contents, record, field));
    const std::string_view text = trim(contents.texts[field.text]);
    if (!text.empty()) header.columns.push_back({std::string(text), field.position});
  }
  return header;
}

}  // namespace

std::optional<Sheet> survey_sheet(std::string file, std::string bytes, const Request& request,
                                  Diagnostics& diagnostics) {
  auto contents = std::make_shared<Contents>(Contents{.texts = {Source(std::move(file), "")}});
  std::unique_ptr<Records> all = open_records(std::move(bytes), request, *contents, diagnostics,
                                              [&] { return most_regular_separator(*contents); });
  if (!all) return std::nullopt;
  Opening records(std::move(all), *contents);
  if (records.header() == nullptr) {
    diagnostics.error(kNoHeader, {contents->texts.file.name()}, "no header: the sheet starts with no text");
    return std::nullopt;
  }
  if (!read_rows(records, header_of(*records.header(), *contents), *contents, diagnostics))
    return std::nullopt;
  return Sheet(std::move(contents));
}

}  // namespace cardlathe::sheet
