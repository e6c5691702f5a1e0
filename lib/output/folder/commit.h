// Putting one finished file in its place, and saying why that failed.
#pragma once

#include <optional>

#include "base/cannot_write.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

std::optional<Diagnostic> refuse_if_input(const Path& path, const Files& files);
std::optional<Diagnostic> make_folder(const Path& folder);
// Makes it if need be, and clears away what killed runs left in it.
std::optional<Diagnostic> prepare_folder(const Path& folder);
// Renames the file into place, unless that would replace an input.
std::optional<Diagnostic> commit_output(StagedFile& file, const Files& files);

}  // namespace cardlathe::folder
