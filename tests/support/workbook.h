// Writes XLSX workbooks, as plain or as odd as a test or a benchmark needs them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace cardlathe::test {

using Parts = std::map<std::string, std::string>;

struct Tab {
  std::string name;
  std::string xml;  // What the `worksheet` element holds.
  std::string attributes;
};

// `strings` is what the table of shared strings holds.
Parts workbook_parts(const std::vector<Tab>& tabs, const std::string& strings = "");
enum class Packing { deflated, stored };
std::string zipped(const Parts& parts, Packing packing = Packing::deflated);

}  // namespace cardlathe::test
