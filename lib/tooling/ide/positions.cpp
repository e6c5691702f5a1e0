#include "tooling/ide/positions.h"

#include <algorithm>

#include "base/strings.h"
#include "tooling/ide/framing.h"

namespace cardlathe::ide {
namespace {

int units_of(char32_t c) { return c > 0xFFFF ? 2 : 1; }

std::uint32_t offset_of(int line, int column, const Source& source) {
  if (line > source.line_count()) return source.text().size();
  const Span span = source.line_span(std::max(line, 1));
  return span.begin + first_code_points(source.text(span), std::max(column, 1) - 1).size();
}

}  // namespace

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (std::size_t at = 0; at < text.size();) units += units_of(next_code_point(text, at));
  return units;
}

Span span_of(const Place& place, const Source& source) {
  const std::uint32_t begin = offset_of(place.line, place.column, source);
  return {begin, std::max(begin, offset_of(place.end_line, place.end_column, source))};
}

Positions::Positions(const Source& source, const Workspace& workspace) : source_(source) {
  const auto open = workspace.buffers.find(source.name());
  marked_ = open != workspace.buffers.end() && open->second.marked;
}

std::optional<std::uint32_t> Positions::offset(const Json& position) const {
  const double* line = position["line"].number();
  const double* character = position["character"].number();
  if (line == nullptr || character == nullptr || *line < 0 || *character < 0) return std::nullopt;
  if (*line >= source_.line_count()) return source_.text().size();
  const Span span = source_.line_span(static_cast<int>(*line) + 1);
  const std::string_view text = source_.text(span);
  std::size_t at = 0;
  for (double units = marked_ && *line < 1 ? 1 : 0; units < *character && at < text.size();)
    units += units_of(next_code_point(text, at));
  return span.begin + at;
}

int Positions::character(std::uint32_t offset) {
  const std::uint32_t start = source_.line_span(source_.line_of(offset)).begin;
  if (last_offset_ < start || last_offset_ > offset) {
    last_offset_ = start;
    last_character_ = marked_ && start == 0 ? 1 : 0;
  }
  last_character_ += static_cast<int>(utf16_length(source_.text({last_offset_, offset})));
  last_offset_ = offset;
  return last_character_;
}

Json Positions::position(std::uint32_t offset) {
  return Json::Object{{"line", source_.line_of(offset) - 1}, {"character", character(offset)}};
}

Json Positions::range(Span span) {
  return Json::Object{{"start", position(span.begin)}, {"end", position(span.end)}};
}

Status apply_change(const Json& change, const Path& path, Workspace& workspace) {
  Buffer& buffer = workspace.buffers.at(path);
  const std::string* inserted = change["text"].string();
  if (inserted == nullptr) return Failure{"a change needs `text`"};
  std::string text = buffer.text();
  const Positions positions(*buffer.source, workspace);
  const auto in_text = [&](const Json& position) -> std::optional<std::size_t> {
    const std::optional<std::uint32_t> offset = positions.offset(position);
    if (!offset || (*offset == 0 && position["character"] == Json(0))) return offset;
    return *offset + text.size() - buffer.source->text().size();
  };
  const Json& range = change["range"];
  const std::optional<std::size_t> begin = range.is_null() ? 0 : in_text(range["start"]);
  const std::optional<std::size_t> end = range.is_null() ? text.size() : in_text(range["end"]);
  if (!begin || !end || *end < *begin) return Failure{"the range of a change is not valid"};
  text.replace(*begin, *end - *begin, *inserted);
  if (text.size() > kMaxMessageBytes) return Failure{"the file has grown larger than one message may be"};
  buffer.set_text(path, std::move(text));
  return Done();
}

}  // namespace cardlathe::ide
