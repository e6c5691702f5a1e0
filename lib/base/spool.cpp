#include "base/spool.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace cardlathe::inline base {

// tmpfile() ignores TMPDIR, so it comes second.
std::FILE* Spool::open() {
  std::error_code error;
  std::string name = std::filesystem::temp_directory_path(error) / "cardlathe-XXXXXX";
  const int descriptor = error ? -1 : mkostemp(name.data(), O_CLOEXEC);
  if (descriptor < 0) return std::tmpfile();
  unlink(name.c_str());
  return fdopen(descriptor, "w+b");
}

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
    return Failure{"the folder for temporary files (TMPDIR) is full or cannot be written"};
  }
  return bytes;
}

void Spool::close(std::FILE* file) { std::fclose(file); }

}  // namespace cardlathe::inline base
