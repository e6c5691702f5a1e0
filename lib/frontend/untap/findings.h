// What the parser and the checker find, before it is put in source order and given places.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/strings.h"
#include "frontend/untap/codes.h"

namespace cardlathe::untap {

struct Finding {
  Code code;
  Span span;
  std::string message;
  std::string hint;
  Span other;  // A second place, if `label` says what is there.
  std::string label;
};

class Findings {
 public:
  // The reference lasts until the next finding is added.
  template <class... Args>
  Finding& add(Code code, Span span, fmt::format_string<Args...> format, Args&&... args) {
    return add({code, span, fmt::format(format, std::forward<Args>(args)...)});
  }
  Finding& add(Finding finding);

  std::size_t errors() const { return errors_; }
  // Of two errors at one token, only the higher code is kept.
  void report(const Source& source, Diagnostics& diagnostics);

 private:
  std::vector<Finding> all_;
  Finding surplus_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

}  // namespace cardlathe::untap
