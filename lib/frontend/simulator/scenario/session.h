// Plays a scenario's steps on a simulated table.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

class Session {
 public:
  // A log line, a tip, or the code of a refusal.
  struct Said {
    RecordType type;
    std::string player;
    std::string text;
  };

  Session(const Scenario& scenario, Observer observer, Coverage* coverage = nullptr)
      : scenario_(scenario), observer_(std::move(observer)), coverage_(coverage) {}
  Session(const Session&) = delete;

  // Sets the table as the scenario describes it. Only the clock goes on from an earlier game.
  void start();
  // Fails if the step fails the scenario. Steps count from 1.
  Status perform(const Step& step, std::size_t index);
  // Starts, and performs the scenario's steps. Gives a diagnostic for each that fails.
  std::vector<Diagnostic> play();

  const Scenario& scenario() const { return scenario_; }
  Table& table() { return *table_; }
  // Who takes the step: `by`, else whoever controls `card`, else the first player.
  Seat& actor(const Step& step, const Card* card = nullptr);
  Script* find_helper(const std::string& name);
  // Since the last step that was no expectation.
  const std::vector<Said>& recently_said() const { return said_; }

 private:
  void observe(const Record& record);
  void add_seat(const PlayerSetup& player);
  void deal(const PlayerSetup& player, Seat& seat);

  const Scenario& scenario_;
  Observer observer_;
  Coverage* coverage_;
  std::unique_ptr<Table> table_;
  std::map<std::string, Script*> helpers_;
  std::vector<Said> said_;
};

}  // namespace cardlathe::simulator
