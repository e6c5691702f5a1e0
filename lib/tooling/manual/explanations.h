// What each diagnostic code means. The text is docs/reference/diagnostics.md, which is linked into the
// library.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardlathe::manual {

// A file of an example, or a shell command if it has no name.
struct Part {
  std::string_view file;
  std::string text;

  bool operator==(const Part&) const = default;
};
using Example = std::vector<Part>;

struct Explanation {
  std::string_view group;
  std::string_view code;
  std::string_view title;
  std::string text;
  Example provoking;
  Example mended;  // The same as `provoking` if there is no mended form.
};

// In the page's order.
std::vector<Explanation> explanations();
// In any letter case; `e2` and `error[E002]` are E002.
const Explanation* find_explanation(std::span<const Explanation> all, std::string_view code);
// At most three, all equally near; none if nothing is.
std::vector<std::string> nearest_codes(std::span<const Explanation> all, std::string_view code);

// For a terminal.
std::string explanation_text(const Explanation& explanation);
std::string index_text(std::span<const Explanation> all);

}  // namespace cardlathe::manual
