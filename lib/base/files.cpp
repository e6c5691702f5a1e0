#include "base/files.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <istream>
#include <utility>

#include "base/handle.h"
#include "base/loose_name.h"
#include "base/strings.h"

namespace cardlathe::inline base {
namespace {

Failure too_large() {
  return {fmt::format("it is larger than the file size limit of {} MiB", kMaxFileBytes >> 20)};
}

// `read(buffer, count)` gives fewer than `count` bytes only at the end.
Result<std::string> read_to_end(std::size_t expected, auto read) {
  if (expected > kMaxFileBytes) return too_large();
  std::string bytes;
  for (std::size_t room = expected + 1;; room = std::max<std::size_t>(bytes.size() / 2, 1 << 16)) {
    const std::size_t start = bytes.size();
    bytes.resize(start + room);
    bytes.resize(start + read(bytes.data() + start, room));
    if (bytes.size() > kMaxFileBytes) return too_large();
    if (bytes.size() < start + room) return bytes;
  }
}

void close_file(std::FILE* file) { std::fclose(file); }

}  // namespace

Failure system_failure() { return {ascii_lower(std::generic_category().message(errno))}; }

Result<std::string> read_file(const Path& path) {
  const Handle<std::FILE, close_file> file(std::fopen(path.c_str(), "rbe"));
  struct stat status{};
  if (!file || fstat(fileno(file.get()), &status) != 0) return system_failure();
  auto bytes = read_to_end(status.st_size, [&](char* buffer, std::size_t count) {
    return std::fread(buffer, 1, count, file.get());
  });
  if (std::ferror(file.get()) != 0) return system_failure();
  return bytes;
}

Result<std::string> read_stream(std::istream& in) {
  return read_to_end(0, [&](char* buffer, std::size_t count) {
    return static_cast<std::size_t>(in.read(buffer, static_cast<std::streamsize>(count)).gcount());
  });
}

Path real_path(const Path& path) {
  std::error_code error;
  const Path absolute = std::filesystem::absolute(path.empty() ? "." : path, error);
  if (Path real = std::filesystem::canonical(absolute, error); !error) return real;
  // A missing folder followed by `..` hides the links after it from the first pass.
  const Path real =
      std::filesystem::weakly_canonical(std::filesystem::weakly_canonical(absolute, error), error);
  return error || real.empty() ? absolute.lexically_normal() : real;
}

bool is_inside(const Path& real, const Path& real_folder) {
  const std::string& folder = real_folder.native();
  const std::string& path = real.native();
  return path.starts_with(folder) &&
         (folder.ends_with('/') || path.size() == folder.size() || path[folder.size()] == '/');
}

void Files::overlay(const Path& path, std::string content) {
  overlays_[real_path(path)] = std::move(content);
}

void Files::allow(const Path& folder) { allowed_.push_back(real_path(folder)); }

bool Files::allows(const Path& real) const {
  return std::ranges::any_of(allowed_, [&](const Path& folder) { return is_inside(real, folder); });
}

Result<std::string> Files::read(const Path& path) {
  if (path == "-") {
    if (standard_input_ == nullptr) return Failure{"standard input can be read only once"};
    return read_stream(*std::exchange(standard_input_, nullptr));
  }
  const Path real = real_path(path);
  note_real_input(real);
  if (const auto found = overlays_.find(real); found != overlays_.end()) return found->second;
  return read_file(path);
}

bool Files::exists(const Path& path) const {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) ||
         (!overlays_.empty() && overlays_.contains(real_path(path)));
}

std::vector<std::string> Files::list(const Path& folder) const {
  const Path real = real_path(folder);
  std::set<std::string> names;
  std::error_code error;
  for (std::filesystem::directory_iterator it(real, error), end; it != end; it.increment(error)) {
    names.insert(it->path().filename());
  }
  for (const auto& [path, content] : overlays_) {
    if (path.parent_path() == real) names.insert(path.filename());
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> Files::names_like(const Path& real_folder, std::string_view name) const {
  const std::scoped_lock lock(mutex_);
  const auto [listing, is_new] = loose_names_.try_emplace(real_folder);
  if (is_new) {
    for (const std::string& listed : list(real_folder)) listing->second.emplace(loose_name(listed), listed);
  }
  std::vector<std::string> names;
  for (auto [it, end] = listing->second.equal_range(loose_name(name)); it != end; ++it)
    names.push_back(it->second);
  return names;
}

Result<Path> Files::find(const Path& folder, std::string_view written) const {
  if (written.find('\0') != std::string_view::npos) return Failure{"a path cannot hold a NUL character"};
  std::error_code error;
  if (Path exact = folder / written; std::filesystem::exists(exact, error) || exists(exact)) return exact;
  const Path tidy = tidy_path(written);
  // Each way there so far, by its real path, so that links cannot multiply them.
  std::map<Path, Path> ways = {{real_path(folder / tidy.root_path()), tidy.root_path()}};
  for (const Path& part : tidy.relative_path()) {
    std::map<Path, Path> longer;
    for (const auto& [real, way] : ways) {
      // What lies outside the project is not listed, as a message could give its names away.
      const bool as_written = part.empty() || part == "." || part == ".." || !allows(real);
      for (const std::string& name :
           as_written ? std::vector{part.native()} : names_like(real, part.native()))
        longer.emplace(real_path(real / name), way / name);
    }
    ways = std::move(longer);
  }
  std::vector<std::string> found;
  found.reserve(ways.size());
  for (const auto& [real, way] : ways) found.push_back(way);
  if (found.size() > 1) return fits_several(found);
  return folder / (found.empty() ? tidy : Path(found[0]));
}

Result<Path> Files::resolve(const Path& folder, std::string_view written) {
  const Result<Path> path = find(folder, written);
  if (!path) return path.error();
  Path real = real_path(*path);
  if (!allows(real)) return Failure{"it lies outside the project folder; widen that with --root DIR"};
  note_real_input(real);
  // A link on the way is an input too, under the name that was written.
  std::error_code error;
  if (std::filesystem::absolute(*path, error).lexically_normal() != real) {
    const Path way = Path(tidy_path(written)).is_absolute() ? *path : path->lexically_proximate(folder);
    note_real_input((real_path(folder) / way).lexically_normal());
  }
  return real;
}

Result<Path> Files::resolve_stem(const Path& folder, std::string_view stem,
                                 std::span<const std::string_view> extensions) {
  for (const bool upper : {false, true}) {
    for (const std::string_view extension : extensions) {
      const std::string name = std::string(stem).append(upper ? to_upper(extension) : extension);
      if (exists(folder / name)) return resolve(folder, name);
    }
  }
  for (const std::string_view extension : extensions) {
    const std::string name = tidy_path(stem).append(extension);
    if (const Result<Path> path = find(folder, name); !path || exists(*path)) return resolve(folder, name);
  }
  return Path();
}

Result<std::string> Files::read_named(const Path& folder, std::string_view written) {
  const Result<Path> path = resolve(folder, written);
  if (!path) return path.error();
  return exists(*path) ? read(*path) : Failure{"there is no such file"};
}

void Files::note_input(const Path& path) { note_real_input(real_path(path)); }

void Files::note_real_input(const Path& real) {
  const std::scoped_lock lock(mutex_);
  inputs_.insert(real.native());
}

bool Files::is_input(const Path& path) const {
  const Path real = real_path(path);
  const std::scoped_lock lock(mutex_);
  return inputs_.contains(real.native());
}

std::vector<Path> Files::inputs() const {
  const std::scoped_lock lock(mutex_);
  return {inputs_.begin(), inputs_.end()};
}

}  // namespace cardlathe::inline base
