#include "frontend/designer/card/thematic_names.h"

#include <algorithm>

#include "base/strings.h"
#include "frontend/designer/phrases.h"

namespace cardlathe::designer {
namespace {

constexpr std::size_t kShortestShortForm = 3;
constexpr std::size_t kNowhere = std::string_view::npos;

std::string short_form(const std::string& name) {
  const std::string_view head = trim(std::string_view(name).substr(0, name.find(',')));
  return count_code_points(head) >= kShortestShortForm ? std::string(head) : name;
}

void drop_article(std::string& before) {
  if (!before.ends_with(' ')) return;
  // Each with how many of its letters stay: `del` becomes `de`, and `al` becomes `a`.
  constexpr std::pair<std::string_view, std::size_t> kArticles[] = {{"del", 2}, {"al", 1},  {"el", 0},
                                                                    {"la", 0},  {"los", 0}, {"las", 0}};
  const std::string lower = ascii_lower(before);
  for (const auto& [article, kept] : kArticles) {
    const std::size_t start = lower.size() - 1 - article.size();
    if (lower.size() <= article.size() || find_word(lower, article, start) != start) continue;
    before.resize(start + kept);
    if (kept > 0) before += ' ';
    return;
  }
}

}  // namespace

std::string rename(std::string_view rules, std::vector<Renaming> renamings, bool spanish) {
  std::ranges::sort(renamings, std::greater(),
                    [](const Renaming& r) { return std::pair(r.original.size(), r.thematic); });
  for (std::size_t i = 0, full = renamings.size(); i < full; ++i) {
    renamings.push_back({short_form(renamings[i].original), short_form(renamings[i].thematic)});
  }
  // One pass from left to right, so that a name that was put in is never replaced again.
  std::string result;
  for (std::size_t done = 0;;) {
    std::size_t nearest = kNowhere;
    const Renaming* found = nullptr;
    for (const Renaming& renaming : renamings) {
      if (const std::size_t at = find_word(rules, renaming.original, done); at < nearest) {
        nearest = at;
        found = &renaming;
      }
    }
    result += rules.substr(done, nearest - done);
    if (found == nullptr) return result;
    if (spanish && found->thematic != found->original) drop_article(result);
    result += found->thematic;
    done = nearest + found->original.size();
  }
}

}  // namespace cardlathe::designer
