// What the benchmark times: commands as users type them, in a folder that a job fills first.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/support.h"

namespace cardlathe::test {

// Writes an input of `count` cards, rows, lines or moves.
using Input = std::function<void(const Scratch& folder, int count)>;

struct Job {
  std::string name;
  int count = 0;  // Of the small run. The large one has ten times as many.
  Input input;
  std::string command;  // For bash, with the count in $N. It writes only to `out*`.
  std::string against = "plain png";
  std::string before;  // A command that prepares each run, untimed.
  Path needs;          // A file without which the job is skipped.
};

std::vector<Job> jobs();

}  // namespace cardlathe::test
