// Putting one finished file in its place, and saying why that failed.
#pragma once

#include "base/cannot_write.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

Checked refuse_if_input(const Path& path, const Files& files);
Checked make_folder(const Path& folder);
// Makes the folder if need be, and clears away what killed runs left in it.
Checked prepare_folder(const Path& folder);
// Renames the file into place, unless that would replace an input.
Checked commit_output(StagedFile& file, const Files& files);

}  // namespace cardlathe::folder
