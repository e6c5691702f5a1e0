#include "output/folder/journal.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/hash.h"

namespace cardlathe::folder {
namespace {

constexpr std::string_view kPrefix = ".cardlathe-run-";

}  // namespace

std::optional<Journal> Journal::open(const Path& path, int flags, int lock) {
  while (true) {
    Journal journal(
        path, ::open(path.c_str(), flags | O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666));
    struct stat held{};
    if (journal.descriptor_ < 0 || fstat(journal.descriptor_, &held) != 0 || !S_ISREG(held.st_mode))
      return std::nullopt;
    if (flock(journal.descriptor_, lock) != 0) {
      if (errno == EINTR) continue;
      return std::nullopt;
    }
    // The run that held it may have removed it.
    if (struct stat named{}; lstat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino) return journal;
  }
}

std::optional<Journal> Journal::take(const Path& folder, std::string_view name) {
  return open(folder / (std::string(kPrefix) + hash_bytes(name).hex()), O_CREAT, LOCK_EX);
}

Journal::Others Journal::others(const Path& folder, const Journal* own) {
  Others others;
  std::error_code error;
  for (std::filesystem::directory_iterator it(folder, error), end; it != end; it.increment(error)) {
    if (!it->path().filename().native().starts_with(kPrefix) || (own != nullptr && it->path() == own->path_))
      continue;
    if (std::optional<Journal> journal = open(it->path(), 0, LOCK_EX | LOCK_NB)) {
      others.abandoned.push_back(std::move(*journal));
    } else {
      ++others.alive;
    }
  }
  return others;
}

Journal::Journal(Journal&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

Journal& Journal::operator=(Journal&& other) noexcept {
  path_.swap(other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

Journal::~Journal() {
  if (descriptor_ >= 0) close(descriptor_);
}

void Journal::note(std::string_view line) const {
  [[maybe_unused]] const ssize_t written = write(descriptor_, line.data(), line.size());
}

std::string Journal::text() const {
  Result<std::string> text = read_file(path_);
  return text ? std::move(*text) : "";
}

void Journal::remove() const { unlink(path_.c_str()); }

}  // namespace cardlathe::folder
