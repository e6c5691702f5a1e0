#include <doctest/doctest.h>

#include "fuzz/harness/mutator.h"

namespace cardlathe::fuzz {

TEST_CASE("each reader takes its seeds, what the fuzzer once found, and a few changes to them") {
  constexpr int kMutants = 20;
  for (const auto& entry : targets()) {
    const Target& target = entry.second;
    CAPTURE(target.name);
    Inputs inputs = target.all_seeds();
    REQUIRE(!inputs.empty());
    const Mutator mutator(target);
    std::minstd_rand random(1);
    for (int i = 0; i < kMutants; ++i)
      inputs.push_back(mutator.mutate(inputs[random() % inputs.size()], random));
    for (const std::string& input : inputs) {
      CAPTURE(input);
      CHECK_NOTHROW(target.run(input));
    }
  }
}

}  // namespace cardlathe::fuzz
