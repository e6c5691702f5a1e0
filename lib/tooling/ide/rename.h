// The language server's rename request, for either language.
#pragma once

#include "tooling/ide/language.h"

namespace cardlathe::ide {

// Tries the edits on a copy, and refuses if a name would change its meaning or an error would appear.
Result<Edits> rename(Language& language, const Cursor& cursor, std::string_view name);

}  // namespace cardlathe::ide
