#include "base/file_watch.h"

#include <sys/stat.h>
#include <algorithm>
#include <chrono>
#include <thread>

#include "base/platform.h"

namespace cardlathe::inline base {
namespace {

// Waiting takes at most a tenth of a core.
constexpr int kRestPerLook = 9;

std::int64_t time_by(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

struct stat status_of(const Path& file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return status;
}

}  // namespace

std::int64_t FileWatch::now() { return file_clock(); }

FileWatch::FileWatch(std::vector<Path> files, std::set<Path> folders, std::chrono::milliseconds interval)
    : files_(std::move(files)), folders_(std::move(folders)), interval_(interval) {
  for (const Path& file : files_) folders_.insert(file.parent_path());
}

// A file's change time moves with every write, even one that puts its size and modification time back.
Hash FileWatch::state() const {
  Hasher state;
  for (const Path& file : files_) {
    const struct stat status = status_of(file);
    state.add(status.st_ino, status.st_size, change_time(status));
  }
  for (const Path& folder : folders_) {
    for (const std::string& name : Files().list(folder)) {
      const bool of_an_editor =
          name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name.ends_with('~');
      if (!of_an_editor) state.add(name);
    }
  }
  return state.finish();
}

bool FileWatch::saved_since(std::int64_t start) const {
  return std::ranges::any_of(files_, [start](const Path& file) {
    const std::int64_t changed = change_time(status_of(file));
    return changed >= start && changed <= time_by(CLOCK_REALTIME);
  });
}

void FileWatch::wait(std::int64_t start, const std::function<bool()>& should_stop) const {
  Hash last = state();
  std::chrono::nanoseconds looking{};
  for (bool changed = saved_since(start); !should_stop();) {
    std::this_thread::sleep_for(
        changed ? interval_ : std::max<std::chrono::nanoseconds>(interval_, kRestPerLook * looking));
    const std::int64_t before = time_by(CLOCK_THREAD_CPUTIME_ID);
    const Hash current = state();
    looking = std::chrono::nanoseconds(time_by(CLOCK_THREAD_CPUTIME_ID) - before);
    if (changed && current == last) return;
    changed = changed || current != last;
    last = current;
  }
}

}  // namespace cardlathe::inline base
