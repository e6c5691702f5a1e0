// Diagnostics are values: stages collect them, and base/reporter.h prints them.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/result.h"
#include "base/source.h"

namespace cardlathe::inline base {

// `fatal` is an error of usage, or a file that could not be opened or written. It prints as an error and
// exits 2.
enum class Severity { warning, error, fatal };

// A second place that explains the first.
struct Label {
  Place place;
  std::string text;

  bool operator==(const Label&) const = default;
};

struct Diagnostic {
  std::string code;
  Severity severity = Severity::error;
  std::string message;
  Place place;
  std::string hint;
  std::vector<Label> labels;
  int row = 0;        // The sheet row, as `[row]` counts, or 0.
  std::string field;  // The sheet column, if one is at fault.

  bool operator==(const Diagnostic&) const = default;
};

// Success, or the diagnostic that says what failed.
using Checked = Result<Done, Diagnostic>;

// Codes that every command shares.
namespace code {
constexpr const char* kUsage = "F001";
constexpr const char* kCannotRead = "F002";
constexpr const char* kCannotWrite = "F003";
}  // namespace code

inline Diagnostic fatal(std::string code, std::string message, std::string hint = {}) {
  return {.code = std::move(code),
          .severity = Severity::fatal,
          .message = std::move(message),
          .hint = std::move(hint)};
}

class Diagnostics {
 public:
  // The reference lasts until the next diagnostic is added.
  Diagnostic& add(Diagnostic diagnostic) {
    if (diagnostic.severity != Severity::warning) ++errors_;
    return all_.emplace_back(std::move(diagnostic));
  }
  template <class... Args>
  Diagnostic& error(std::string code, Place place, fmt::format_string<Args...> format, Args&&... args) {
    return add({std::move(code), Severity::error, fmt::format(format, std::forward<Args>(args)...),
                std::move(place)});
  }
  template <class... Args>
  Diagnostic& warning(std::string code, Place place, fmt::format_string<Args...> format, Args&&... args) {
    return add({std::move(code), Severity::warning, fmt::format(format, std::forward<Args>(args)...),
                std::move(place)});
  }

  bool has_errors() const { return errors_ > 0; }
  std::size_t error_count() const { return errors_; }
  const std::vector<Diagnostic>& all() const { return all_; }
  std::vector<Diagnostic> take() {
    errors_ = 0;
    return std::exchange(all_, {});
  }

 private:
  std::vector<Diagnostic> all_;
  std::size_t errors_ = 0;
};

}  // namespace cardlathe::inline base
