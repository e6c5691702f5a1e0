#include "tooling/scaffold/pictures.h"

#include <set>

#include "base/strings.h"

namespace cardlathe::scaffold {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kSampledCells = 20;
constexpr std::size_t kFoldersTried = 400;
constexpr int kDeepestFolder = 2;

// The copy of `root/prefix/cell` is `prefix/cell` in the project.
struct Location {
  Path root;
  std::string prefix;

  std::string name_of(std::string_view cell) const { return prefix + replace_all(cell, "../", ""); }
};

// A path that leaves the folder, even to come back, would not lead to the copy.
std::optional<Path> locate(const Location& where, std::string_view cell, Files& files) {
  const std::string name = where.name_of(cell);
  const Path path = replace_all(name, "\\", "/");
  if (path.is_absolute() || std::ranges::count(path, Path("..")) > 0) return std::nullopt;
  const Result<Path> real = files.resolve(where.root, name);
  return real && files.exists(*real) ? std::optional(*real) : std::nullopt;
}

// The nearest first.
std::vector<Location> locations_under(const Path& root, const Files& files) {
  std::vector<Location> found = {{root, ""}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::string prefix = found[i].prefix;
    if (std::ranges::count(prefix, '/') == kDeepestFolder) break;
    for (const std::string& name : files.list(root / prefix)) {
      if (found.size() == kFoldersTried) return found;
      if (std::error_code error; !name.starts_with('.') && fs::is_directory(root / prefix / name, error))
        found.push_back({root, prefix + name + '/'});
    }
  }
  return found;
}

// What lies in a folder such as /tmp is other people's.
bool is_shared(const Path& folder) {
  std::error_code error;
  return folder == folder.root_path() ||
         (fs::status(folder, error).permissions() & fs::perms::sticky_bit) != fs::perms::none;
}

Location best_location(const Field& field, const Path& folder, Files& files) {
  const auto sample = std::span(field.cells).first(std::min(field.cells.size(), kSampledCells));
  Location best{folder, ""};
  std::ptrdiff_t most = 0;
  for (const Path& root : {folder, folder.parent_path()}) {
    if (root != folder && is_shared(root)) break;
    files.allow(root);
    for (const Location& where : locations_under(root, files)) {
      const std::ptrdiff_t count = std::ranges::count_if(
          sample, [&](std::string_view cell) { return locate(where, cell, files).has_value(); });
      if (count == std::ssize(sample)) return where;
      if (count <= most) continue;
      most = count;
      best = where;
    }
  }
  return best;
}

}  // namespace

Pictures find_pictures(const Field& field, const Path& sheet_folder, Files& files) {
  const Location where = best_location(field, real_path(sheet_folder), files);
  Pictures pictures{where.prefix, where.root / where.prefix};
  std::set<Path> copied;
  for (const std::string_view cell : std::set(field.cells.begin(), field.cells.end())) {
    const std::optional<Path> path = locate(where, cell, files);
    Result<std::string> bytes = path ? files.read(*path) : Failure();
    if (!bytes) {
      pictures.missing.push_back(cell);
      continue;
    }
    pictures.climbs = pictures.climbs || cell.find("../") != std::string_view::npos;
    if (const Path name = Path(replace_all(where.name_of(cell), "\\", "/")).lexically_normal();
        copied.insert(name).second)
      pictures.found.push_back({name, std::move(*bytes)});
  }
  return pictures;
}

}  // namespace cardlathe::scaffold
