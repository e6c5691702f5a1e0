#include "output/folder/folder_change.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "base/hash.h"
#include "base/platform.h"
#include "output/folder/commit.h"

namespace cardlathe::folder {
namespace {

namespace fs = std::filesystem;

Path twin_of(const Path& real_folder) {
  return real_folder.parent_path() / (".cardlathe-twin-" + hash_bytes(real_folder.filename().native()).hex());
}

// It fails on a folder that holds others, which cannot be linked.
bool make_twin(const Path& folder, const Path& twin) {
  std::error_code error;
  if (!fs::create_directory(twin, folder, error)) return false;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    // link() would follow a symbolic link on macOS.
    if (linkat(AT_FDCWD, it->path().c_str(), AT_FDCWD, (twin / it->path().filename()).c_str(), 0) != 0)
      return false;
  }
  return !error;
}

}  // namespace

FolderLock lock_folder(const Path& folder) {
  DIR* opened = opendir(folder.c_str());
  if (opened == nullptr) return nullptr;
  while (flock(dirfd(opened), LOCK_EX) != 0 && errno == EINTR) {
  }
  return std::shared_ptr<DIR>(opened, closedir);
}

Checked apply_in_turn(FolderChange& change, const Path& folder) {
  for (StagedFile& file : change.files) {
    if (&file == &change.files.back()) {
      for (const std::string& name : change.deletions) unlink((folder / name).c_str());
    }
    if (rename((folder / file.temporary().filename()).c_str(), (folder / file.target().filename()).c_str()) !=
        0)
      return cannot_write(file.target(), system_failure());
  }
  return Done{};
}

bool apply_at_once(FolderChange& change, const Path& folder) {
  const Path real = real_path(folder);
  const Path twin = twin_of(real);
  const bool made = make_twin(real, twin);
  const FolderLock lock = made ? lock_folder(twin) : nullptr;
  const bool changed = made && apply_in_turn(change, twin) && exchange_paths(real, twin);
  // The folder itself returns, for whoever has it open or is working in it.
  if (changed && apply_in_turn(change, twin)) exchange_paths(real, twin);
  remove_twin(real);
  return changed;
}

void remove_twin(const Path& folder) {
  const Path twin = twin_of(real_path(folder));
  if (std::error_code error; !fs::is_directory(fs::symlink_status(twin, error))) return;
  for (const std::string& name : Files().list(twin)) unlink((twin / name).c_str());
  rmdir(twin.c_str());
}

}  // namespace cardlathe::folder
