// ZIP archives in memory: workbooks and frame packs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/handle.h"
#include "base/result.h"

struct zip;

namespace cardlathe::inline base {

class ZipArchive {
 public:
  using Index = std::uint64_t;

  // `bytes` must outlive the archive.
  static Result<ZipArchive> open(std::string_view bytes);

  // By index.
  std::vector<std::string> names() const;
  std::optional<Index> find_ignoring_case(const std::string& name) const;
  // Unpacked, as the archive states it.
  std::uint64_t size_of(Index entry) const;
  // `buffer` needs room for one byte more than size_of() says. False if the entry is damaged or encrypted.
  bool unpack(Index entry, char* buffer) const;

 private:
  explicit ZipArchive(zip* archive) : archive_(archive) {}
  static void discard(zip* archive);

  Handle<zip, discard> archive_;
};

}  // namespace cardlathe::inline base
