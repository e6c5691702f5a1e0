// Waits until files are saved, by polling, which works on every file system.
#pragma once

#include <chrono>
#include <functional>

#include "base/files.h"
#include "base/hash.h"

namespace cardlathe::inline base {

class FileWatch {
 public:
  // A moment by the clock that stamps files. Take it before reading them, so that no save is missed.
  static std::int64_t now();

  // A file that appears in one of `folders`, or beside one of `files`, counts as a change too. It looks once
  // in each `interval`, or less often if looking takes long.
  FileWatch(std::vector<Path> files, std::set<Path> folders,
            std::chrono::milliseconds interval = std::chrono::milliseconds(50));

  // It differs after any change.
  Hash state() const;
  // Until something has changed since `start` and then stayed so for a moment, since a save may take several
  // steps.
  void wait(std::int64_t start, const std::function<bool()>& should_stop) const;

 private:
  bool saved_since(std::int64_t start) const;

  std::vector<Path> files_;
  std::set<Path> folders_;
  std::chrono::milliseconds interval_;
};

}  // namespace cardlathe::inline base
