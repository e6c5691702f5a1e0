// Several renames and deletions in one folder, as one step.
#pragma once

#include <memory>
#include <vector>

#include "base/diagnostic.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

// While it lives, other runs wait to open the folder or to change its record.
using FolderLock = std::shared_ptr<void>;
FolderLock lock_folder(const Path& folder);

struct FolderChange {
  std::vector<StagedFile> files;       // Closed.
  std::vector<std::string> deletions;  // They come before the last file, which is the record.
};

// One after the other, so a kill can leave some done and others not.
Checked apply_in_turn(FolderChange& change, const Path& folder);
// Swaps in a changed twin of the folder, made of hard links, so that a kill leaves all of the change or none.
// False, with nothing changed, where there can be no twin: in a mount point, in a folder that holds others,
// without hard links, or on a system that cannot swap folders.
bool apply_at_once(FolderChange& change, const Path& folder);
// Takes away the twin that a killed apply_at_once() left.
void remove_twin(const Path& folder);

}  // namespace cardlathe::folder
