// A stretch of a document's pages, as Cairo writes them. Parts can be painted on different threads.
#pragma once

#include <string>
#include <vector>

#include "base/result.h"
#include "output/page.h"

namespace cardlathe::output {

// A whole PDF, with stand-ins for its pictures.
Result<std::string> paint_pdf_part(const std::vector<Page>& pages);

}  // namespace cardlathe::output
