// The options that say where a game's files are, and the library that loads them for one command.
#pragma once

#include <functional>

#include "base/context.h"
#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::simulator {

struct ProjectOptions {
  DatabaseOptions database;
  std::string root;
  bool force = false;
};

// For commands that take scripts rather than scenarios.
struct ScriptOptions : ProjectOptions {
  std::string game;
  bool card = false;

  untap::ScriptKind kind() const { return card ? untap::ScriptKind::card : untap::ScriptKind::board; }
};

// For commands that take one way through one scenario.
struct ScenarioOptions : ProjectOptions {
  std::string scenario;
  TestChoice test;
};

struct ChosenTest {
  std::unique_ptr<Scenario> scenario;
  Test test;
};

// Writes a file that the user named, or says why it must not be replaced.
using SaveFile = std::function<Checked(const Path&, std::string_view)>;

// Reports its diagnostics when asked to, and at the latest when it ends.
class Project {
 public:
  Project(const ProjectOptions& options, Context& context, SaveFile save);
  ~Project() { report(); }

  Context& context() { return context_; }
  const SaveFile& saver() const { return save_; }
  Library& library() { return library_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  std::vector<Diagnostic> report();

  // For a file on the command line: what it names may lie in its folder.
  Path admit(Path file);
  std::optional<Source> read_script(const std::string& file);
  // Nothing once an error has been reported. See choose_test() for `whole`.
  std::optional<ChosenTest> read_test(const ScenarioOptions& options, bool whole);
  void write(const Path& file, std::string_view bytes);

 private:
  Context& context_;
  SaveFile save_;
  Diagnostics diagnostics_;
  Library library_;
};

}  // namespace cardlathe::simulator
