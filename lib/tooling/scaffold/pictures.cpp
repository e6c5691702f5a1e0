#include "tooling/scaffold/pictures.h"

#include <set>

namespace cardlathe::scaffold {
namespace {

constexpr std::size_t kSampledCells = 50;

// A path that leaves the folder, even to come back, would not lead to the copy.
std::optional<Path> locate(const std::string& written, const Path& folder, Files& files) {
  const Path path(written);
  if (path.is_absolute() || std::ranges::count(path, Path("..")) > 0) return std::nullopt;
  const Result<Path> real = files.resolve(folder, written);
  return real && files.exists(*real) ? std::optional(*real) : std::nullopt;
}

std::string best_prefix(const Field& field, const Path& folder, Files& files) {
  std::vector<std::string> prefixes = {""};
  for (const std::string& name : files.list(folder)) {
    if (std::error_code error; std::filesystem::is_directory(folder / name, error))
      prefixes.push_back(name + '/');
  }
  const auto sample = std::span(field.cells).first(std::min(field.cells.size(), kSampledCells));
  return std::ranges::max(prefixes, {}, [&](const std::string& prefix) {
    return std::ranges::count_if(sample, [&](std::string_view cell) {
      return locate(prefix + std::string(cell), folder, files).has_value();
    });
  });
}

}  // namespace

Pictures find_pictures(const Field& field, const Path& sheet_folder, Files& files) {
  const Path folder = real_path(sheet_folder);
  files.allow(folder);
  Pictures pictures{best_prefix(field, folder, files)};
  std::set<Path> copied;
  for (const std::string_view cell : std::set(field.cells.begin(), field.cells.end())) {
    const std::string written = pictures.prefix + std::string(cell);
    const std::optional<Path> path = locate(written, folder, files);
    Result<std::string> bytes = path ? files.read(*path) : Failure();
    if (!bytes) {
      pictures.missing.push_back(cell);
    } else if (const Path name = Path(written).lexically_normal(); copied.insert(name).second) {
      pictures.found.push_back({name, std::move(*bytes)});
    }
  }
  return pictures;
}

}  // namespace cardlathe::scaffold
