// The files of a new project: all are written or none, and none replaces anything.
#pragma once

#include <span>

#include "base/diagnostic.h"
#include "base/files.h"

namespace cardlathe::scaffold {

constexpr const char* kSourceName = "deck.goblin";

struct NewFile {
  Path name;  // Relative to the project's folder.
  std::string bytes;
};

struct NewProject {
  std::vector<NewFile> files;
  std::vector<std::string> notes;   // What its owner should know, a line each.
  std::string output = "deck.pdf";  // What follows `-o` in the command that prints it.
};

// The folder may exist.
Checked write_new_files(const Path& folder, std::span<const NewFile> files);

}  // namespace cardlathe::scaffold
