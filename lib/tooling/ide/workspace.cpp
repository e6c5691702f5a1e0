#include "tooling/ide/workspace.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/escape.h"
#include "base/strings.h"

namespace cardlathe::ide {

void Buffer::set_text(const Path& path, std::string text) {
  marked = without_byte_order_mark(text).size() != text.size();
  source = std::make_shared<const Source>(path, std::move(text));
}

std::string Buffer::text() const { return (marked ? "\uFEFF" : "") + std::string(source->text()); }

void Workspace::overlay(Files& files) const {
  for (const auto& [path, buffer] : buffers) files.overlay(path, buffer.text());
}

std::vector<Path> Workspace::folders_around(const Path& file) const {
  std::vector<Path> around = {file.parent_path()};
  while (around.back().has_relative_path()) {
    const Path above = around.back().parent_path();
    if (std::ranges::none_of(folders, [&](const Path& folder) { return is_inside(above, folder); })) break;
    around.push_back(above);
  }
  return around;
}

std::string Workspace::uri_of(const Path& real) const {
  const auto found = buffers.find(real);
  return found != buffers.end() ? found->second.uri : file_uri(real);
}

Path path_of_uri(std::string_view uri) {
  for (const std::string_view start : {"file:///", "file://localhost/"}) {
    if (!uri.starts_with(start)) continue;
    const std::string path = percent_decode(uri.substr(start.size() - 1));
    if (path.find('\0') == std::string::npos) return real_path(path);
  }
  return "/dev/null/_" + replace_all(percent_encode(uri), "/", "%2F");
}

std::string file_uri(const Path& absolute) { return "file://" + percent_encode(absolute.native()); }

SourceRef read_source(const Path& path, Files& files) {
  if (!files.exists(path)) return nullptr;
  Result<std::string> text = files.read(path);
  return text ? std::make_shared<const Source>(real_path(path), std::move(*text)) : nullptr;
}

}  // namespace cardlathe::ide
