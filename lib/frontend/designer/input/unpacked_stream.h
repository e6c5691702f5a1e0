// Reads a file a piece at a time, whatever its size, and unpacks it if it is gzipped.
#pragma once

#include <cstdio>
#include <memory>

#include "base/files.h"
#include "base/handle.h"

struct inflate_state;

namespace cardlathe::designer {

class UnpackedStream {
 public:
  UnpackedStream();
  ~UnpackedStream();

  Status open(const Path& path, Files& files);
  // Gives 0 only at the end.
  Result<std::size_t> read(char* buffer, std::size_t room);

 private:
  static void close(std::FILE* file);
  Status refill();
  Result<std::size_t> inflate(char* buffer, std::size_t room);

  Handle<std::FILE, close> file_;  // Null if `piece_` holds everything.
  std::string piece_;
  std::size_t used_ = 0;  // Of `piece_`.
  std::unique_ptr<inflate_state> gzip_;
};

}  // namespace cardlathe::designer
