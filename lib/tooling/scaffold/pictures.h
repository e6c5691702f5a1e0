// Finds the files that a column of pictures names.
#pragma once

#include "tooling/scaffold/fields.h"
#include "tooling/scaffold/new_files.h"

namespace cardlathe::scaffold {

struct Pictures {
  std::string prefix;          // What makes a cell a path: empty, or a folder such as `art/`.
  std::vector<NewFile> found;  // Named by that path.
  std::vector<std::string_view> missing;
};

// Looks beside the sheet, and in each folder that lies beside it.
Pictures find_pictures(const Field& field, const Path& sheet_folder, Files& files);

}  // namespace cardlathe::scaffold
