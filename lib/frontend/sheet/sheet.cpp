#include "frontend/sheet/sheet.h"

#include "base/number.h"
#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/delimited.h"
#include "frontend/sheet/doubts.h"
#include "frontend/sheet/open.h"
#include "frontend/sheet/rows.h"

namespace cardlathe::sheet {
namespace {

// Of two readings of one file, the earlier stands unless the later is plainly better.
bool is_better(const Header& later, const Header& earlier, const Request& request) {
  if (later.found != earlier.found) return later.found;
  if (!later.found) return later.score > earlier.score;
  // `name;` matches the column `name` loosely even when it is not split.
  const bool earlier_splits = earlier.width > 1 && !request.columns.empty();
  return !earlier_splits && later.width > earlier.width;
}

char choose_separator(Contents& contents, const Request& request) {
  std::optional<Header> best;
  char chosen = 0;
  for (const char separator : {',', ';', '\t'}) {
    contents.separator = separator;
    DelimitedRecords records(contents.texts, separator);
    Header header = find_header(records, contents, request);
    contents.texts.made.clear();
    if (best && !is_better(header, *best, request)) continue;
    best = std::move(header);
    chosen = separator;
  }
  return chosen;
}

}  // namespace

std::optional<Sheet> read_sheet(std::string file, std::string bytes, const Request& request,
                                Diagnostics& diagnostics) {
  auto contents = std::make_shared<Contents>(Contents{.texts = {Source(std::move(file), "")}});
  const std::unique_ptr<Records> records = open_records(
      std::move(bytes), request, *contents, diagnostics, [&] { return choose_separator(*contents, request); },
      [&](Records& tab) { return find_header(tab, *contents, request).found; });
  if (!records) return std::nullopt;
  const Header header = find_header(*records, *contents, request);
  if (!contents->rival_tabs.empty()) {
    diagnostics
        .warning(kRivalTabs, {contents->texts.file.name()}, "the tab `{}` is read, but {} {} the columns too",
                 abbreviate(contents->tab), quoted_list(contents->rival_tabs, "and"),
                 contents->rival_tabs.size() == 1 ? "has" : "have")
        .hint = "name the tab that you mean, or hide the others";
  }
  std::optional<Sheet> sheet = read_rows(*records, header, contents, diagnostics);
  if (!sheet) return std::nullopt;
  bool sound = true;
  for (std::size_t column = 0; column < request.columns.size(); ++column) {
    const Holds holds = sheet->has_column(column) ? request.columns[column].holds : Holds::text;
    if (holds == Holds::figures) sound &= check_figures(*sheet, column, Severity::error, diagnostics);
    if (holds != Holds::numbers) continue;
    sound &= check_numbers(*sheet, column, diagnostics);
    contents->use_stored_numbers(column);
  }
  return sound ? sheet : std::nullopt;
}

const std::string& Sheet::file() const { return contents_->texts.file.name(); }
std::size_t Sheet::row_count() const { return contents_->origins.size(); }
std::size_t Sheet::column_count() const { return contents_->columns.size(); }
bool Sheet::has_column(std::size_t column) const { return contents_->columns[column].position != kAbsent; }
const std::vector<std::string>& Sheet::unasked_headers() const { return contents_->unasked_headers; }
const std::string& Sheet::header(std::size_t column) const { return contents_->columns[column].header; }

std::string_view Sheet::cell(std::size_t row, std::size_t column) const {
  return contents_->texts[contents_->cells[row * column_count() + column]];
}

std::string_view Sheet::value(std::size_t row, std::size_t column) const {
  const Span shown = contents_->cells[row * column_count() + column];
  return contents_->texts[holds_number(row, column) ? contents_->texts.stored_number(shown) : shown];
}

bool Sheet::holds_number(std::size_t row, std::size_t column) const {
  return contents_->separator == 0 && contents_->holds_number[row * column_count() + column];
}

const std::string* Sheet::tagged(std::size_t row, std::size_t column) const {
  const Span shown = contents_->cells[row * column_count() + column];
  const auto found = contents_->texts.tagged.find(shown.begin);
  return found != contents_->texts.tagged.end() && shown.begin != shown.end ? &found->second : nullptr;
}

bool Sheet::is_blank(std::size_t row, std::size_t column) const { return trim(cell(row, column)).empty(); }

std::optional<double> Sheet::to_number(std::string_view text) const {
  text = trim(text);
  const bool decimal_comma = contents_->separator == ';' && text.find(',') != std::string_view::npos;
  return decimal_comma ? parse_number(replace_all(text, ",", ".")) : parse_number(text);
}

Place Sheet::place(std::size_t row, std::size_t column) const {
  return contents_->place(contents_->origins[row], contents_->columns[column].position, cell(row, column));
}

Place Sheet::header_place(std::size_t column) const {
  return contents_->place(contents_->header_origin, contents_->columns[column].position, header(column));
}

}  // namespace cardlathe::sheet
