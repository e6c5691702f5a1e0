#include "frontend/goblin/findings.h"

namespace cardlathe::goblin {

Diagnostic& Findings::add(const Code& code, Site site, std::string message) {
  if (code.severity != Severity::warning) ++errors_;
  if (muted_ || !seen_.emplace(code.id, site.script, site.span.begin, site.span.end).second) {
    return dropped_ = {};
  }
  failed_ |= code.severity != Severity::warning;
  return kept_.emplace_back(diagnose(code, site.place(), std::move(message)));
}

void Findings::add(Diagnostic diagnostic) {
  failed_ |= diagnostic.severity != Severity::warning;
  kept_.push_back(std::move(diagnostic));
}

void Findings::duplicate(std::string_view what, Site later, Site first) {
  report(kDuplicate, later, "{} appears twice", what).labels.push_back({first.place(), "the first is here"});
}

bool Findings::is_new_cycle(std::vector<const void*> members) {
  ++errors_;
  std::ranges::sort(members);
  return !muted_ && cycles_.insert(std::move(members)).second;
}

std::vector<Diagnostic> Findings::take() {
  std::ranges::sort(kept_, {}, [](const Diagnostic& diagnostic) {
    return std::tie(diagnostic.place.file, diagnostic.place.line, diagnostic.place.column,
                    diagnostic.message);
  });
  return std::exchange(kept_, {});
}

}  // namespace cardlathe::goblin
