// Every name in some code, with what it means. Hover, definitions, references, colours and rename all read
// it.
#pragma once

#include "base/words.h"
#include "tooling/ide/workspace.h"

namespace cardlathe::ide {

// clang-format off
enum class Role : std::uint8_t {
  keyword, comment, string, number, type, enumeration, member, structure, function, event, property, parameter, variable,
};
// The protocol's names for them.
constexpr auto words_of(Role) {
  return words("keyword", "comment", "string", "number", "type", "enum", "enumMember", "struct", "function", "event",
               "property", "parameter", "variable");
}
// clang-format on

struct Mention {
  SourceRef source;
  Span span;
  std::optional<Role> role;  // None for a name that the language does not know.
  // What declares it, among the mentions. A Template's `[cost]` may be a column of several Sheets.
  std::vector<std::size_t> targets;
  std::string doc;  // Markdown.

  std::string_view text() const { return source->text(span); }
};

class Index {
 public:
  // Finds or adds the mention at that place.
  std::size_t add(const SourceRef& source, Span span);
  void describe(const SourceRef& source, Span span, Role role, std::string doc = {});
  void link(std::size_t mention, std::size_t target);
  // The end of a name counts as part of it.
  const Mention* at(const Source& source, std::uint32_t offset) const;
  // All that must keep the same name as `mention`.
  std::vector<const Mention*> namesakes(const Mention& mention) const;

  std::vector<Mention> mentions;
  std::vector<std::pair<Span, Role>> tokens;  // Of the file that was asked about. Mentions lie over them.
  bool has_syntax_errors = false;

 private:
  std::map<std::pair<const Source*, std::uint32_t>, std::size_t> by_place_;
};

// A line of code, and a sentence about it.
std::string markdown(std::string_view code, std::string_view prose = {});

}  // namespace cardlathe::ide
