// Several renames and deletions in one folder, as one step.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/diagnostic.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

// While it lives, other runs wait to open the folder or to change its record. It first settles what a killed
// apply_at_once() left inside.
using FolderLock = std::shared_ptr<void>;
FolderLock lock_folder(const Path& folder);

struct FolderChange {
  std::vector<StagedFile> files;       // Closed.
  std::vector<std::string> deletions;  // They come before the last file, which is the record.
};

// One after the other, so a kill can leave some done and others not.
std::optional<Diagnostic> apply_in_turn(FolderChange& change, const Path& folder);
// Whenever it is killed, the folder shows all of the change or none, unless its file system has no links.
// `is_shared` if another run is writing there.
std::optional<Diagnostic> apply_at_once(FolderChange& change, const Path& folder, bool is_shared);
// Takes away the twin that a killed apply_at_once() left.
void remove_twin(const Path& folder);

}  // namespace cardlathe::folder
