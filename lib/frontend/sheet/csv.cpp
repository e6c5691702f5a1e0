#include "frontend/sheet/csv.h"

#include "base/strings.h"
#include "frontend/sheet/delimited.h"

namespace cardlathe::sheet {

std::string csv_record(std::span<const std::string> cells, const CsvStyle& style) {
  std::string record;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) record += ',';
    const bool quoted = cell.find_first_of(style.quoted) != std::string::npos ||
                        (style.quotes_indent && cell.starts_with(' '));
    record += quoted ? '"' + replace_all(cell, "\"", "\"\"") + '"' : cell;
  }
  record += style.line_end;
  return record;
}

std::vector<CsvRecord> split_csv(std::string_view text) {
  Texts texts{Source("", std::string(text))};
  DelimitedRecords reader(texts, ',');
  std::vector<CsvRecord> records;
  for (Record record; reader.next(record);) {
    CsvRecord& added = records.emplace_back();
    added.written = texts.file.text().substr(record.origin, reader.offset() - record.origin);
    for (const Field& field : record.fields) added.cells.emplace_back(texts[field.text]);
  }
  if (!records.empty() && !records.back().written.ends_with('\n')) records.pop_back();
  return records;
}

}  // namespace cardlathe::sheet
