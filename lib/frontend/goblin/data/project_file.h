// A `.cardgoblin.json` file: code, rows, art and fonts in one JSON object.
#pragma once

#include <map>

#include "base/bytes.h"
#include "base/json.h"
#include "base/strings.h"
#include "frontend/goblin/codes.h"

namespace cardlathe::goblin {

// What `font: "font:Name"` draws with.
struct ProjectFont {
  std::string url;  // Empty if the project holds the bytes.
  Bytes bytes;
};

struct ProjectFile {
  std::string file;
  std::string title;
  std::string code;
  std::map<std::string, Json::Array, std::less<>> sheets;  // Each row is an object of strings.
  std::map<std::string, Bytes, std::less<>> assets;
  std::map<std::string, ProjectFont, std::less<>> fonts;
  std::vector<std::string> malformed_fonts;  // Their names. CardGoblin opens the project without them.

  const ProjectFont* find_font(std::string_view name) const {
    const auto found = fonts.find(name);
    return found != fonts.end() ? &found->second : nullptr;
  }
};

// One malformed part, other than a font, refuses the whole file.
std::optional<ProjectFile> read_project_file(const Source& source, Diagnostics& diagnostics);

}  // namespace cardlathe::goblin
