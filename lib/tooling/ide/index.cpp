#include "tooling/ide/index.h"

#include <fmt/format.h>

#include <algorithm>

namespace cardlathe::ide {

std::size_t Index::add(const SourceRef& source, Span span) {
  const auto [found, added] = by_place_.try_emplace({source.get(), span.begin}, mentions.size());
  if (added) mentions.push_back({source, span});
  return found->second;
}

void Index::describe(const SourceRef& source, Span span, Role role, std::string doc) {
  Mention& mention = mentions[add(source, span)];
  mention.role = role;
  mention.doc = std::move(doc);
}

void Index::link(std::size_t mention, std::size_t target) {
  std::vector<std::size_t>& targets = mentions[mention].targets;
  if (std::ranges::count(targets, target) == 0) targets.push_back(target);
}

const Mention* Index::at(const Source& source, std::uint32_t offset) const {
  const auto found = std::ranges::find_if(mentions, [&](const Mention& mention) {
    return mention.span.begin <= offset && offset <= mention.span.end &&
           mention.source->name() == source.name();
  });
  return found == mentions.end() ? nullptr : &*found;
}

std::vector<const Mention*> Index::namesakes(const Mention& mention) const {
  std::set<std::size_t> targets(mention.targets.begin(), mention.targets.end());
  std::vector<const Mention*> found;
  for (std::size_t known = 0; known != targets.size();) {
    known = targets.size();
    found.clear();
    for (const Mention& other : mentions) {
      if (std::ranges::none_of(other.targets, [&](std::size_t id) { return targets.contains(id); })) continue;
      found.push_back(&other);
      targets.insert(other.targets.begin(), other.targets.end());
    }
  }
  return found;
}

std::string markdown(std::string_view code, std::string_view prose) {
  return fmt::format("```\n{}\n```{}{}", code, prose.empty() ? "" : "\n", prose);
}

}  // namespace cardlathe::ide
