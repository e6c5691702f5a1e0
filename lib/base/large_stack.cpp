#include "base/large_stack.h"

#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <future>

namespace cardlathe::inline base {
namespace {

// Twice what the deepest chain of lets takes.
constexpr std::size_t kStackBytes = 16 << 20;

class LargeStack {
 public:
  LargeStack() {
    std::size_t usual = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &usual);
    pthread_attr_setstacksize(&attributes, std::max(usual, kStackBytes));
  }
  ~LargeStack() { pthread_attr_destroy(&attributes); }
  LargeStack(const LargeStack&) = delete;
  LargeStack& operator=(const LargeStack&) = delete;

  pthread_attr_t attributes{};
};

}  // namespace

void run_with_large_stack(const std::function<void()>& work) {
  std::packaged_task<void()> task(work);
  std::future<void> outcome = task.get_future();
  const auto start = [](void* given) -> void* {
    (*static_cast<std::packaged_task<void()>*>(given))();
    return nullptr;
  };
  const LargeStack stack;
  pthread_t thread{};
  if (pthread_create(&thread, &stack.attributes, start, &task) != 0) return work();
  pthread_join(thread, nullptr);
  outcome.get();
}

bool enlarge_stacks() {
  const LargeStack stack;
  pthread_setattr_default_np(&stack.attributes);
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  // The default is just enough, and spares a thread.
  const bool is_usual = limit.rlim_cur >= kStackBytes / 2;
  limit.rlim_cur = std::max<rlim_t>(limit.rlim_cur, kStackBytes);
  return setrlimit(RLIMIT_STACK, &limit) == 0 || is_usual;
}

}  // namespace cardlathe::inline base
