#include "tooling/scaffold/csv.h"

#include "base/strings.h"

namespace cardlathe::scaffold {

std::string csv_record(std::span<const std::string> cells) {
  std::vector<std::string> written;
  for (const std::string& cell : cells) {
    const bool plain = cell.find_first_of("\",;\t\r\n") == std::string::npos && !cell.starts_with(' ');
    written.push_back(plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"');
  }
  return join(written, ",") + '\n';
}

}  // namespace cardlathe::scaffold
