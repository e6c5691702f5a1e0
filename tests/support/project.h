// A scratch project, and the real executables run in it under limits of memory and processor time.
#pragma once

#include <fmt/format.h>

#include "support/inputs.h"
#include "support/render_support.h"

namespace cardlathe::test {

// Its files lie in `project/` of a scratch folder, so that there is an outside.
class Project {
 public:
  Project() { write("S.csv", "a\nx\n"); }

  std::string write(const Path& name, std::string_view content) const {
    return scratch_.write(Path("project" / name).lexically_normal(), content);
  }
  std::string operator/(const Path& name) const { return scratch_ / ("project" / name).lexically_normal(); }
  void copy(const Path& of_repository, const Path& name) const;

  // Sanitizers need terabytes of addresses, larger stacks, and write calls of their own.
  static bool is_sanitized();
  // In the project's folder, with the tools on the PATH.
  Outcome run(const std::string& command) const;
  // It must end with exit status 1 or 2, and say this.
  void check_refused(const std::string& command, std::string_view message) const;
  // It must succeed. It gives standard output.
  std::string check_done(const std::string& command) const;

 private:
  Scratch scratch_;
};

}  // namespace cardlathe::test
