#include "frontend/untap/findings.h"

#include <tuple>

#include "frontend/untap/limits.h"

namespace cardlathe::untap {

Finding& Findings::add(Finding finding) {
  const std::size_t count = ++(is_warning(finding.code) ? warnings_ : errors_);
  if (count > kMaxFindings) return surplus_;
  if (count == kMaxFindings) {
    finding.message += fmt::format(" (only the first {} problems of a script are shown)", kMaxFindings);
  }
  return all_.emplace_back(std::move(finding));
}

void Findings::report(const Source& source, Diagnostics& diagnostics) {
  std::ranges::sort(all_, {}, [](const Finding& finding) {
    return std::tuple(finding.span.begin, is_warning(finding.code), -static_cast<int>(finding.code),
                      std::string_view(finding.message));
  });
  const Finding* previous = nullptr;
  for (Finding& finding : all_) {
    const bool warning = is_warning(finding.code);
    if (!warning && previous != nullptr && previous->span.begin == finding.span.begin) continue;
    previous = &finding;
    Diagnostic& added = diagnostics.add({.code = code_text(finding.code),
                                         .severity = warning ? Severity::warning : Severity::error,
                                         .message = std::move(finding.message),
                                         .place = source.place(finding.span),
                                         .hint = std::move(finding.hint)});
    if (!finding.label.empty())
      added.labels.push_back({source.place(finding.other), std::move(finding.label)});
  }
  all_.clear();
}

}  // namespace cardlathe::untap
