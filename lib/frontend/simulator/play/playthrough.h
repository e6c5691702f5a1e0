// A game that a person plays, one line at a time. It is a scenario and the moves made since, so taking one
// back, or changing a script, is playing it again.
#pragma once

#include "base/file_watch.h"
#include "base/line_editor.h"
#include "frontend/simulator/scenario/session.h"

namespace cardlathe::simulator {

struct PlayOptions {
  Path scenario;
  TestChoice test;
  DatabaseOptions database;
  std::function<Checked(const Path&, std::string_view)> save;
  bool force = false;
};

class Playthrough {
 public:
  Playthrough(PlayOptions options, Files& files) : options_(std::move(options)), files_(files) {}

  // Each gives what to show, and adds what is wrong to `problems`.

  // Nothing if the scenario cannot be played.
  std::optional<std::string> start(Diagnostics& problems);
  // Reads the scenario again first, if one of its files has changed. Nothing after `quit`.
  std::optional<std::string> enter(std::string_view line, Diagnostics& problems);

  LineEndings complete(std::string_view line);
  // Such as `North> `.
  std::string prompt();

 private:
  // The scenario as it was read at one time.
  struct Loaded {
    Diagnostics diagnostics;
    std::optional<Library> library;
    std::unique_ptr<Scenario> scenario;
    Test opening;
  };

  bool load(Diagnostics& problems);
  void replay(Diagnostics& problems);
  const Step* read_move(const Json& json, Diagnostics& problems);
  std::string reload(Diagnostics& problems);
  void watch_files();
  std::string move(std::string_view line, Diagnostics& problems);
  std::string undo(Diagnostics& problems);
  std::string save(std::string_view name, bool replacing, Diagnostics& problems);
  std::string shown_table();

  PlayOptions options_;
  Files& files_;
  std::optional<FileWatch> watch_;
  Hash watched_;
  std::unique_ptr<Loaded> loaded_;
  std::vector<Json> moves_;
  std::deque<JsonFile> move_files_;
  Test test_;  // The opening, and the moves that could be read.
  std::optional<Session> session_;
  std::string log_;
  std::set<Path> saved_;
};

}  // namespace cardlathe::simulator
