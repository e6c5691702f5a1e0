// A nameless temporary file, for what a long document would otherwise keep in memory. Threads may share it.
#pragma once

#include <atomic>
#include <cstdio>
#include <string>
#include <string_view>

#include "base/handle.h"
#include "base/result.h"

namespace cardlathe::inline base {

class Spool {
 public:
  struct Part {
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  // A failure shows when the part is read.
  Part add(std::string_view bytes);
  Result<std::string> read(const Part& part) const;

 private:
  static std::FILE* open();
  static void close(std::FILE* file);

  Handle<std::FILE, close> file_{open()};
  std::atomic<std::size_t> size_ = 0;
  std::atomic<bool> failed_ = !file_;
};

}  // namespace cardlathe::inline base
