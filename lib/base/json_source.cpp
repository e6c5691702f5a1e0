#include "base/json_source.h"

#include <algorithm>

#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

std::uint32_t skip_spaces(std::string_view text, std::uint32_t at) {
  return std::min(text.find_first_not_of(" \t\r\n", at), text.size());
}

std::uint32_t skip_string(std::string_view text, std::uint32_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) {
    if (text[at] == '\\') ++at;
  }
  return std::min<std::size_t>(at + 1, text.size());
}

std::uint32_t skip_container(std::string_view text, std::uint32_t at) {
  int depth = 0;
  do {
    const char c = text[at];
    depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    at = c == '"' ? skip_string(text, at) : at + 1;
  } while (depth > 0 && at < text.size());
  return at;
}

}  // namespace

Span next_json_value(std::string_view text, std::uint32_t begin) {
  begin = skip_spaces(text, begin);
  if (begin == text.size()) return {begin, begin};
  if (text[begin] == '"') return {begin, skip_string(text, begin)};
  if (text[begin] == '{' || text[begin] == '[') return {begin, skip_container(text, begin)};
  return {begin,
          static_cast<std::uint32_t>(std::min(text.find_first_of(",]} \t\r\n", begin + 1), text.size()))};
}

std::optional<std::vector<JsonChild>> json_children(std::string_view text, Span container) {
  const std::string_view whole = text.substr(container.begin, container.end - container.begin);
  const bool object = whole.starts_with('{') && whole.ends_with('}');
  if (!object && !(whole.starts_with('[') && whole.ends_with(']'))) return std::nullopt;
  text = text.substr(0, container.end - 1);

  std::vector<JsonChild> children;
  std::uint32_t at = skip_spaces(text, container.begin + 1);
  const auto pass = [&](char mark) { return at < text.size() && text[at++] == mark; };
  const auto take = [&] {
    const Span value = next_json_value(text, at);
    at = skip_spaces(text, value.end);
    return value;
  };
  while (at < text.size()) {
    if (!children.empty() && !pass(',')) return std::nullopt;
    JsonChild child{.value = take()};
    if (object) {
      if (child.value.end - child.value.begin < 2 || !pass(':')) return std::nullopt;
      child = {text.substr(child.value.begin + 1, child.value.end - child.value.begin - 2), child.value,
               take()};
    }
    if (child.value.begin == child.value.end) return std::nullopt;
    children.push_back(child);
  }
  return children;
}

Span whole_json(const Source& source) {
  const std::size_t end = source.text().find_last_not_of(" \t\r\n") + 1;
  return {std::min<std::uint32_t>(skip_spaces(source.text(), 0), end), static_cast<std::uint32_t>(end)};
}

Place place_of_json(const Source& source, Span value) {
  if (source.text(value).starts_with('{') || source.text(value).starts_with('[')) value.end = value.begin + 1;
  return source.place(value);
}

Result<Json, Diagnostic> parse_json_at(const Source& source, Span span, std::string code) {
  Result<Json, JsonError> json = parse_json(source.text(span));
  if (json) return std::move(*json);
  const auto failure = [&](std::size_t offset, std::string message, std::string hint) {
    const auto at = std::min<std::uint32_t>(span.begin + offset, span.end);
    return Diagnostic{std::move(code), Severity::error, std::move(message), source.place({at, at}),
                      std::move(hint)};
  };
  if (const std::optional<std::size_t> bad = find_invalid_utf8(source.text(span)))
    return failure(*bad, "this is not UTF-8 text", "save it again with the encoding UTF-8");
  return failure(json.error().offset, "this is not valid JSON: " + json.error().message, "");
}

}  // namespace cardlathe::inline base
