#include "frontend/sheet/survey.h"

#include <map>
#include <tuple>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/delimited.h"
#include "frontend/sheet/faults.h"
#include "frontend/sheet/header_guess.h"
#include "frontend/sheet/open.h"
#include "frontend/sheet/rows.h"

namespace cardlathe::sheet {
namespace {

constexpr std::size_t kOpeningRecords = 2 * kHeaderRecords;

struct Line {
  Record record;
  int number = 0;  // As a spreadsheet counts rows.
};

// The first `most` that are not blank.
std::vector<Line> read_lines(Records& records, const Contents& contents, std::size_t most) {
  const auto is_filled = [&](const Field& field) {
    return field.fault != Fault::none || !trim(contents.texts[field.text]).empty();
  };
  std::vector<Line> lines;
  int count = 0;
  for (Record record; lines.size() < most && records.next(record);) {
    if (names_separator(record, contents)) continue;
    ++count;
    if (std::ranges::any_of(record.fields, is_filled))
      lines.push_back({record, contents.separator != 0 ? count : static_cast<int>(record.origin)});
  }
  return lines;
}

class LineRecords final : public Records {
 public:
  explicit LineRecords(std::span<Line> lines) : lines_(lines) {}

  bool next(Record& record) override {
    if (lines_.empty()) return false;
    record = std::move(lines_[0].record);
    lines_ = lines_.subspan(1);
    return true;
  }

