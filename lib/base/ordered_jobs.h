// The ordered parallel loop: work runs on any thread, and its results are handed over in the order of
// submission. Only a few jobs are in flight, so a producer streams.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "base/thread.h"

namespace cardlathe::inline base {

class OrderedJobs {
 public:
  // Runs on the submitting thread, after the Finish of every earlier job.
  using Finish = std::function<void()>;
  using Work = std::function<Finish()>;

  // The submitting thread is one of the `threads`. The others start when there is work for them.
  explicit OrderedJobs(int threads);
  // Jobs that were not drained are dropped.
  ~OrderedJobs();

  // An exception from `work` is thrown again where its Finish would have run.
  void submit(Work work);
  void drain();

 private:
  struct Job {
    Work work;
    Finish finish;
    bool done = false;
  };

  void serve();
  void run_next(std::unique_lock<std::mutex>& lock);
  void finish_until(std::size_t remaining);

  std::size_t threads_;
  std::mutex mutex_;
  std::condition_variable work_waiting_;
  std::condition_variable job_done_;
  std::deque<Job> jobs_;
  std::size_t started_ = 0;  // Jobs at the front that a thread has taken.
  bool stopping_ = false;
  std::deque<Thread> workers_;
};

}  // namespace cardlathe::inline base
