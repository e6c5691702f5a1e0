// CSV, XLSX and ODS as people save them: the one reader behind every front end. docs/reference/sheet-files.md
// has the rules.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace cardlathe::sheet {

enum class Need {
  required,   // The header row is the first that names all of these.
  optional,   // Reads as empty where the file lacks it.
  companion,  // Optional, and no reason to keep a row that is otherwise blank: a translation, say.
};

enum class Holds {
  text,
  figures,  // Stats, printed as they are shown. A formula error or a price among them is refused.
  numbers,  // A workbook's cells are their values, whatever their formats show.
};

struct Column {
  std::string name;  // The header to look for.
  Need need = Need::required;
  std::vector<std::string> aliases;  // Also accepted; where several are present, the earliest wins.
  Holds holds = Holds::text;
};

// What is compared when no header is spelled exactly like a column. Letter case never is.
enum class Matching { without_spacing, letters_and_digits };

struct Request {
  // With none, the first non-blank record is the header and each later one is a row.
  std::vector<Column> columns;
  // Also reads every other column that has a header. They follow `columns`, in the file's order.
  bool other_columns = false;
  // Likewise, but with the columns that lost to a better header too. Their cells make no row and no error.
  bool spare_columns = false;
  Matching matching = Matching::without_spacing;
  std::string name;      // A workbook's tab of this name is read if there is one, else the first that fits.
  std::string tab;       // A tab that a workbook must have; it overrides `name`.
  std::string encoding;  // Of delimited text with no byte order mark; empty means UTF-8.
};

struct Contents;

// The non-blank rows under the header. Rows and columns count from 0, columns in the order of the Request.
// Copies are cheap and share their text, which any thread may read.
class Sheet {
 public:
  explicit Sheet(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

  const std::string& file() const;
  std::size_t row_count() const;
  std::size_t column_count() const;
  // False for an optional column that the file lacks.
  bool has_column(std::size_t column) const;
  // As the file spells it, trimmed; the requested name if the file lacks it.
  const std::string& header(std::size_t column) const;
  // Those that name none of the Request's columns.
  const std::vector<std::string>& unasked_headers() const;

  // As written or shown, never trimmed, with LF for every line end. It lasts as long as any copy of the
  // Sheet.
  std::string_view cell(std::size_t row, std::size_t column) const;
  // As cell(), but a workbook's number is its value, whatever its format shows: `0.25` for `25%`.
  std::string_view value(std::size_t row, std::size_t column) const;
  // The cell with `<b>` and `<i>` tags around its bold and italic runs. Null if it has none.
  const std::string* tagged(std::size_t row, std::size_t column) const;
  // Whether the cell holds nothing but white space.
  bool is_blank(std::size_t row, std::size_t column) const;
  // Whether a workbook holds the cell as a number, a date or a time.
  bool holds_number(std::size_t row, std::size_t column) const;
  // Of a cell or a part of one, trimmed and finite. In a semicolon file a comma may be the decimal mark.
  std::optional<double> to_number(std::string_view text) const;

  // For messages: slower than the rest. In a workbook, line and column are the cell's, and the excerpt opens
  // with its address. A cell that the file lacks gives the place of its row.
  Place place(std::size_t row, std::size_t column) const;
  Place header_place(std::size_t column) const;

  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

// As the names of sheet files end, the plainest first.
constexpr std::string_view kExtensions[] = {".csv", ".xlsx", ".ods"};

// `file` names `bytes` in messages; their content decides the format. Gives nothing once it has reported an
// error.
std::optional<Sheet> read_sheet(std::string file, std::string bytes, const Request& request,
                                Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
