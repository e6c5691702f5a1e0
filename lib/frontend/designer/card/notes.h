// What is wrong with one card. Each code gives one message, however many faces and slots raise it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/diagnostic.h"

namespace cardlathe::designer {

class Notes {
 public:
  // For the codes that list things (symbols, glyphs), `detail` is one of them.
  void add(const char* code, std::string detail);
  // In the order of their codes, without the card's name or place.
  std::vector<Diagnostic> diagnostics() const;

 private:
  std::map<std::string_view, std::vector<std::string>> details_;
};

}  // namespace cardlathe::designer
