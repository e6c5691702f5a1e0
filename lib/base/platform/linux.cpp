#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <ctime>

#include "base/platform.h"

namespace cardlathe::inline base {
namespace {

std::int64_t nanoseconds(const timespec& time) { return time.tv_sec * 1'000'000'000LL + time.tv_nsec; }

// A chroot may have no /proc, and so no path to the file.
int if_reachable(int descriptor) {
  if (descriptor < 0 || access(path_of_descriptor(descriptor).c_str(), F_OK) == 0) return descriptor;
  close(descriptor);
  return -1;
}

}  // namespace

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void keep_freed_memory() {
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
}

bool enlarge_main_stack(std::size_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::max<rlim_t>(limit.rlim_cur, bytes);
  // An emulator may agree to the new limit and keep the old one.
  return setrlimit(RLIMIT_STACK, &limit) == 0 && getrlimit(RLIMIT_STACK, &limit) == 0 &&
         limit.rlim_cur >= bytes;
}

int open_unnamed_file(const Path& folder) {
  return if_reachable(open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
}

int open_memory_file() { return if_reachable(memfd_create("cardlathe", MFD_CLOEXEC)); }

std::string path_of_descriptor(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

bool exchange_paths(const Path& a, const Path& b) {
  return renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
}

Status rename_without_replacing(const Path& from, const Path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return Done{};
  if (errno != EINVAL || rename(from.c_str(), to.c_str()) != 0) return system_failure();
  return Done{};
}

std::int64_t change_time(const struct stat& status) { return nanoseconds(status.st_ctim); }

std::int64_t file_clock() {
  timespec time{};
  clock_gettime(CLOCK_REALTIME_COARSE, &time);
  return nanoseconds(time);
}

const char* address_opener() { return "xdg-open"; }

}  // namespace cardlathe::inline base
