#include "output/spool.h"

#include <unistd.h>

namespace cardlathe::output {

Spool::Part Spool::add(std::string_view bytes) {
  const Part part{size_.fetch_add(bytes.size()), bytes.size()};
  if (failed_ || pwrite(fileno(file_.get()), bytes.data(), part.size, static_cast<off_t>(part.offset)) !=
                     std::ssize(bytes))
    failed_ = true;
  return part;
}

Result<std::string> Spool::read(const Part& part) const {
  std::string bytes(part.size, '\0');
  if (failed_ || pread(fileno(file_.get()), bytes.data(), part.size, static_cast<off_t>(part.offset)) !=
                     std::ssize(bytes)) {
    return Failure{"the folder for temporary files is full or cannot be written"};
  }
  return bytes;
}

}  // namespace cardlathe::output
