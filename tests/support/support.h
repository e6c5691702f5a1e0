// What the test programs share: scratch folders, running commands, and expected-output files.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "cli/command.h"

namespace cardlathe::test {

Path project_path(const Path& relative);
// The path of a built executable, such as `tmplc`.
std::string tool(const std::string& name);

// Throws if the file cannot be read.
std::string read_text(const Path& path);
// The files under a folder of the project that end in `suffix`, sorted, relative to the project, which is the
// tests' working folder. Throws if there are none.
std::vector<Path> files_under(const Path& folder, std::string_view suffix);

// A new folder that is removed again.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const Path& path() const { return path_; }
  std::string operator/(const Path& name) const { return path_ / name; }
  // Makes the folders on the way, and returns the file's path.
  std::string write(const Path& name, std::string_view content) const;

 private:
  Path path_;
};

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

// In this process.
Outcome run(const cli::Program& program, const std::vector<std::string>& arguments,
            const std::string& input = "");
// Through `bash`, with `pipefail` set.
Outcome shell(const std::string& command);

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Checks `actual` against the file `input` + `suffix`, where no file stands for empty text.
// With UPDATE_SNAPSHOTS=1 in the environment it rewrites the file instead.
void check_snapshot(const Path& input, std::string_view suffix, const std::string& actual);

}  // namespace cardlathe::test
