#include "frontend/sheet/delimited.h"

#include <algorithm>

#include "frontend/sheet/codes.h"

namespace cardlathe::sheet {
namespace {

struct Scanned {
  Span inner;             // Without its quotes.
  std::uint32_t end = 0;  // At the separator or line end.
  bool escaped = false;
  Fault fault = Fault::none;
};

bool ends_cell(char c, char separator) { return c == separator || c == '\n' || c == '\r'; }

std::uint32_t cell_end(std::string_view text, std::uint32_t at, char separator) {
  while (at < text.size() && !ends_cell(text[at], separator)) ++at;
  return at;
}

Scanned scan_quoted(std::string_view text, std::uint32_t begin, char separator) {
  const auto size = static_cast<std::uint32_t>(text.size());
  std::size_t close = text.find('"', begin + 1);
  bool doubled = false;
  while (close < size - 1 && text[close + 1] == '"') {
    doubled = true;
    close = text.find('"', close + 2);
  }
  if (close == std::string_view::npos) return {.end = size, .fault = Fault::unclosed_quote};

  const Span inner{begin + 1, static_cast<std::uint32_t>(close)};
  const std::string_view content = text.substr(inner.begin, inner.end - inner.begin);
  const std::uint32_t end = cell_end(text, inner.end + 1, separator);
  if (text.substr(close + 1, end - close - 1).find_first_not_of(' ') == std::string_view::npos) {
    return {inner, end, doubled || content.find('\r') != std::string_view::npos};
  }
  // `"Hi" she said` was typed by hand and can mean only itself. Across lines, the quote that seems to close
  // the cell most likely opens a later one.
  if (std::ranges::none_of(content, [&](char c) { return ends_cell(c, separator); }))
    return {{begin, end}, end};
  const bool one_line = content.find_first_of("\r\n") == std::string_view::npos;
  return {.end = end, .fault = one_line ? Fault::text_after_quote : Fault::unclosed_quote};
}

Scanned scan(std::string_view text, std::uint32_t begin, char separator) {
  if (begin < text.size() && text[begin] == '"') return scan_quoted(text, begin, separator);
  const std::uint32_t end = cell_end(text, begin, separator);
  return {{begin, end}, end};
}

}  // namespace

bool DelimitedRecords::next(Record& record) {
  const std::string_view text = texts_.file.text();
  if (offset_ >= text.size()) return false;
  record.origin = offset_;
  record.fields.clear();
  for (std::uint32_t position = 0;; ++position) {
    const Scanned cell = scan(text, offset_, separator_);
    if (position < kMaxColumns) {
      record.fields.push_back({cell.escaped ? unescape(cell.inner) : cell.inner, position, cell.fault});
    } else {
      record.fields.back().fault = Fault::too_many_columns;
    }
    offset_ = cell.end + 1;
    if (cell.end < text.size() && text[cell.end] == separator_) continue;
    if (text.substr(cell.end).starts_with("\r\n")) ++offset_;
    return true;
  }
}

Span DelimitedRecords::unescape(Span quoted) {
  const std::string_view text = texts_.file.text(quoted);
  const std::uint32_t begin = texts_.end();
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '"' && text[i] != '\r') continue;
    texts_.made.append(text, copied, i - copied) += text[i] == '"' ? '"' : '\n';
    if (text[i] == '"' || text.substr(i).starts_with("\r\n")) ++i;
    copied = i + 1;
  }
  texts_.made.append(text, copied);
  return {begin, texts_.end()};
}

Span written_span(std::string_view text, char separator, std::uint32_t origin, std::uint32_t position) {
  for (std::uint32_t begin = origin, at = 0;; ++at) {
    const Scanned cell = scan(text, begin, separator);
    if (at == position) return {begin, cell.fault == Fault::unclosed_quote ? begin + 1 : cell.end};
    if (cell.end == text.size() || text[cell.end] != separator) return {origin, cell.end};
    begin = cell.end + 1;
  }
}

}  // namespace cardlathe::sheet
