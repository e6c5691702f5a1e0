#include "base/thread.h"

#include <algorithm>
#include <future>
#include <system_error>
#include <utility>

namespace cardlathe::inline base {

Thread::Thread(std::function<void()> work) : work_(std::move(work)) {
  pthread_attr_t attributes;
  std::size_t usual = 0;
  pthread_attr_init(&attributes);
  pthread_attr_getstacksize(&attributes, &usual);
  pthread_attr_setstacksize(&attributes, std::max(usual, kLargeStackBytes));
  const auto start = [](void* given) -> void* {
    (*static_cast<std::function<void()>*>(given))();
    return nullptr;
  };
  const int error = pthread_create(&handle_, &attributes, start, &work_);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Thread::~Thread() { pthread_join(handle_, nullptr); }

void run_with_large_stack(const std::function<void()>& work) {
  std::packaged_task<void()> task(work);
  std::future<void> outcome = task.get_future();
  try {
    const Thread thread(std::ref(task));
  } catch (const std::system_error&) {
    // Where no thread is to be had, this one's stack does for all but the deepest nesting.
    task();
  }
  outcome.get();
}

}  // namespace cardlathe::inline base