 private:
  std::span<Line> lines_;
};

// The one that splits most of the first records, and splits them alike.
char most_regular_separator(Contents& contents) {
  return std::ranges::max({'\t', ';', ','}, {}, [&](char separator) {
    contents.separator = separator;
    DelimitedRecords records(contents.texts, separator);
    const std::vector<Line> lines = read_lines(records, contents, kOpeningRecords);
    std::map<std::size_t, std::size_t> widths;
    std::size_t split = 0;
    std::pair<std::size_t, std::size_t> commonest;  // How often, and how wide.
    for (const Line& line : lines) {
      const std::size_t width = line.record.fields.size();
      if (width == 1 || std::ranges::any_of(line.record.fields, spoils_record, &Field::fault)) continue;
      ++split;
      commonest = std::max(commonest, {++widths[width], width});
    }
    const bool splits =
        split > 0 && 2 * split >= lines.size() && (commonest.first > 1 || lines[0].record.fields.size() > 1);
    return splits ? std::tuple(2, commonest) : std::tuple(separator == ',' ? 1 : 0, decltype(commonest)());
  });
}

std::vector<RowTexts> opening_texts(std::span<const Line> lines, const Contents& contents) {
  std::vector<RowTexts> rows;
  for (const Line& line : lines.first(std::min(lines.size(), kOpeningRecords))) {
    RowTexts& row = rows.emplace_back(line.record.fields.back().position + 1);
    for (const Field& field : line.record.fields) row[field.position] = trim(contents.texts[field.text]);
  }
  return rows;
}

// A tab of notes is no table.
bool is_table(Records& records, const Contents& contents) {
  return std::ranges::count_if(read_lines(records, contents, kOpeningRecords),
                               [](const Line& line) { return line.record.fields.size() > 1; }) > 1;
}

Result<std::size_t, Diagnostic> header_index(std::span<const Line> lines, std::optional<int> number,
                                             const Contents& contents) {
  if (number) {
    const auto found = std::ranges::find(lines, *number, &Line::number);
    if (found != lines.end()) return static_cast<std::size_t>(found - lines.begin());
    return Diagnostic{.code = kNoHeader,
                      .message = fmt::format("no header: row {} is blank", *number),
                      .place = {contents.texts.file.name()}};
  }
  const std::vector<RowTexts> rows = opening_texts(lines, contents);
  const HeaderGuess guess = guess_header(rows);
  const Line& line = lines[guess.row];
  if (guess.is_sure || std::ranges::any_of(line.record.fields, spoils_record, &Field::fault))
    return guess.row;
  RowTexts cells = rows[guess.row];
  std::erase(cells, std::string_view());
  return Diagnostic{
      .code = kUnclearHeader,
      .message = fmt::format("cannot tell whether row {} is the header or a card; it has {}", line.number,
                             quoted_list(cells)),
      .place = contents.place(line.record.origin, kAbsent, ""),
      .hint = fmt::format(
          "add `--header-row {}`, or another row's number, or `--no-header` if every row is a card",
          line.number)};
}

// `names` is null if the sheet has no header.
Header header_of(const Record* names, std::span<const Line> rows, const Contents& contents) {
  Header header{.found = true, .origin = names != nullptr ? names->origin : rows[0].record.origin};
  std::map<std::uint32_t, FoundColumn> columns;
  if (names != nullptr) {
    header.width = names->fields.size();
    header.spaced = is_spaced(*names, contents);
    for (const Field& field : names->fields) {
      if (spoils_record(field.fault)) header.errors.push_back(describe_fault(contents, *names, field));
      const std::string_view text = trim(contents.texts[field.text]);
      if (!text.empty()) columns[field.position] = {std::string(text), field.position};
    }
  }
  for (const Line& row : rows) {
    if (names == nullptr) header.width = std::max(header.width, row.record.fields.size());
    for (const Field& field : row.record.fields) {
      const bool is_beyond = contents.separator != 0 && field.position >= header.width;
      if (is_beyond || columns.contains(field.position) || trim(contents.texts[field.text]).empty()) continue;
      columns[field.position] = {column_letters(field.position), field.position, true, false};
    }
  }
  for (auto& [position, column] : columns) header.columns.push_back(std::move(column));
  return header;
}

void blank_errors(std::span<Line> rows, Header& header, const Contents& contents) {
  std::map<std::uint32_t, std::pair<Diagnostic, std::size_t>>
      found;  // The first of each column, and how many.
  for (Line& row : rows) {
    for (Field& field : row.record.fields) {
      const std::string_view text = trim(contents.texts[field.text]);
      if (field.fault != Fault::error_value && !is_formula_error(text)) continue;
      auto& [warning, count] = found[field.position];
      if (count++ == 0)
        warning = {kErrorsLeftOut, Severity::warning, abbreviate(text),
                   contents.place(row.record.origin, field.position, text)};
      field = {.position = field.position};
    }
  }
  for (const FoundColumn& column : header.columns) {
    if (!found.contains(column.position)) continue;
    auto& [warning, count] = found[column.position];
    warning.message =
        fmt::format("the column `{}` has {}, such as `{}`; such cells are left blank",
                    abbreviate(column.header), counted(count, "formula error"), warning.message);
    header.warnings.push_back(warning);
  }
}

}  // namespace

std::optional<Sheet> survey_sheet(std::string file, std::string bytes, const Request& request,
                                  std::optional<int> header_row, Diagnostics& diagnostics) {
  auto contents = std::make_shared<Contents>(Contents{.texts = {Source(std::move(file), "")}});
  const std::unique_ptr<Records> all = open_records(
      std::move(bytes), request, *contents, diagnostics, [&] { return most_regular_separator(*contents); },
      [&](Records& tab) { return is_table(tab, *contents); });
  if (!all) return std::nullopt;
  std::vector<Line> lines = read_lines(*all, *contents, SIZE_MAX);
  if (lines.empty()) {
    diagnostics.error(kNoHeader, {contents->texts.file.name()}, "no header: the sheet starts with no text");
    return std::nullopt;
  }
  std::span<Line> rows = lines;
  const Record* names = nullptr;
  if (header_row != kNoHeaderRow) {
    const Result<std::size_t, Diagnostic> index = header_index(lines, header_row, *contents);
    if (!index) {
      diagnostics.add(index.error());
      return std::nullopt;
    }
    names = &lines[*index].record;
    rows = rows.subspan(*index + 1);
    if (*index > 0) contents->header_under_titles = lines[*index].number;
  }
  Header header = header_of(names, rows, *contents);
  blank_errors(rows, header, *contents);
  LineRecords records(rows);
  return read_rows(records, header, contents, diagnostics);
}

}  // namespace cardlathe::sheet
