// What writing a folder and writing one file have in common: making the folder, and refusing to replace what
// is not theirs.
#pragma once

#include "base/cannot_write.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

namespace code {
using namespace base::code;
constexpr const char* kInTheWay = "F005";
}  // namespace code

// For a message: the first few, in backticks, and how many more there are.
std::string some_names(const std::vector<std::string>& names);

Checked refuse_if_input(const Path& path, const Files& files);
Checked make_folder(const Path& folder);
// Makes the folder if need be, and clears away what killed runs left in it.
Checked prepare_folder(const Path& folder);

}  // namespace cardlathe::folder
