#include "base/file_hashes.h"

#include "base/cache.h"
#include "base/platform.h"

namespace cardlathe::inline base {
namespace {

constexpr std::size_t kCacheBytes = 8 << 20;
// The coarsest file systems count time in such steps, so a younger file may yet change without a trace.
constexpr std::int64_t kSettlingNanoseconds = 2'000'000'000;

}  // namespace

// A file's change time moves with every write, even one that puts its size and modification time back.
Result<Hash> hash_of_file(const Path& path, const std::function<Result<Hash>()>& hash_content) {
  static Cache<Result<Hash>> cache(kCacheBytes, [](const Result<Hash>& hash) { return sizeof hash; });
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || change_time(status) > file_clock() - kSettlingNanoseconds)
    return hash_content();
  const auto known =
      cache.get(hash_of(path.native(), status.st_ino, status.st_size, status.st_mtime, change_time(status)),
                hash_content);
  // The cause of a failure may have passed.
  return *known ? *known : hash_content();
}

}  // namespace cardlathe::inline base
