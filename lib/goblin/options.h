// What the command line says about one compilation.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/files.h"

namespace cardlathe::goblin {

struct Options {
  std::map<std::string, Path, std::less<>> sheets;           // By the Sheet's name.
  std::map<std::string, std::string, std::less<>> settings;  // Of top-level params.
  std::string encoding;
  Path assets;           // Empty: `assets` beside the source.
  std::string language;  // Empty is `en`.
  std::optional<std::string> where;

  std::string_view effective_language() const { return language.empty() ? std::string_view("en") : language; }
};

}  // namespace cardlathe::goblin
