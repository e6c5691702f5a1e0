// A reader under the fuzzer. Each file of targets/ declares one; docs/internals/fuzzing.md says how they are
// run.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/files.h"

namespace cardlathe::fuzz {

using Inputs = std::vector<std::string>;

struct Target {
  std::string name;
  // Any input may be refused. It fails by crashing, or through require().
  void (*run)(std::string_view input);
  // Good inputs, made from the project's examples and tests. Those in inputs/NAME/ are added to them.
  Inputs (*seeds)() = nullptr;
  // The pages whose code spans hold the format's words.
  std::vector<Path> manual;
  // Further pieces that the mutator should try.
  std::vector<std::string> tokens;

  Inputs all_seeds() const;
};

std::map<std::string, Target>& targets();

struct Registration {
  explicit Registration(const Target& target) { targets().emplace(target.name, target); }
};

// Throws if a promise is broken.
void require(bool holds, std::string_view promise, std::string_view detail = {});
// In every format.
void print(const Diagnostic& diagnostic);
void print(const Diagnostics& diagnostics);

// The files under a folder of the project that end in `suffix`.
Inputs texts_under(const Path& folder, std::string_view suffix);
Inputs operator+(Inputs first, const Inputs& second);

// One input can hold several files: a line `-- NAME --` starts each but the first, whose name is `first`.
using Parts = std::map<std::string, std::string>;
Parts split_parts(std::string_view input, const std::string& first);
std::string part(std::string_view name, std::string_view content);
// Makes `files` read them as if they lay in `folder`, and nothing outside it.
void overlay(const Parts& parts, const Path& folder, Files& files);

}  // namespace cardlathe::fuzz
