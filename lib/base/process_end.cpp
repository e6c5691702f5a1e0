#include "base/process_end.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <vector>

namespace cardlathe::inline base {
namespace {

class Leftovers {
 public:
  ~Leftovers() { remove(); }

  void add(std::string path) {
    const std::scoped_lock lock(mutex_);
    paths_.push_back(std::move(path));
  }
  void remove() {
    const std::scoped_lock lock(mutex_);
    for (const std::string& path : paths_) unlink(path.c_str());
  }

 private:
  std::mutex mutex_;
  std::vector<std::string> paths_;
};

Leftovers& leftovers() {
  static Leftovers all;
  return all;
}

}  // namespace

void remove_at_end(std::string path) { leftovers().add(std::move(path)); }

void end_process(int status) {
#ifdef CARDLATHE_SANITIZED
  // Leaks are looked for only at the usual end.
  std::exit(status);
#else
  leftovers().remove();
  std::cout.flush();
  std::fflush(nullptr);
  std::_Exit(status);
#endif
}

}  // namespace cardlathe::inline base
