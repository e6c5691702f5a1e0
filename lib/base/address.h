// Web addresses that stand for files, and where their downloads are kept.
#pragma once

#include <string>
#include <string_view>

namespace cardlathe::inline base {

bool is_url(std::string_view text);
// From the source's folder: `fetched/` and a name that only this URL has.
std::string fetched_name(std::string_view url);
// For a Google Sheets link as people copy it, the export of the whole workbook as XLSX, which has its tabs
// and number formats. Any other URL stays as it is.
std::string sheet_download_url(std::string_view link);

}  // namespace cardlathe::inline base
