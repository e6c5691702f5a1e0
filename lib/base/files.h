// The one door to users' files. Tests and editors pass files that exist only in memory.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/result.h"

namespace cardlathe::inline base {

using Path = std::filesystem::path;

constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20;

// What `errno` says.
Failure system_failure();
// Reads a whole file, pipe or device. The failure is only the cause; the caller names the file.
Result<std::string> read_file(const Path& path);
Result<std::string> read_stream(std::istream& in);
// Absolute, with links resolved as far as the path exists.
Path real_path(const Path& path);
bool is_inside(const Path& real, const Path& real_folder);

// Safe to use from several threads, once set up.
class Files {
 public:
  // The name `-` reads `standard_input`, once.
  explicit Files(std::istream* standard_input = nullptr) : standard_input_(standard_input) {}

  // Makes `path` read as `content`, whatever the disk holds.
  void overlay(const Path& path, std::string content);
  // Lets paths that users' files name lead into `folder`.
  void allow(const Path& folder);
  bool allows(const Path& real) const;

  // For a path from the command line, or one that resolve() gave.
  Result<std::string> read(const Path& path);
  // Whether it is a regular file.
  bool exists(const Path& path) const;
  // The names in a folder, sorted.
  std::vector<std::string> list(const Path& folder) const;

  // `folder / written` as the disk spells it. Where no file has that very name, it is the one that has it
  // loosely (see loose_name.h), and two such files are a failure. The file need not exist.
  Result<Path> find(const Path& folder, std::string_view written) const;
  // The real path of what find() gives for `written`, a path inside a user's file. It fails if that lies
  // outside every allowed folder.
  Result<Path> resolve(const Path& folder, std::string_view written);
  // For a name that lacks one of `extensions`, which are tried in order. Empty if there is no such file.
  Result<Path> resolve_stem(const Path& folder, std::string_view stem,
                            std::span<const std::string_view> extensions);
  // Resolves and reads. It must be a regular file, as a pipe or a device might never end.
  Result<std::string> read_named(const Path& folder, std::string_view written);

  // Everything read or resolved counts as an input, which output must never replace.
  void note_input(const Path& path);
  bool is_input(const Path& path) const;
  std::vector<Path> inputs() const;

 private:
  void note_real_input(const Path& real);
  std::vector<std::string> names_like(const Path& real_folder, std::string_view name) const;

  std::istream* standard_input_;
  std::map<Path, std::string> overlays_;
  std::vector<Path> allowed_;
  mutable std::mutex mutex_;
  std::set<std::string> inputs_;
  // By real folder, its names under their loose names. A folder is listed only when a name is not in it.
  mutable std::map<Path, std::multimap<std::string, std::string>> loose_names_;
};

}  // namespace cardlathe::inline base
