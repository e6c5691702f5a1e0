#include "frontend/sheet/open.h"

#include "frontend/sheet/decode.h"
#include "frontend/sheet/delimited.h"

namespace cardlathe::sheet {

std::unique_ptr<Records> open_records(std::string bytes, const Request& request, Contents& contents,
                                      Diagnostics& diagnostics, const std::function<char()>& choose_separator,
                                      const TabTest& fits) {
  if (is_workbook(bytes)) return open_workbook(bytes, request, fits, contents, diagnostics);
  std::optional<Source> source =
      decode(contents.texts.file.name(), std::move(bytes), request.encoding, diagnostics);
  if (!source) return nullptr;
  contents.texts.file = std::move(*source);
  contents.separator = choose_separator();
  return std::make_unique<DelimitedRecords>(contents.texts, contents.separator);
}

}  // namespace cardlathe::sheet
