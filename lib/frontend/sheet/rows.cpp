#include "frontend/sheet/rows.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/sheet/codes.h"
#include "frontend/sheet/faults.h"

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
      if (column.position == kAbsent) continue;
      uses_[column.position] =
          std::max(uses_[column.position], column.makes_row ? Use::makes_row : Use::read);
    }
  }

  bool read(Records& records) {
    Record record;
    while (errors_ < kMaxReportedCells && records.next(record)) {
      if (!check(record)) continue;
      if (contents_.cells.size() + contents_.columns.size() > kMaxCells) {
        diagnostics_.error(kOverLimit, contents_.place(record.origin, kAbsent, ""),
                           "the sheet is over the limit of {} cells", kMaxCells);
        return false;
      }
      if (contents_.origins.empty()) check_spacing(record);
      store(record);
    }
    return errors_ == 0;
  }

 private:
  enum class Use : std::uint8_t { ignored, read, makes_row };

  bool is_blank(const Field& field) const {
    return field.text.begin == field.text.end || trim(contents_.texts[field.text]).empty();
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
      is_row = is_row || (use == Use::makes_row && !is_blank(field));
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
      if (within(field)) at_position_[field.position] = field.text;
    }
    contents_.origins.push_back(record.origin);
    for (const FoundColumn& column : contents_.columns) {
      contents_.cells.push_back(column.position == kAbsent ? Span() : at_position_[column.position]);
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
  std::vector<Span> at_position_;  // The record being stored; empty in between.
  std::size_t errors_ = 0;
  bool uncalculated_ = false;
};

}  // namespace

bool read_rows(Records& records, const Header& header, Contents& contents, Diagnostics& diagnostics) {
  for (const Diagnostic& error : header.errors) diagnostics.add(error);
  if (!header.errors.empty()) return false;
  for (const Diagnostic& warning : header.warnings) diagnostics.add(warning);
  contents.header_origin = header.origin;
  contents.columns = header.columns;
  return RowReader(header, contents, diagnostics).read(records);
}

}  // namespace cardlathe::sheet
