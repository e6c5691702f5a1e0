#include "frontend/goblin/check/code_report.h"

namespace cardlathe::goblin {

Diagnostic& CodeReport::add_once(const Code& code, Site site, std::string message) {
  if (code.severity != Severity::warning) ++errors_;
  if (muted_ || !seen_.emplace(code.id, site.script, site.span.begin, site.span.end).second) {
    return dropped_ = {};
  }
  return diagnostics_.add(diagnose(code, site.place(), std::move(message)));
}

Diagnostic& CodeReport::duplicate(std::string_view what, Site later, Site first) {
  Diagnostic& diagnostic = add(kDuplicate, later, "{} appears twice", what);
  diagnostic.labels.push_back({first.place(), "the first is here"});
  return diagnostic;
}

bool CodeReport::is_new_cycle(std::vector<const void*> members) {
  ++errors_;
  std::ranges::sort(members);
  return !muted_ && cycles_.insert(std::move(members)).second;
}

}  // namespace cardlathe::goblin
