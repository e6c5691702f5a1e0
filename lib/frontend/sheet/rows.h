// Collects the records under the header into rows of the requested columns.
#pragma once

#include "frontend/sheet/header.h"

namespace cardlathe::sheet {

// False once it has reported an error.
bool read_rows(Records& records, const Header& header, Contents& contents, Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
