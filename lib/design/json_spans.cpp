#include "design/json_spans.h"

#include <fmt/core.h>

#include <algorithm>

#include "design/phrases.h"

namespace cardlathe::design {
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
      child = {text.substr(child.value.begin + 1, child.value.end - child.value.begin - 2), take()};
    }
    if (child.value.begin == child.value.end) return std::nullopt;
    children.push_back(child);
  }
  return children;
}

Span locate_json(std::string_view text, Span root, std::string_view path) {
  consume(path, ".");
  const auto children = path.empty() ? std::nullopt : json_children(text, root);
  for (std::size_t i = 0; children && i < children->size(); ++i) {
    const JsonChild& child = (*children)[i];
    std::string_view rest = path;
    if (!consume(rest, child.key.empty() ? fmt::format("[{}]", i) : std::string(child.key))) continue;
    if (rest.empty() || rest[0] == '.' || rest[0] == '[') return locate_json(text, child.value, rest);
  }
  return root;
}

}  // namespace cardlathe::design
