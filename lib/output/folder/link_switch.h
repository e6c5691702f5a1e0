// Changes many files of a folder in one step, from within it. For a moment each name is a link that leads
// through one other link, first to the old file and then to the new.
#pragma once

#include "output/folder/folder_change.h"

namespace cardlathe::folder {

// False, with nothing changed, where links cannot be made.
Result<bool> apply_through_links(const FolderChange& change, const Path& folder);
// Puts files in the place of the links that a killed run left: the ones that they lead to.
Status settle_links(const Path& folder);

}  // namespace cardlathe::folder
