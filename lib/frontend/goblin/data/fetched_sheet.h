// Sheets that are named by URL. A run reads the saved copy, which only `--fetch` makes or refreshes.
#pragma once

#include "base/diagnostic.h"
#include "frontend/goblin/options.h"

namespace cardlathe::goblin {

// Where the copy lies for a source in `folder`.
Path saved_sheet(const Path& folder, std::string_view link);
// Gives that path once the copy is there. `fetch` may be null. A failed download keeps the older copy.
Result<Path, Diagnostic> fetch_sheet(const Path& folder, std::string_view link, const Fetch& fetch,
                                     Files& files);
// It says how to share the sheet, where that may help.
Diagnostic cannot_download(std::string_view link, const Failure& why);

}  // namespace cardlathe::goblin
