#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <thread>

#include "base/platform.h"

namespace cardlathe::inline base {
namespace {

std::int64_t nanoseconds(const timespec& time) { return time.tv_sec * 1'000'000'000LL + time.tv_nsec; }

}  // namespace

int available_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void keep_freed_memory() {}

// Its size may have been fixed when the program started.
bool enlarge_main_stack(std::size_t /*bytes*/) { return false; }

int open_unnamed_file(const Path& /*folder*/) { return -1; }

int open_memory_file() { return -1; }

std::string path_of_descriptor(int descriptor) { return "/dev/fd/" + std::to_string(descriptor); }

Status rename_without_replacing(const Path& from, const Path& to) {
  if (link(from.c_str(), to.c_str()) == 0) {
    unlink(from.c_str());
    return Done{};
  }
  // File systems without hard links do not agree on the error.
  if (errno == EEXIST || rename(from.c_str(), to.c_str()) != 0) return system_failure();
  return Done{};
}

std::int64_t file_clock() {
  // Files may be stamped by a clock that moves only with the kernel's tick.
  constexpr std::chrono::nanoseconds kLongestTick = std::chrono::milliseconds(10);
  return (std::chrono::system_clock::now().time_since_epoch() - kLongestTick).count();
}

#ifdef __APPLE__

bool exchange_paths(const Path& a, const Path& b) {
  return renamex_np(a.c_str(), b.c_str(), RENAME_SWAP) == 0;
}

std::int64_t change_time(const struct stat& status) { return nanoseconds(status.st_ctimespec); }

const char* address_opener() { return "open"; }

#else

bool exchange_paths(const Path& /*a*/, const Path& /*b*/) { return false; }

std::int64_t change_time(const struct stat& status) { return nanoseconds(status.st_ctim); }

const char* address_opener() { return "xdg-open"; }

#endif

}  // namespace cardlathe::inline base
