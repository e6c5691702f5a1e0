// The commands of `untapc`. Each gives its exit status, unless what it reports calls for a higher one.
#pragma once

#include "frontend/simulator/commands/project.h"

namespace cardlathe::simulator {

struct CheckOptions : ScriptOptions {
  std::vector<std::string> scripts;
};

struct BuildOptions : ScriptOptions {
  std::string script;
  std::string output = "-";
};

struct RunOptions : ScenarioOptions {
  std::vector<std::string> only;
  bool pretty = false;
  std::vector<std::string> inspect;
  std::string player;
  bool table = false;
  std::string faces;

  bool traces() const { return pretty || (inspect.empty() && !table); }
};

struct TestOptions : ProjectOptions {
  std::vector<std::string> paths;
  std::string junit;
  bool coverage = false;
};

struct SimulateOptions : ScenarioOptions {
  int games = 10'000;
  std::optional<int> jobs;
  bool json = false;
};

struct ExploreOptions : ScenarioOptions {
  int seed = 0;
  int steps = 1000;
  std::string output;
};

int run_check(const CheckOptions& options, Project& project);
int run_build(const BuildOptions& options, Project& project);
int run_scenario(const RunOptions& options, Project& project);
int run_test_files(const TestOptions& options, Project& project);
int run_play(const ScenarioOptions& options, Project& project);
int run_simulate(const SimulateOptions& options, Project& project);
int run_explore(const ExploreOptions& options, Project& project);

}  // namespace cardlathe::simulator
