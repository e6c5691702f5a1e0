// The options that say where a game's files are, and the library that loads them for one command.
#pragma once

#include "cli/command.h"
#include "frontend/simulator/scenario/scenario.h"

namespace cardlathe::cli {

struct ProjectOptions {
  simulator::DatabaseOptions database;
  std::string root;
  bool force = false;

  // `own` comes first.
  std::vector<Option> rows(std::vector<Option> own);
};

// For commands that take scripts rather than scenarios.
struct ScriptOptions : ProjectOptions {
  std::string game;
  bool card = false;

  std::vector<Option> script_rows(std::vector<Option> own);
  untap::ScriptKind kind() const { return card ? untap::ScriptKind::card : untap::ScriptKind::board; }
};

// For commands that take one way through one scenario.
struct ScenarioOptions : ProjectOptions {
  std::string scenario;
  simulator::TestChoice test;

  std::vector<Option> rows(std::string help, const std::vector<Option>& own);
  Option seed_row();
};

struct ChosenTest {
  std::unique_ptr<simulator::Scenario> scenario;
  simulator::Test test;
};

// Reports its diagnostics when asked to, and at the latest when it ends.
class UntapProject {
 public:
  UntapProject(const ProjectOptions& options, Context& context);
  ~UntapProject() { report(); }

  simulator::Library& library() { return library_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  std::vector<Diagnostic> report();

  // For a file on the command line: what it names may lie in its folder.
  Path admit(Path file);
  std::optional<Source> read_script(const std::string& file);
  // Nothing once an error has been reported. See simulator::choose_test() for `whole`.
  std::optional<ChosenTest> read_test(const ScenarioOptions& options, bool whole);
  // Both refuse to replace an input, or a file of another kind.
  Checked try_write(const Path& file, std::string_view bytes);
  void write(const Path& file, std::string_view bytes);

 private:
  Context& context_;
  bool force_;
  Diagnostics diagnostics_;
  simulator::Library library_;
};

}  // namespace cardlathe::cli
