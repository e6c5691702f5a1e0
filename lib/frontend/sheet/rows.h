// Collects the records under the header into rows of the requested columns.
#pragma once

#include "frontend/sheet/header.h"

namespace cardlathe::sheet {

// Nothing once it has reported an error.
std::optional<Sheet> read_rows(Records& records, const Header& header,
                               const std::shared_ptr<Contents>& contents, Diagnostics& diagnostics);

}  // namespace cardlathe::sheet
