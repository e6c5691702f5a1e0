// What is wrong with the code. A Template is checked once for each Card, but each fault is kept once.
#pragma once

#include <set>
#include <tuple>

#include "goblin/codes.h"
#include "goblin/script.h"

namespace cardlathe::goblin {

class Findings {
 public:
  // The reference lasts until the next report, and is for adding a hint or a label.
  template <class... Args>
  Diagnostic& report(const Code& code, Site site, fmt::format_string<Args...> format, Args&&... args) {
    return add(code, site, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  void add(Diagnostic diagnostic);
  // `what` is, say, "the column `cost`".
  void duplicate(std::string_view what, Site later, Site first);
  // Whether this cycle is new, wherever it was entered.
  bool is_new_cycle(std::vector<const void*> members);

  // While muted, errors are counted and nothing is kept.
  void mute(bool muted) { muted_ = muted; }
  bool muted() const { return muted_; }
  // Counts an error that was reported elsewhere.
  void count_error() { ++errors_; }
  std::size_t errors() const { return errors_; }
  // Whether an error has been kept.
  bool failed() const { return failed_; }

  // By file and line.
  std::vector<Diagnostic> take();

 private:
  Diagnostic& add(const Code& code, Site site, std::string message);

  std::vector<Diagnostic> kept_;
  Diagnostic dropped_;
  std::set<std::tuple<std::string_view, const Script*, std::uint32_t, std::uint32_t>> seen_;
  std::set<std::vector<const void*>> cycles_;
  std::size_t errors_ = 0;
  bool muted_ = false;
  bool failed_ = false;
};

// For a path that a script names: it must be a regular file inside the project.
Result<std::string> read_named_file(Files& files, const Path& folder, std::string_view written);

// "`a`, `b` or `c`".
std::string quoted_list(const std::vector<std::string_view>& names, std::string_view conjunction);
// The nearest of `choices`, or else all of them.
std::string choice_hint(std::string_view word, const std::vector<std::string_view>& choices);

}  // namespace cardlathe::goblin
