// A fresh copy of tests/docs/project, in which the manual's examples are run.
#pragma once

#include "support/support.h"

namespace cardlathe::test {

class Workshop {
 public:
  Workshop();

  // An example may show only a part of `deck.goblin` or a `pack.json`; the project supplies the rest.
  void write(std::string_view file, const std::string& example) const;
  Outcome run(const std::string& commands) const;

 private:
  Scratch folder_;
};

// With the built tools on the path. It stops at the first command that fails.
Outcome run_in(const Path& folder, const std::string& commands);

}  // namespace cardlathe::test
