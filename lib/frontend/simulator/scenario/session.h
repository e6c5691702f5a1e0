// Plays a scenario's steps on a simulated table.
#pragma once

#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

struct SessionOptions {
  Observer observer;
  Coverage* coverage = nullptr;
  std::optional<Severity> unexpected_refusals;  // Without one, they go unreported.
  std::optional<std::uint64_t> seed;            // In place of the test's.
  bool places = true;  // Whether failures say where their step is, which only one thread may ask a file.
};

class Session {
 public:
  // A log line, a tip, a chat line, or the code of a refusal.
  struct Said {
    RecordType type;
    std::string player;
    std::string text;
  };
  struct Measured {
    const Json* step;
    double value;
  };

  Session(const Scenario& scenario, const Test& test, SessionOptions options = {})
      : scenario_(scenario), test_(test), options_(std::move(options)) {}
  Session(const Session&) = delete;

  // Sets the table as the scenario describes it. Only the clock goes on from an earlier game.
  void start();
  // Takes the next step. Fails if that fails the scenario.
  Status take(const Step& step);
  // Starts, and takes the test's steps. An impossible step or an unexpected refusal is the last failure that
  // it gives, as any later one may only follow from it.
  std::vector<Diagnostic> play();
  // Gives what play() would in a new session with this seed. Where it can, it rewinds the last game's table
  // rather than setting one, and an observer then misses the set-up.
  std::vector<Diagnostic> replay(std::uint64_t seed);

  Table& table() { return *table_; }
  const std::vector<Measured>& measured() const { return progress_.measured; }
  // The codes that no step of play() expected.
  const std::set<std::string>& unexpected_codes() const { return progress_.unexpected_codes; }

  // The rest is for the verbs.

  // As a part of the step that is being taken.
  Status perform(const Step& step);
  // Who takes the step: `by`, else whoever controls its card, else the first player.
  Seat& actor(const Step& step);
  // Null if its player is not at the table.
  Script* find_helper(const std::string& name);
  Seat& add_seat(const PlayerSetup& player);
  // Loads the player's helpers, and deals their cards.
  void furnish(Seat& seat, const PlayerSetup& player);
  // Stands where the step's script does, with its state, but runs `program`.
  Script stand_in(const Step& step, const untap::Program& program);
  // `text` is one of the step's expressions. No card is hidden from it.
  Result<Value> evaluate(const Step& step, const Json& text);
  void note_measure(const Step& step, double value);
  // Since the last step that acted.
  const std::vector<Said>& recently_said() const { return progress_.said; }
  // A step has expected the recent refusals with this code.
  void excuse(const std::string& code);

 private:
  struct Progress {
    std::map<std::string, Script*> helpers;
    std::size_t index = 0;  // Of the step that is being taken, from 1.
    std::vector<Said> said;
    std::vector<Measured> measured;

    const Step* failed = nullptr;  // The innermost.
    std::vector<Record> refusals;  // The recent ones that nothing has excused yet.
    std::size_t acted_in = 0;      // The index of the step that met them.
    std::set<std::string> unexpected_codes;
    std::vector<Diagnostic> failures;
    std::size_t failures_before_action = 0;
    bool derailed = false;
  };
  // A game before its first step.
  struct Opening {
    Checkpoint table;
    Progress progress;
  };

  std::vector<Diagnostic> take_steps();
  void observe(const Record& record);
  Status check_present(const Step& step);
  Result<bool> applies(const Step& step);
  Status name_cards(const Step& step, const Json& written, Json& named, bool several);
  Status act(const Step& step, Status possible);
  void record_step(const Step& step);
  void report_refusals();

  const Scenario& scenario_;
  const Test& test_;
  SessionOptions options_;
  std::unique_ptr<Table> table_;
  Progress progress_;
  std::optional<Opening> opening_;  // Of `table_`.
};

// What a `measure` step is called.
const std::string& measure_name(const Step& step);

}  // namespace cardlathe::simulator
