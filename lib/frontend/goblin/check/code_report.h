// Passes the mistakes that the checker finds in code on to a Diagnostics. A Template is checked once for each
// Card, but each mistake is passed on once.
#pragma once

#include <set>
#include <tuple>

#include "base/strings.h"
#include "base/suggest.h"
#include "frontend/goblin/codes.h"
#include "frontend/goblin/script.h"

namespace cardlathe::goblin {

class CodeReport {
 public:
  explicit CodeReport(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  // The reference lasts until the next report, and is for adding a hint or a label.
  template <class... Args>
  Diagnostic& add(const Code& code, Site site, fmt::format_string<Args...> format, Args&&... args) {
    return add_once(code, site, fmt::format(format, std::forward<Args>(args)...));
  }
  void add(Diagnostic diagnostic) { diagnostics_.add(std::move(diagnostic)); }
  // `what` is, say, "the column `cost`".
  Diagnostic& duplicate(std::string_view what, Site later, Site first);
  // Whether this cycle is new, wherever it was entered.
  bool is_new_cycle(std::vector<const void*> members);

  // While muted, errors are counted and nothing is kept.
  void mute(bool muted) { muted_ = muted; }
  bool muted() const { return muted_; }
  // Counts an error that was reported elsewhere.
  void count_error() { ++errors_; }
  std::size_t errors() const { return errors_; }
  // A "did you mean" costs a pass over all names, so a file with thousands of mistakes gets only a few.
  bool is_worth_a_hint() const { return !muted_ && errors_ <= kErrorsWithHints; }

 private:
  static constexpr std::size_t kErrorsWithHints = 500;

  Diagnostic& add_once(const Code& code, Site site, std::string message);

  Diagnostics& diagnostics_;
  Diagnostic dropped_;
  std::set<std::tuple<std::string_view, const Script*, std::uint32_t, std::uint32_t>> seen_;
  std::set<std::vector<const void*>> cycles_;
  std::size_t errors_ = 0;
  bool muted_ = false;
};

}  // namespace cardlathe::goblin
