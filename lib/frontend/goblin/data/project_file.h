// A `.cardgoblin.json` file: code, rows and art in one JSON object.
#pragma once

#include <map>

#include "base/bytes.h"
#include "base/json.h"
#include "base/strings.h"
#include "frontend/goblin/codes.h"

namespace cardlathe::goblin {

struct ProjectFile {
  std::string file;
  std::string title;
  std::string code;
  std::map<std::string, Json::Array, std::less<>> sheets;  // Each row is an object of strings.
  std::map<std::string, Bytes, std::less<>> assets;
};

// One malformed part refuses the whole file.
std::optional<ProjectFile> read_project_file(const Source& source, Diagnostics& diagnostics);

}  // namespace cardlathe::goblin
