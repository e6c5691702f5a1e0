#include <doctest/doctest.h>

#include <cmath>

#include "frontend/simulator/scenario/reports.h"
#include "frontend/simulator/scenario/session.h"
#include "frontend/simulator/statistics/tally.h"
#include "frontend/simulator/untapc_support.h"

namespace cardlathe::test {
namespace {

double choose(int n, int k) { return k == 0 ? 1 : choose(n - 1, k - 1) * n / k; }

std::string hands(int deck, int bolts, int drawn, const std::string& more = "") {
  return fmt::format(R"({{"players": [{{"name": "one", "deck": ["{} Bolt", "{} Meadow"]}}],
    "steps": [{{"shuffle": "deck-1"}}, {{"draw": {}}}, {}
              {{"measure": "me.hand().where(it.title == 'Bolt').length", "name": "bolts"}}]}})",
                     bolts, deck - bolts, drawn, more);
}

simulator::Tally tally_of(const std::vector<std::vector<double>>& games) {
  simulator::Tally tally;
  for (const std::vector<double>& values : games) tally.add_game(values);
  return tally;
}

// The whole table, and what went wrong on the way to it.
std::string ending(simulator::Session& session, const std::vector<Diagnostic>& problems) {
  std::string text;
  simulator::append_record(text, simulator::final_record(session.table()));
  for (const Diagnostic& problem : problems) text += problem.message;
  for (const auto& [step, value] : session.measured()) text += fmt::format(" {}", value);
  return text;
}

}  // namespace

TEST_CASE("a game on a rewound table ends as it does on a new one") {
  using namespace simulator;
  int games = 0;
  for (const char* folder : {"tests/frontend/simulator/scenarios", "examples/harbor"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (!entry.path().native().ends_with(".scenario.json")) continue;
      CAPTURE(entry.path());
      Files files;
      files.allow(".");
      Diagnostics diagnostics;
      Library library(files, {}, diagnostics);
      const std::unique_ptr<Scenario> read = read_scenario(entry.path(), library);
      REQUIRE(read);
      for (const Test& test : read->tests.empty() ? std::span(&read->shared, 1) : std::span(read->tests)) {
        Session reused(*read, test, {.unexpected_refusals = Severity::warning});
        for (std::uint64_t seed = 1; seed <= 3; ++seed, ++games) {
          Session fresh(*read, test, {.unexpected_refusals = Severity::warning, .seed = seed});
          CHECK(ending(reused, reused.replay(seed)) == ending(fresh, fresh.play()));
        }
      }
    }
  }
  CHECK(games > 30);
}

TEST_CASE("simulated draws have the hypergeometric odds") {
  constexpr int kGames = 20'000;
  for (const auto& [deck, bolts, drawn] : {std::array{60, 4, 7}, {60, 24, 7}, {40, 17, 10}}) {
    const Json found = *parse_json(
        untapc({"simulate", "-", "--games", std::to_string(kGames), "--json"}, hands(deck, bolts, drawn))
            .out);
    const Json::Array& bars = *found["bolts"]["histogram"].array();
    REQUIRE(bars.size() >= 4);
    for (const Json& bar : bars) {
      const int hits = static_cast<int>(*bar["from"].number());
      const double odds = choose(bolts, hits) * choose(deck - bolts, drawn - hits) / choose(deck, drawn);
      // Four standard deviations, and one game for the rarest hands.
      CHECK(std::abs(*bar["count"].number() - odds * kGames) < 4 * std::sqrt(kGames * odds * (1 - odds)) + 1);
    }
  }
}

TEST_CASE("a simulation follows its seed, and not the number of threads") {
  const auto with = [](const char* jobs, const char* seed) {
    const std::string json =
        hands(60, 24, 7, R"({"measure": "me.hand().where(it.title == 'Bolt').length / 7"},)");
    return untapc({"simulate", "-", "--games", "1300", "--json", "--jobs", jobs, "--seed", seed}, json).out;
  };
  CHECK(has(with("1", "5"), "\"count\":1300"));
  CHECK(with("1", "5") == with("3", "5"));
  CHECK(with("1", "5") != with("1", "6"));
}

TEST_CASE("a game that fails is named by a seed that shows it") {
  const std::string json =
      hands(60, 24, 7, R"({"move": {"card": "me.hand().where(it.title == 'Bolt')[0]"}, "to": "play-1"},)");
  const Outcome outcome = untapc({"simulate", "-"}, json);
  CHECK((outcome.status == 1 && outcome.out.empty()));
  const std::string seed(split(split(outcome.err, "--seed ").at(1), " ").front());
  CHECK(has(untapc({"run", "-", "--seed", seed}, json).err, "gives no card"));
  CHECK(has(untapc({"simulate", "-"}, scenario("")).err, "measures nothing"));
  CHECK(
      has(untapc({"simulate", "-"}, scenario("", R"({"measure": "me.name"})")).err, "a measure is a number"));
}

TEST_CASE("intervals are those of the textbooks") {
  const simulator::Tally numbers = tally_of({{1}, {2}, {3}, {4}, {5}});
  CHECK(numbers.interval().value().high == doctest::Approx(4.9632).epsilon(0.005));
  const simulator::Tally misses = tally_of(std::vector<std::vector<double>>(10, {0}));
  CHECK(misses.interval().value().high == doctest::Approx(0.27753).epsilon(0.0001));
  // Measuring the same thing twice in a game tells nothing new.
  const simulator::Tally twice = tally_of({{1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}});
  CHECK(twice.interval().value().high == doctest::Approx(numbers.interval().value().high));
  CHECK_FALSE(tally_of({{1}}).interval());
}

TEST_CASE("many different values are grouped into bars") {
  simulator::Tally tally;
  for (int value = 0; value < 100; ++value) tally.add_game(std::array{static_cast<double>(value)});
  const std::vector<simulator::Tally::Bar> bars = tally.histogram();
  REQUIRE(bars.size() == 20);
  CHECK((bars[1].from == 5 && bars[1].to == 9 && bars[1].count == 5));
}

}  // namespace cardlathe::test
