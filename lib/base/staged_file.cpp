#include "base/staged_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <utility>

#include "base/platform.h"

namespace cardlathe::inline base {
namespace {

constexpr std::string_view kTemporaryPrefix = ".cardlathe-tmp-";

// In containers every run may have the same process id, so the time of its start tells them apart.
const std::string& own_prefix() {
  static const auto kStart = std::chrono::system_clock::now().time_since_epoch().count();
  static const std::string kPrefix = fmt::format("{}{}-{:x}-", kTemporaryPrefix, getpid(), kStart);
  return kPrefix;
}

Path new_temporary(const Path& target) {
  static std::atomic<unsigned> counter;
  return target.parent_path() / (own_prefix() + std::to_string(counter++));
}

}  // namespace

// Where the system allows, it has no name until it is closed, so a kill leaves nothing of it.
Result<StagedFile> StagedFile::create(const Path& target) {
  StagedFile file;
  file.target_ = target;
  file.descriptor_ = open_unnamed_file(target.has_parent_path() ? target.parent_path() : ".");
  if (file.descriptor_ >= 0) return file;
  return create_named(target);
}

Result<StagedFile> StagedFile::create_named(const Path& target) {
  StagedFile file;
  file.target_ = target;
  const Path temporary = new_temporary(target);
  file.descriptor_ = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file.descriptor_ < 0) return system_failure();
  file.temporary_ = temporary;
  return file;
}

Result<StagedFile> StagedFile::write(const Path& target, std::string_view bytes) {
  Result<StagedFile> file = create_named(target);
  if (!file) return file;
  if (const Status written = file->append(bytes); !written) return written.error();
  if (const Status closed = file->close(); !closed) return closed.error();
  return file;
}

StagedFile::StagedFile(StagedFile&& other) noexcept { *this = std::move(other); }

StagedFile& StagedFile::operator=(StagedFile&& other) noexcept {
  target_.swap(other.target_);
  temporary_.swap(other.temporary_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

StagedFile::~StagedFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

Status StagedFile::append(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return system_failure();
    if (written > 0) bytes.remove_prefix(written);
  }
  return Done{};
}

Status StagedFile::close() {
  if (descriptor_ >= 0 && temporary_.empty()) {
    const Path temporary = new_temporary(target_);
    if (linkat(AT_FDCWD, path_of_descriptor(descriptor_).c_str(), AT_FDCWD, temporary.c_str(),
               AT_SYMLINK_FOLLOW) != 0)
      return system_failure();
    temporary_ = temporary;
  }
  if (descriptor_ >= 0 && ::close(std::exchange(descriptor_, -1)) != 0) return system_failure();
  return Done{};
}

Status StagedFile::commit() {
  if (Status closed = close(); !closed) return closed;
  if (rename(temporary_.c_str(), target_.c_str()) != 0) return system_failure();
  temporary_.clear();
  return Done{};
}

Status write_file(const Path& target, std::string_view bytes) {
  Result<StagedFile> file = StagedFile::write(target, bytes);
  return file ? file->commit() : file.error();
}

Status replace_file(const Path& file, std::string_view text) {
  const Path real = real_path(file);
  struct stat old{};
  if (stat(real.c_str(), &old) != 0 || access(real.c_str(), W_OK) != 0) return system_failure();
  if (!S_ISREG(old.st_mode)) return Failure{"it is not a regular file"};
  if (old.st_nlink > 1) return Failure{"replacing it would part it from its other hard links"};
  Result<StagedFile> staged = StagedFile::write(real, text);
  if (!staged) return staged.error();
  // Only root may give a file away, but any member of its group may keep it in that.
  const char* made = staged->temporary().c_str();
  if (chown(made, old.st_uid, old.st_gid) != 0 && chown(made, -1, old.st_gid) != 0 && errno != EPERM)
    return system_failure();
  if (chmod(made, old.st_mode) != 0) return system_failure();
  return staged->commit();
}

void remove_abandoned_files(const Path& folder) {
  for (const std::string& name : Files().list(folder)) {
    if (!name.starts_with(kTemporaryPrefix) || name.starts_with(own_prefix())) continue;
    const auto owner = static_cast<pid_t>(std::strtol(name.c_str() + kTemporaryPrefix.size(), nullptr, 10));
    if (owner == getpid() || (owner > 0 && kill(owner, 0) != 0 && errno == ESRCH))
      unlink((folder / name).c_str());
  }
}

}  // namespace cardlathe::inline base
