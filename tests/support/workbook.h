// Writes XLSX and ODS workbooks, as plain or as odd as a test or a benchmark needs them.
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
// Gives style 1 the first of these number formats, style 2 the second, and so on. Digits name a built-in one.
Parts with_formats(Parts workbook, const std::vector<std::string>& formats);
// An OpenDocument spreadsheet of these `table:table` elements and automatic styles.
Parts ods_parts(const std::string& tables, const std::string& styles = "");
enum class Packing { deflated, stored };
std::string zipped(const Parts& parts, Packing packing = Packing::deflated);

}  // namespace cardlathe::test
