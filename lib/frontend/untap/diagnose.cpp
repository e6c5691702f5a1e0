#include "frontend/untap/diagnose.h"

#include <tuple>

#include "frontend/untap/limits.h"

namespace cardlathe::untap {

Diagnostic diagnose(Code code, std::string message, std::string hint) {
  return {code_text(code),
          is_warning(code) ? Severity::warning : Severity::error,
          std::move(message),
          {},
          std::move(hint)};
}

Diagnostic diagnose(const Source& source, Code code, Span span, std::string message, std::string hint,
                    Span other, std::string label) {
  Diagnostic diagnostic = diagnose(code, std::move(message), std::move(hint));
  diagnostic.place = source.place(span);
  if (!label.empty()) diagnostic.labels.push_back({source.place(other), std::move(label)});
  return diagnostic;
}

void show_in_order(Diagnostics found, Diagnostics& shown) {
  std::vector<Diagnostic> kept;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  for (Diagnostic& diagnostic : found.take()) {
    const std::size_t count = ++(diagnostic.severity == Severity::warning ? warnings : errors);
    if (count == kMaxDiagnostics)
      diagnostic.message +=
          fmt::format(" (only the first {} problems of a script are shown)", kMaxDiagnostics);
    if (count <= kMaxDiagnostics) kept.push_back(std::move(diagnostic));
  }
  std::ranges::sort(kept, [](const Diagnostic& a, const Diagnostic& b) {
    // Errors and higher codes come first.
    return std::tie(a.place.line, a.place.column, b.severity, b.code, a.message) <
           std::tie(b.place.line, b.place.column, a.severity, a.code, b.message);
  });
  std::pair<int, int> previous;
  for (Diagnostic& diagnostic : kept) {
    const std::pair start(diagnostic.place.line, diagnostic.place.column);
    if (std::exchange(previous, start) != start || diagnostic.severity == Severity::warning)
      shown.add(std::move(diagnostic));
  }
}

}  // namespace cardlathe::untap
