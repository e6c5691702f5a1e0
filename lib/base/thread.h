// Threads with a large stack. The limits on nesting need more than a std::thread may have: 512 KB on macOS,
// or whatever `ulimit -s` says.
#pragma once

#include <pthread.h>

#include <cstddef>
#include <functional>

namespace cardlathe::inline base {

// Twice what the deepest chain of lets takes.
constexpr std::size_t kLargeStackBytes = 16 << 20;

class Thread {
 public:
  // Throws std::system_error if it cannot start.
  explicit Thread(std::function<void()> work);
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  // Waits for the work to end.
  ~Thread();

 private:
  std::function<void()> work_;
  pthread_t handle_{};
};

// Runs it on a new thread, and waits. What it throws is thrown here.
void run_with_large_stack(const std::function<void()>& work);

}  // namespace cardlathe::inline base
