// Times every feature, small and large, against a plainer job of the same run.
// usage: bench_features [PART_OF_A_NAME...]
//        bench_features --write DIR NAME    writes a job's large input and prints its command, for a profiler
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>

#include "job.h"

namespace cardlathe::test {
namespace {

constexpr int kGrowth = 10;
constexpr int kMaxRuns = 5;
constexpr double kEnoughMilliseconds = 1000;

struct Cost {
  double cpu = 1e9;  // Milliseconds, of all threads and processes.
  double wall = 1e9;
  long peak_mb = 0;  // Of the largest process.
};

// A child starts with its parent's peak memory, so this process leaves all work to children.
Cost in_child(const std::function<void()>& work) {
  std::cout.flush();
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    try {
      work();
    } catch (const std::exception& error) {
      std::cerr << error.what() << '\n';
      _exit(1);
    }
    _exit(0);
  }
  int status = 1;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error("it failed");
  const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
  const auto milliseconds = [](const timeval& time) { return 1e3 * time.tv_sec + 1e-3 * time.tv_usec; };
  return {milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), wall.count(), usage.ru_maxrss / 1024};
}

Cost run_in(const Scratch& folder, const std::string& command, int count) {
  const std::string script =
      fmt::format("cd '{}'; PATH='{}':$PATH N={}; {{ {}; }} >log 2>&1 || {{ head log >&2; exit 1; }}",
                  folder.path().string(), tool(""), count, command);
  return in_child([&] {
    execlp("bash", "bash", "-o", "pipefail", "-c", script.c_str(), nullptr);
    throw std::runtime_error("cannot run bash");
  });
}

// The least times of a few runs, each into an empty folder.
Cost measure(const Job& job, int count) {
  const Scratch folder;
  in_child([&] { job.input(folder, count); });
  Cost best;
  double spent = 0;
  for (int run = 0; run < kMaxRuns && spent < kEnoughMilliseconds; ++run) {
    spent += run_in(folder, job.before.empty() ? "rm -rf out*" : "rm -rf out*; " + job.before, count).cpu;
    const Cost cost = run_in(folder, job.command, count);
    best = {std::min(best.cpu, cost.cpu), std::min(best.wall, cost.wall),
            std::max(best.peak_mb, cost.peak_mb)};
    spent += cost.cpu;
  }
  return best;
}

// Those that a word names, and those that they are measured against.
std::vector<Job> chosen_jobs(const std::vector<std::string>& words) {
  std::vector<Job> chosen;
  std::vector<Job> all = jobs();
  std::ranges::reverse(all);
  for (const Job& job : all) {
    const bool named =
        std::ranges::any_of(words, [&](const std::string& word) { return has(job.name, word); });
    if (words.empty() || named || std::ranges::count(chosen, job.name, &Job::against) > 0)
      chosen.insert(chosen.begin(), job);
  }
  if (chosen.empty()) throw std::runtime_error("no job has such a name");
  return chosen;
}

void report(const std::vector<std::string>& words) {
  std::map<std::string, double> cpu_each;
  std::cout
      << "CPU time. Growth is the large run over one a tenth its size; the ratio is for each card, row, "
         "line or move.\n\n"
      << fmt::format("{:26}{:>8}{:>9}{:>9}{:>9}{:>8}{:>13}{:>8}  {}\n", "job", "count", "wall ms", "CPU ms",
                     "ms each", "growth", "peak MB", "ratio", "against");
  for (const Job& job : chosen_jobs(words)) {
    std::cout << fmt::format("{:26}", job.name);
    if (!job.needs.empty() && !std::filesystem::exists(job.needs)) {
      std::cout << "skipped: it needs " << job.needs.string() << "; run `scripts/setup bench`\n";
      continue;
    }
    const int count = kGrowth * job.count;
    const Cost small = measure(job, job.count);
    const Cost large = measure(job, count);
    const double each = cpu_each[job.name] = large.cpu / count;
    std::cout << fmt::format("{:8}{:9.0f}{:9.0f}{:9.4f}{:8.1f}{:>13}{:8.2f}  {}\n", count, large.wall,
                             large.cpu, each, large.cpu / small.cpu,
                             fmt::format("{}, {}", small.peak_mb, large.peak_mb),
                             each / cpu_each.at(job.against), job.against);
  }
}

void write_input(const Path& target, const std::string& name) {
  const Job job = chosen_jobs({name}).back();
  const Scratch folder;
  job.input(folder, kGrowth * job.count);
  std::filesystem::copy(folder.path(), target, std::filesystem::copy_options::recursive);
  std::cout << "N=" << kGrowth * job.count << '\n' << job.before << '\n' << job.command << '\n';
}

}  // namespace
}  // namespace cardlathe::test

int main(int argc, char** argv) try {
  if (argc == 4 && std::string_view(argv[1]) == "--write") {
    cardlathe::test::write_input(argv[2], argv[3]);
  } else {
    cardlathe::test::report({argv + 1, argv + argc});
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
