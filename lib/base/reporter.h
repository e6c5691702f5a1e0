// The one printer of diagnostics. It also knows the exit status that they add up to.
#pragma once

#include <iosfwd>
#include <string>

#include "base/diagnostic.h"
#include "base/words.h"

namespace cardlathe::inline base {

constexpr int kExitDone = 0;
constexpr int kExitErrors = 1;
constexpr int kExitUsage = 2;

// `github` is the workflow command that makes an annotation in GitHub Actions.
enum class DiagnosticFormat { text, json, github };
constexpr auto words_of(DiagnosticFormat) { return words("text", "json", "github"); }

// Ends with a line end.
std::string format_diagnostic(const Diagnostic& diagnostic, DiagnosticFormat format);

class Reporter {
 public:
  // With `strict`, a warning fails the run too.
  Reporter(std::ostream& out, DiagnosticFormat format, bool strict)
      : out_(out), format_(format), strict_(strict) {}

  void report(const Diagnostic& diagnostic);
  void report(const Diagnostics& diagnostics);

  DiagnosticFormat format() const { return format_; }
  std::size_t errors() const { return errors_; }
  std::size_t warnings() const { return warnings_; }
  int exit_status() const { return exit_status_; }

 private:
  std::ostream& out_;
  DiagnosticFormat format_;
  bool strict_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
  int exit_status_ = kExitDone;
};

// Whether `result` holds a value. If it does not, its diagnostic is passed on.
template <class T>
bool succeeded(const Result<T, Diagnostic>& result, Reporter& reporter) {
  if (!result) reporter.report(result.error());
  return static_cast<bool>(result);
}
template <class T>
bool succeeded(const Result<T, Diagnostic>& result, Diagnostics& diagnostics) {
  if (!result) diagnostics.add(result.error());
  return static_cast<bool>(result);
}

}  // namespace cardlathe::inline base
