// Finds the files that a column of pictures names.
#pragma once

#include "tooling/scaffold/fields.h"
#include "tooling/scaffold/new_files.h"

namespace cardlathe::scaffold {

struct Pictures {
  std::string prefix;          // What makes a cell a path: empty, or a folder such as `art/`.
  Path folder;                 // Where they were found.
  bool climbs = false;         // Some cell has a `../`, which the path goes without.
  std::vector<NewFile> found;  // Named by that path.
  std::vector<std::string_view> missing;
};

// Takes the nearest folder that has the most of them: the sheet's or the one above, or up to two below
// either.
Pictures find_pictures(const Field& field, const Path& sheet_folder, Files& files);

}  // namespace cardlathe::scaffold
