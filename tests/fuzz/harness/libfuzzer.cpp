// What libFuzzer calls. The environment's FUZZ_TARGET picks the target; with FUZZ_SEEDS set, the program only
// writes the target's seeds into that folder.
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

#include "base/staged_file.h"
#include "fuzz/harness/mutator.h"
#include "support/support.h"

// Weak, since the tests link this file without libFuzzer.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace cardlathe::fuzz {
namespace {

// Both are CPU time: libFuzzer's own timeout goes by the clock, and so misfires on a busy machine.
constexpr int kHangSeconds = 20;
constexpr std::clock_t kTooSlowToKeep = CLOCKS_PER_SEC / 4;

const Target* chosen = nullptr;
volatile std::sig_atomic_t time_is_up = 0;

void report_hang(int /*signal*/) {
  constexpr std::string_view kMessage = "ERROR: the input hangs\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::abort();
}

void set_deadline(int seconds) {
  const itimerval timer{.it_value = {.tv_sec = seconds}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

bool write_seeds(const Path& folder) {
  int count = 0;
  return std::ranges::all_of(chosen->all_seeds(), [&](const std::string& seed) {
    return static_cast<bool>(write_file(folder / fmt::format("seed-{}", ++count), seed));
  });
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("FUZZ_TARGET");
  if (name == nullptr || !targets().contains(name)) {
    for (const auto& [known, target] : targets()) fmt::print("{}\n", known);
    std::exit(name == nullptr ? 0 : 2);
  }
  chosen = &targets().at(name);
  std::filesystem::current_path(test::project_path(""));
  if (const char* folder = std::getenv("FUZZ_SEEDS")) std::exit(write_seeds(folder) ? 0 : 2);
  std::signal(SIGPROF, report_hang);
  std::signal(SIGXCPU, [](int) { time_is_up = 1; });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  // At the end of `ulimit -t`, libFuzzer stops as it does for Ctrl-C, with its totals. Inside a run, that
  // could wait forever for a lock that the run holds.
  if (time_is_up != 0) std::raise(SIGINT);
  const std::clock_t start = std::clock();
  set_deadline(kHangSeconds);
  chosen->run({data, size});
  set_deadline(0);
  return std::clock() - start > kTooSlowToKeep ? -1 : 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  static const Mutator kMutator(*chosen);
  std::minstd_rand random(seed);
  if (random() % 4 == 0) return LLVMFuzzerMutate(data, size, room);
  char* text = reinterpret_cast<char*>(data);
  return kMutator.mutate({text, size}, random).copy(text, room);
}

}  // namespace cardlathe::fuzz
