#include <doctest/doctest.h>

#include <numeric>
#include <stdexcept>
#include <thread>

#include "base/cache.h"
#include "base/ordered_jobs.h"

namespace cardlathe::test {

TEST_CASE("jobs finish in order, and only a few are in flight") {
  for (const int threads : {1, 4}) {
    std::vector<int> finished;
    OrderedJobs jobs(threads);
    for (int i = 0; i < 500; ++i) {
      jobs.submit([&finished, i] {
        if (i % 7 == 0) std::this_thread::yield();
        return [&finished, i] { finished.push_back(i); };
      });
      REQUIRE(i - std::ssize(finished) < 50);
    }
    jobs.drain();
    std::vector<int> expected(500);
    std::iota(expected.begin(), expected.end(), 0);
    CHECK(finished == expected);
  }
}

TEST_CASE("an exception in a job reaches the submitter") {
  OrderedJobs jobs(3);
  jobs.submit([]() -> OrderedJobs::Finish { throw std::bad_alloc(); });
  CHECK_THROWS_AS(jobs.drain(), std::bad_alloc);
}

TEST_CASE("a cache makes a value once, and forgets the one used longest ago") {
  Cache<int> cache(25'000, [](const int&) -> std::size_t { return 10'000; });
  int made = 0;
  const auto get = [&](int key) { return *cache.get(hash_of(key), [&] { return ++made; }); };
  CHECK(std::vector{get(1), get(2), get(1), get(3), get(1), get(2)} == std::vector{1, 2, 1, 3, 1, 4});
  const auto get_rare = [&] { return *cache.get_if_repeated(hash_of(9), [&] { return ++made; }); };
  CHECK(std::vector{get_rare(), get_rare(), get_rare()} == std::vector{5, 6, 6});
  CHECK(*cache.get_if_repeated(hash_of(2), [] { return 0; }) == 4);
}

TEST_CASE("a cache takes its full room only once it misses something that it dropped") {
  Cache<int> cache(15'000, 35'000, [](const int&) -> std::size_t { return 10'000; });
  int made = 0;
  for (const int key : {1, 2, 3, 1, 2, 3, 1, 2, 3}) cache.get(hash_of(key), [&] { return ++made; });
  CHECK(made == 5);
}

}  // namespace cardlathe::test
