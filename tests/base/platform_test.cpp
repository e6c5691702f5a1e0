#include "base/platform.h"

#include <doctest/doctest.h>

#include <array>

#include "base/on_demand.h"
#include "base/thread.h"
#include "support/support.h"

namespace cardlathe::test {

TEST_CASE("a rename that must not replace leaves both files as they were") {
  const Scratch folder;
  const std::string ours = folder.write("ours", "1");
  const std::string theirs = folder.write("theirs", "2");
  CHECK_FALSE(rename_without_replacing(ours, theirs));
  CHECK(read_text(theirs) == "2");
  CHECK(rename_without_replacing(ours, folder / "free"));
  CHECK(read_text(folder / "free") == "1");
  CHECK_FALSE(std::filesystem::exists(ours));
}

TEST_CASE("two folders are swapped, or left as they were") {
  const Scratch folder;
  folder.write("a/file", "1");
  folder.write("b/file", "2");
  const bool swapped = exchange_paths(folder / "a", folder / "b");
  CHECK(read_text(folder / "a/file") + read_text(folder / "b/file") == (swapped ? "21" : "12"));
}

TEST_CASE("a change to a file never seems older than the clock was before it") {
  const Scratch folder;
  for (int i = 0; i < 20; ++i) {
    const std::int64_t before = file_clock();
    struct stat status{};
    REQUIRE(stat(folder.write("file", "x").c_str(), &status) == 0);
    CHECK(change_time(status) >= before);
  }
}

TEST_CASE("a library that is loaded on demand counts among the loaded code") {
  const std::string before = loaded_code_ids();
  CHECK_FALSE(before.empty());
  REQUIRE(load_library("gif") != nullptr);
  CHECK(loaded_code_ids().size() > before.size());
  CHECK(load_library("unlisted") == nullptr);
}

TEST_CASE("a thread has more stack than any system gives unasked") {
  char last = 0;
  {
    const Thread thread([&] {
      std::array<volatile char, kLargeStackBytes * 3 / 4> room{};
      room.front() = 1;
      last = room.front();
    });
  }
  CHECK(last == 1);
}

}  // namespace cardlathe::test
