// Where a Sheet's rows and their translations lie, unless the command line says otherwise.
#pragma once

#include "frontend/goblin/program.h"

namespace cardlathe::goblin {

// The one that `file:` names, or the saved copy of a URL, else the one of its own name beside the source, if
// that is there.
std::optional<Path> file_of(const Sheet& sheet, const Files& files);
// The files of its own name beside the source.
std::vector<Path> namesakes_of(const Sheet& sheet, const Files& files);
// What a translation's name may start with, the likelier first. `file` holds the rows, or is empty.
std::vector<std::string> translation_stems(const Sheet& sheet, const Path& file);
// In any language, and only those inside the project.
std::vector<Path> translations_of(const Sheet& sheet, const Path& file, Files& files);

}  // namespace cardlathe::goblin
