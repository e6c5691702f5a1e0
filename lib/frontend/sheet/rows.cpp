#include "frontend/sheet/rows.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/doubts.h"
#include "frontend/sheet/faults.h"
#include "frontend/sheet/total_row.h"

namespace cardlathe::sheet {
namespace {

class RowReader {
 public:
  RowReader(const Header& header, Contents& contents, Diagnostics& diagnostics)
      : contents_(contents),
        diagnostics_(diagnostics),
        spaced_header_(header.spaced),
        width_(contents.separator != 0 ? header.width : kMaxColumns),
        uses_(width_, contents.columns.empty() ? Use::makes_row : Use::ignored),
        at_position_(width_) {
    for (const FoundColumn& column : contents.columns) {
      if (column.position == kAbsent || column.spare) continue;
      uses_[column.position] =
          std::max(uses_[column.position], column.makes_row ? Use::makes_row : Use::read);
    }
  }

  bool read(Records& records) {
    Record record;
    while (errors_ < kMaxReportedCells && records.next(record)) {
      drop_merged_headers(record);
      if (!check(record)) continue;
      if (contents_.cells.size() + contents_.columns.size() > kMaxCells) {
        diagnostics_.error(kOverLimit, contents_.place(record.origin, kAbsent, ""),
                           "the sheet is over the limit of {} cells", kMaxCells);
        return false;
      }
      if (contents_.origins.empty()) check_spacing(record);
      store(record);
      if (record.hidden) hidden_.push_back(record.origin);
      std::swap(last_, record);
    }
    warn_of_hidden_rows();
    return errors_ == 0;
  }

  const Record& last_row() const { return last_; }

 private:
  enum class Use : std::uint8_t { ignored, read, makes_row };

  bool is_blank(const Field& field) const {
    return field.text.begin == field.text.end || trim(contents_.texts[field.text]).empty();
  }

  // A header that is merged downwards is no value of the rows that it reaches into.
  void drop_merged_headers(Record& record) const {
    if (!contents_.origins.empty()) return;
    std::erase_if(record.fields, [&](const Field& field) {
      return field.from_above && std::ranges::any_of(contents_.columns, [&](const FoundColumn& column) {
               return column.position == field.position && column.header == trim(contents_.texts[field.text]);
             });
    });
  }

  void warn_of_hidden_rows() {
    if (hidden_.empty()) return;
    diagnostics_
        .warning(kHiddenRows, contents_.place(hidden_[0], kAbsent, ""),
                 "row {}{} hidden, but read like any other", hidden_[0],
                 hidden_.size() == 1 ? " is" : fmt::format(" and {} more are", hidden_.size() - 1))
        .hint = "show the rows that belong in the deck, and move the others to a tab of their own";
  }

  // Reports what is wrong with a record, and tells whether it is a row.
  bool check(const Record& record) {
    bool is_row = false;
    for (const Field& field : record.fields) {
      const Use use = field.position < width_ ? uses_[field.position] : Use::ignored;
      if (field.fault != Fault::none) {
        const bool read = use != Use::ignored && !contents_.columns.empty();
        if (read || spoils_record(field.fault)) return report_fault(record, field);
      }
      if (field.position >= width_ && !is_blank(field)) return report_extra(record, field);
      is_row = is_row || (use == Use::makes_row && (field.is_number || !is_blank(field)));
    }
    return is_row;
  }

  // Text is never trimmed, so `name, rules` typed by hand would shift words on every card unnoticed.
  void check_spacing(const Record& record) {
    if (!spaced_header_ || !is_spaced(record, contents_)) return;
    diagnostics_
        .warning(kSpacedCells, contents_.place(record.origin, 1, ""),
                 "the space after each separator is read as part of the next cell")
        .hint = "remove those spaces, which would show in text and keep quotes from working";
  }

  void store(const Record& record) {
    const auto within = [&](const Field& field) { return field.position < width_; };
    for (const Field& field : record.fields) {
      if (within(field)) at_position_[field.position] = field;
    }
    const auto row = static_cast<std::uint32_t>(contents_.origins.size());
    contents_.origins.push_back(record.origin);
    for (std::size_t column = 0; column < contents_.columns.size(); ++column) {
      const std::uint32_t position = contents_.columns[column].position;
      const Field field = position == kAbsent ? Field() : at_position_[position];
      contents_.cells.push_back(field.text);
      if (contents_.separator == 0) contents_.holds_number.push_back(field.is_number);
      if (field.look != Look::figure && !contents_.columns[column].spare)
        contents_.dates[column].push_back({row, field.look == Look::day_and_month});
    }
    for (const Field& field : record.fields) {
      if (within(field)) at_position_[field.position] = {};
    }
  }

  bool report_fault(const Record& record, const Field& field) {
    // A program that saves one formula without its value saves them all so.
    if (field.fault == Fault::uncalculated_formula && std::exchange(uncalculated_, true)) return false;
    Diagnostic& error = diagnostics_.add(describe_fault(contents_, record, field));
    const auto column = std::ranges::find(contents_.columns, field.position, &FoundColumn::position);
    if (column != contents_.columns.end()) error.field = column->header;
    ++errors_;
    return false;
  }

  bool report_extra(const Record& record, const Field& field) {
    const char* separator = contents_.separator == ','   ? "comma"
                            : contents_.separator == ';' ? "semicolon"
                                                         : "tab";
    diagnostics_.error(kExtraCell, contents_.place(record.origin, field.position, ""),
                       "`{}` lies beyond the header's {}: quote any cell that holds a {}",
                       abbreviate(contents_.texts[field.text]), counted(width_, "column"), separator);
    ++errors_;
    return false;
  }

  Contents& contents_;
  Diagnostics& diagnostics_;
  bool spaced_header_;
  std::size_t width_;
  std::vector<Use> uses_;
  std::vector<Field> at_position_;  // The record being stored; empty in between.
  Record last_;
  std::vector<std::uint32_t> hidden_;
  std::size_t errors_ = 0;
  bool uncalculated_ = false;
};

void drop_last_row(Contents& contents) {
  contents.origins.pop_back();
  contents.cells.resize(contents.cells.size() - contents.columns.size());
  for (auto& [column, dates] : contents.dates)
    std::erase_if(dates, [&](const DateCell& date) { return date.row == contents.origins.size(); });
}

}  // namespace

std::optional<Sheet> read_rows(Records& records, const Header& header,
                               const std::shared_ptr<Contents>& contents, Diagnostics& diagnostics) {
  for (const Diagnostic& error : header.errors) diagnostics.add(error);
  if (!header.errors.empty()) return std::nullopt;
  for (const Diagnostic& warning : header.warnings) diagnostics.add(warning);
  contents->header_origin = header.origin;
  contents->columns = header.columns;
  contents->unasked_headers = header.unasked;
  RowReader reader(header, *contents, diagnostics);
  if (!reader.read(records)) return std::nullopt;
  const Sheet sheet(contents);
  if (check_total_row(sheet, reader.last_row(), diagnostics) == LastRow::total) drop_last_row(*contents);
  return check_dates(sheet, diagnostics) ? std::optional(sheet) : std::nullopt;
}

}  // namespace cardlathe::sheet
