// What is wrong with the code. A Template is checked once for each Card, but each fault is kept once.
#pragma once

#include <set>
#include <tuple>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/codes.h"
#include "frontend/goblin/script.h"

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
  // A "did you mean" costs a pass over all names, so a file with thousands of mistakes gets only a few.
  bool is_worth_a_hint() const { return !muted_ && errors_ <= kErrorsWithHints; }

  // By file and line.
  std::vector<Diagnostic> take();

 private:
  static constexpr std::size_t kErrorsWithHints = 500;

  Diagnostic& add(const Code& code, Site site, std::string message);

  std::vector<Diagnostic> kept_;
  Diagnostic dropped_;
  std::set<std::tuple<std::string_view, const Script*, std::uint32_t, std::uint32_t>> seen_;
  std::set<std::vector<const void*>> cycles_;
  std::size_t errors_ = 0;
  bool muted_ = false;
  bool failed_ = false;
};

}  // namespace cardlathe::goblin
