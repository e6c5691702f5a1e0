#include "base/overflow.h"

#include <doctest/doctest.h>

#include "base/cache.h"
#include "base/file_hashes.h"
#include "support/support.h"

namespace cardlathe::test {
namespace {

constexpr std::size_t kValueBytes = 100 << 10;

// Four values fit in memory, and sixteen in the file.
struct TwoLevels {
  // How many had to be made.
  int made_in_cycles(int first, int count, int cycles, bool is_dear = false) {
    int made = 0;
    for (int i = 0; i < count * cycles; ++i) {
      const int number = first + i % count;
      std::string wanted(kValueBytes, static_cast<char>(number));
      const auto value = cache.get(hash_of(number), [&] {
        if (std::optional<std::string> bytes = overflow.find(hash_of(number))) return *bytes;
        ++made;
        overflow.offer(hash_of(number), wanted.size(), is_dear, [&] { return wanted; });
        return wanted;
      });
      REQUIRE((*value == wanted));
    }
    return made;
  }

  Cache<std::string> cache{5 * kValueBytes, [](const std::string& value) { return value.size(); }};
  Overflow overflow{16 * kValueBytes};
};

}  // namespace

TEST_CASE_FIXTURE(TwoLevels,
                  "a cycle that is longer than the cache makes each value twice, or a dear one once") {
  CHECK(made_in_cycles(0, 8, 10) == 16);
  CHECK(made_in_cycles(8, 8, 10, true) == 8);
}

TEST_CASE_FIXTURE(TwoLevels, "values that are wanted once take no room") {
  CHECK(made_in_cycles(0, 40, 1) == 40);
  CHECK_FALSE(overflow.find(hash_of(0)));
}

TEST_CASE_FIXTURE(TwoLevels, "a full file still serves its share, and starts afresh when nobody wants that") {
  CHECK(made_in_cycles(0, 24, 10, true) == 24 + 9 * 8);
  made_in_cycles(50, 8, 25, true);
  CHECK(made_in_cycles(50, 8, 2, true) == 0);
}

TEST_CASE("a file is hashed once, unless it was written a moment ago") {
  int reads = 0;
  const auto count = [&]() -> Result<Hash> { return hash_of(++reads); };
  const Scratch scratch;
  const Path young = scratch.write("young", "a");
  CHECK(*hash_of_file(young, count) != *hash_of_file(young, count));
  CHECK(*hash_of_file(project_path("LICENSE"), count) == *hash_of_file(project_path("LICENSE"), count));
  CHECK(reads == 3);
}

}  // namespace cardlathe::test
