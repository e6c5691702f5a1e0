#include "goblin/findings.h"

#include "base/suggest.h"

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

Result<std::string> read_named_file(Files& files, const Path& folder, std::string_view written) {
  const Result<Path> path = files.resolve(folder, written);
  if (!path) return path.error();
  return files.exists(*path) ? files.read(*path) : Failure{"there is no such file"};
}

std::string quoted_list(const std::vector<std::string_view>& names, std::string_view conjunction) {
  constexpr std::size_t kShown = 16;
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i == kShown) return text + fmt::format(" {} {} more", conjunction, names.size() - i);
    if (i > 0) text += i + 1 == names.size() ? fmt::format(" {} ", conjunction) : ", ";
    text += fmt::format("`{}`", names[i]);
  }
  return text;
}

std::string choice_hint(std::string_view word, const std::vector<std::string_view>& choices) {
  std::string hint = did_you_mean(word, choices);
  return !hint.empty() || choices.empty() ? hint : "use " + quoted_list(choices, "or");
}

}  // namespace cardlathe::goblin
