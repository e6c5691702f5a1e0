// Liang's hyphenation patterns, in libhyphen's file format. That library is not used: it takes seconds to
// load German, and damaged files corrupt its memory.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/result.h"

namespace cardlathe::text {

constexpr std::size_t kMaxPatternFileBytes = 4 << 20;

class Patterns {
 public:
  static Result<Patterns> read(std::string_view file);

  // For each letter of a word in lower case, whether a hyphen may follow it.
  std::vector<bool> breaks(std::u32string_view word) const;
  std::size_t bytes() const;

 private:
  // Letters, with `.` for a word's end, and a digit for each gap around them. An odd digit allows a break.
  struct Level {
    std::unordered_map<std::u32string, std::string> digits;  // Empty for the mere start of a pattern.

    void add(std::string_view pattern);
    std::vector<bool> breaks(std::u32string_view word) const;
  };
  // The fewest letters before and after a break.
  struct Margins {
    std::size_t left = 2;
    std::size_t right = 2;
  };

  void add_line(std::string_view line);
  std::vector<bool> breaks_in_part(std::u32string_view part, bool starts_word, bool ends_word) const;

  Level compounds_;  // Finds the parts of compound words, if the file has two levels.
  Level syllables_;
  Margins in_word_;
  Margins in_part_;
};

}  // namespace cardlathe::text
