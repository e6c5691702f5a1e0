#include "output/folder/link_switch.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace cardlathe::folder {
namespace {

namespace fs = std::filesystem;

// It holds the folders `old` and `new`, and the link `now` to one of them.
constexpr const char* kSwitch = ".cardlathe-switch";

Path through_switch(const Path& name) { return Path(kSwitch) / "now" / name; }

bool is_real_folder(const Path& path) {
  std::error_code error;
  return fs::is_directory(fs::symlink_status(path, error));
}

bool replace_by_link(const Path& path, const Path& target, const Path& folder) {
  const Path made = folder / kSwitch / "link";
  return symlink(target.c_str(), made.c_str()) == 0 && rename(made.c_str(), path.c_str()) == 0;
}

// If it fails, `errno` says why.
bool switch_over(const FolderChange& change, const Path& folder) {
  const Path both = folder / kSwitch;
  for (const Path& made : {both, both / "old", both / "new"}) {
    if (mkdir(made.c_str(), 0777) != 0) return false;
  }
  if (!replace_by_link(both / "now", "old", folder)) return false;
  std::vector<Path> names(change.deletions.begin(), change.deletions.end());
  for (const StagedFile& file : change.files) {
    names.push_back(file.target().filename());
    if (link(file.temporary().c_str(), (both / "new" / names.back()).c_str()) != 0) return false;
  }
  for (const Path& name : names) {
    if (link((folder / name).c_str(), (both / "old" / name).c_str()) != 0 && errno != ENOENT) return false;
    if (!replace_by_link(folder / name, through_switch(name), folder)) return false;
  }
  return replace_by_link(both / "now", "new", folder);
}

}  // namespace

Result<bool> apply_through_links(const FolderChange& change, const Path& folder) {
  const bool switched = switch_over(change, folder);
  const bool has_no_links = errno == EPERM || errno == EOPNOTSUPP || errno == ENOSYS;
  const Failure cause = system_failure();
  if (const Status settled = settle_links(folder); !settled) return settled.error();
  return switched || has_no_links ? Result<bool>(switched) : cause;
}

Status settle_links(const Path& folder) {
  const Path both = folder / kSwitch;
  if (!is_real_folder(both)) return Done{};
  std::error_code error;
  // A stranger may have made all this, to have a file fetched from elsewhere.
  const Path side = both / (fs::read_symlink(both / "now", error) == "new" ? "new" : "old");
  for (const std::string& name : Files().list(folder)) {
    if (fs::read_symlink(folder / name, error) != through_switch(name)) continue;
    if (!is_real_folder(side) || !fs::exists(fs::symlink_status(side / name, error))) {
      unlink((folder / name).c_str());
    } else if (rename((side / name).c_str(), (folder / name).c_str()) != 0) {
      return system_failure();
    }
  }
  fs::remove_all(both, error);
  return Done{};
}

}  // namespace cardlathe::folder
