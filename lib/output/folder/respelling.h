// On macOS and Windows, `Fox.png` and `fox.png` are usually one file. When a card is renamed like that, its
// old file is its new one, and must be neither refused as a stranger's nor deleted as stale.
#pragma once

#include <map>
#include <string>

#include "base/files.h"
#include "output/folder/folder_record.h"

namespace cardlathe::folder {

// From a name that is no longer written to the one by which its file is written now.
using Respellings = std::map<std::string, std::string, std::less<>>;

// Both records are sorted.
Respellings find_respellings(const FolderRecord& earlier, const FolderRecord& written, const Path& folder);
FolderRecord respell(const FolderRecord& record, const Respellings& respellings);

}  // namespace cardlathe::folder
