#include "reading.h"

#include <stdexcept>

#include "base/strings.h"

namespace cardlathe::test {
namespace {

std::string messages(const Diagnostics& diagnostics) {
  std::vector<std::string> lines;
  lines.reserve(diagnostics.all().size());
  for (const Diagnostic& one : diagnostics.all()) {
    lines.push_back(fmt::format("{} {}:{} {}", one.code, one.place.line, one.place.column, one.message));
  }
  return join(lines, "\n");
}

}  // namespace

sheet::Request columns(const std::vector<std::string>& names) {
  sheet::Request request{.name = "Cards"};
  for (const std::string& name : names) request.columns.push_back({name});
  return request;
}

sheet::Sheet read_good(std::string bytes, const sheet::Request& request) {
  Diagnostics diagnostics;
  const auto sheet = sheet::read_sheet("cards", std::move(bytes), request, diagnostics);
  if (!sheet) throw std::runtime_error(messages(diagnostics));
  return *sheet;
}

std::string outcome(std::string bytes, const sheet::Request& request) {
  Diagnostics diagnostics;
  const auto sheet = sheet::read_sheet("cards", std::move(bytes), request, diagnostics);
  if (sheet.has_value() == diagnostics.has_errors())
    throw std::logic_error("a sheet or an error, not both or neither");
  std::string shown = messages(diagnostics);
  for (std::size_t row = 0; sheet && row < sheet->row_count(); ++row) {
    std::vector<std::string_view> cells(sheet->column_count());
    for (std::size_t column = 0; column < cells.size(); ++column) cells[column] = sheet->cell(row, column);
    shown += "[" + join(cells, "|") + "]";
  }
  return shown;
}

}  // namespace cardlathe::test
