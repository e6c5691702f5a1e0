#include "base/ordered_jobs.h"

#include <algorithm>
#include <utility>

namespace cardlathe::inline base {
namespace {

constexpr std::size_t kJobsPerThread = 6;

}  // namespace

OrderedJobs::OrderedJobs(int threads) : threads_(std::max(threads, 1)) {}

OrderedJobs::~OrderedJobs() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  work_waiting_.notify_all();
  workers_.clear();
}

void OrderedJobs::submit(Work work) {
  {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back({std::move(work)});
    if (workers_.size() + 1 < std::min(threads_, jobs_.size())) workers_.emplace_back([this] { serve(); });
  }
  work_waiting_.notify_one();
  finish_until(threads_ == 1 ? 0 : threads_ * kJobsPerThread);
}

void OrderedJobs::drain() { finish_until(0); }

void OrderedJobs::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    work_waiting_.wait(lock, [this] { return stopping_ || started_ < jobs_.size(); });
    if (stopping_) return;
    run_next(lock);
  }
}

void OrderedJobs::run_next(std::unique_lock<std::mutex>& lock) {
  Job& job = jobs_[started_++];
  lock.unlock();
  try {
    job.finish = std::exchange(job.work, nullptr)();
  } catch (...) {
    job.finish = [error = std::current_exception()] { std::rethrow_exception(error); };
  }
  lock.lock();
  job.done = true;
  job_done_.notify_one();
}

void OrderedJobs::finish_until(std::size_t remaining) {
  std::unique_lock lock(mutex_);
  while (jobs_.size() > remaining) {
    if (jobs_.front().done) {
      Finish finish = std::move(jobs_.front().finish);
      jobs_.pop_front();
      --started_;
      lock.unlock();
      if (finish) std::exchange(finish, nullptr)();
      lock.lock();
    } else if (started_ < jobs_.size()) {
      run_next(lock);
    } else {
      job_done_.wait(lock);
    }
  }
}

}  // namespace cardlathe::inline base
