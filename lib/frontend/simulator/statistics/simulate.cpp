#include "frontend/simulator/statistics/simulate.h"

#include "base/ordered_jobs.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/scenario/verbs.h"

namespace cardlathe::simulator {
namespace {

// Fixed, so that sums are rounded in the same way on any number of threads.
constexpr std::size_t kGamesPerBatch = 250;

struct Batch {
  std::vector<Tally> tallies;
  // Of the first game that had an error, and of the first that had only warnings.
  std::optional<std::uint64_t> failed_seed;
  std::optional<std::uint64_t> warned_seed;
};

class Simulation {
 public:
  Simulation(const Scenario& scenario, const Test& test) : scenario_(scenario), test_(test) {
    find_measures(test.steps);
  }

  std::optional<std::vector<Measure>> run(std::size_t games, int threads, ProgressBar& progress,
                                          Diagnostics& diagnostics) {
    if (measures_.empty()) {
      diagnostics.add(fatal(code::kUsage, "the scenario measures nothing",
                            R"(add a step such as {"measure": "me.hand().length", "name": "cards"})"));
      return std::nullopt;
    }
    Random random(test_.seed);
    OrderedJobs jobs(threads);
    for (std::size_t played = 0; played < games && !failed_seed_; played += kGamesPerBatch) {
      std::vector<std::uint64_t> seeds(std::min(kGamesPerBatch, games - played));
      for (std::uint64_t& seed : seeds) seed = random.pick(kSeeds);
      const std::size_t done = played + seeds.size();
      jobs.submit([&, done, seeds = std::move(seeds), count = measures_.size()]() -> OrderedJobs::Finish {
        return [&, done, batch = play(seeds, count)] {
          merge(batch);
          progress.show(done, games);
        };
      });
    }
    jobs.drain();
    if (const std::optional<std::uint64_t> seed = failed_seed_ ? failed_seed_ : warned_seed_)
      report(*seed, diagnostics);
    return failed_seed_ ? std::nullopt : std::optional(std::move(measures_));
  }

 private:
  void find_measures(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
      find_measures(step.steps);
      if (step.verb->kind != VerbKind::measure) continue;
      const auto found = std::ranges::find(measures_, measure_name(step), &Measure::name);
      measure_of_[step.json] = found - measures_.begin();
      if (found == measures_.end()) measures_.push_back({measure_name(step)});
    }
  }

  Batch play(const std::vector<std::uint64_t>& seeds, std::size_t measures) const {
    Batch batch{std::vector<Tally>(measures)};
    std::vector<std::vector<double>> values(measures);
    Session session(scenario_, test_, {.unexpected_refusals = Severity::warning, .places = false});
    for (const std::uint64_t seed : seeds) {
      for (const Diagnostic& problem : session.replay(seed)) {
        std::optional<std::uint64_t>& first =
            problem.severity == Severity::warning ? batch.warned_seed : batch.failed_seed;
        if (!first) first = seed;
      }
      if (batch.failed_seed) break;
      for (const auto& [step, value] : session.measured()) values[measure_of_.at(step)].push_back(value);
      for (std::size_t i = 0; i < measures; ++i) {
        batch.tallies[i].add_game(values[i]);
        values[i].clear();
      }
    }
    return batch;
  }

  void merge(const Batch& batch) {
    if (!failed_seed_) failed_seed_ = batch.failed_seed;
    if (!warned_seed_) warned_seed_ = batch.warned_seed;
    for (std::size_t i = 0; i < measures_.size(); ++i) measures_[i].tally.merge(batch.tallies[i]);
  }

  void report(std::uint64_t seed, Diagnostics& diagnostics) const {
    Session session(scenario_, test_, {.unexpected_refusals = Severity::warning, .seed = seed});
    for (Diagnostic& problem : session.play()) {
      problem.hint = fmt::format("`untapc run` with `--seed {} --pretty` shows that game", seed);
      diagnostics.add(std::move(problem));
    }
  }

  const Scenario& scenario_;
  const Test& test_;
  std::vector<Measure> measures_;
  std::map<const Json*, std::size_t> measure_of_;
  std::optional<std::uint64_t> failed_seed_;
  std::optional<std::uint64_t> warned_seed_;
};

}  // namespace

std::optional<std::vector<Measure>> simulate(const Scenario& scenario, const Test& test, int games,
                                             int threads, ProgressBar& progress, Diagnostics& diagnostics) {
  return Simulation(scenario, test).run(games, threads, progress, diagnostics);
}

}  // namespace cardlathe::simulator
