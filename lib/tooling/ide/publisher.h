// Checks the open code on a thread of its own, so that no request waits for a long deck.
#pragma once

#include <condition_variable>
#include <functional>

#include "base/json.h"
#include "base/thread.h"
#include "tooling/ide/language.h"

namespace cardlathe::ide {

constexpr std::size_t kMaxDiagnosticsPerFile = 1000;

class Publisher {
 public:
  using Notify = std::function<void(const char* method, Json params)>;

  Publisher(Language& language, Notify notify);
  Publisher(const Publisher&) = delete;
  ~Publisher();

  // Drops what is being worked out about an earlier state.
  void schedule(Workspace workspace);
  // Waits until the last state has been published.
  void wait_until_published();

 private:
  void work();
  void publish(const Workspace& workspace);

  Language& language_;
  Notify notify_;
  std::set<std::string> shown_;  // The URIs that have diagnostics.
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Workspace> waiting_;
  bool busy_ = false;
  bool ending_ = false;
  std::atomic<bool> stale_ = false;
  Thread thread_;  // Last, so that it ends before the rest is gone.
};

}  // namespace cardlathe::ide
