// What the server asks of a language. check() runs on a thread of its own, beside the others.
#pragma once

#include <atomic>

#include "base/diagnostic.h"
#include "tooling/ide/index.h"

namespace cardlathe::ide {

struct Completion {
  std::string label;
  Role role = Role::keyword;
  std::string detail;
  std::string snippet;  // Empty: the label is inserted.
};

struct Completions {
  Span replaced;
  std::vector<Completion> items;  // The likeliest first.

  void add(std::string_view label, Role role, std::string_view detail = {}, std::string snippet = {}) {
    items.push_back({std::string(label), role, std::string(detail), std::move(snippet)});
  }
  template <class Words>
  void add_all(const Words& labels, Role role) {
    for (const auto& label : labels) add(label, role);
  }
};

struct Edit {
  SourceRef source;
  Span span;
  std::string text;
};
using Edits = std::vector<Edit>;

// Gives nothing for code with syntax errors, which it reports. Lines end in LF.
using Formatter = std::optional<std::string> (*)(const Source&, Diagnostics&);

struct Cursor {
  const Workspace& workspace;
  SourceRef source;
  std::uint32_t offset = 0;
};

class Language {
 public:
  virtual ~Language() = default;

  // The editor's name for it, and the extension of its files.
  virtual std::string_view name() const = 0;
  virtual Formatter formatter() const = 0;
  // It may stop early once `stale` is set.
  virtual std::vector<Diagnostic> check(const Workspace& workspace, const std::vector<SourceRef>& sources,
                                        const std::atomic<bool>& stale) = 0;
  virtual Completions complete(const Cursor& cursor) = 0;
  virtual Index index(const Cursor& cursor) = 0;
  virtual bool is_name(std::string_view text) const = 0;
  // What must change outside the code, or beside it, when a declaration gets another name.
  virtual Result<Edits> follow_rename(const Workspace&, const Mention&, std::string_view) { return Edits(); }
};

// Where the name that ends at `offset` starts.
inline std::uint32_t word_start(std::string_view text, std::uint32_t offset) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  return text.substr(0, offset).find_last_not_of(kLetters) + 1;
}

}  // namespace cardlathe::ide
