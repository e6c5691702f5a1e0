// The newest edition of a source, and its survey. Threads may share it.
#pragma once

#include <condition_variable>

#include "tooling/preview/survey.h"

namespace cardlathe::preview {

class LiveSource {
 public:
  // Compiles the first edition.
  LiveSource(const Options& options, Streams streams);

  std::shared_ptr<const Edition> edition() const;
  // Compiles it again, with other switches if they are given.
  void refresh(const std::optional<Switches>& switches = std::nullopt);
  // Refreshes after each save, and surveys in between, until `should_stop`. Then nobody waits any more.
  void follow_saves(const std::function<bool()>& should_stop);

  // Each waits, for some seconds at most, and gives the newest that there is.
  std::shared_ptr<const Edition> edition_after(int number) const;
  std::shared_ptr<const Survey> survey_of(int number) const;

 private:
  void survey_each_edition();
  void wait_until(std::unique_lock<std::mutex>& lock, const std::function<bool()>& is_ready) const;

  const Options& options_;
  Streams streams_;
  std::mutex compiling_;
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  std::shared_ptr<const Edition> edition_;
  std::shared_ptr<const Survey> survey_ = std::make_shared<const Survey>();
  bool has_stopped_ = false;
};

}  // namespace cardlathe::preview
