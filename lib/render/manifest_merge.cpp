#include "render/manifest_merge.h"

#include <unordered_map>
#include <vector>

#include "frontend/sheet/csv.h"

namespace cardlathe::render {
namespace {

// The third cell from the end, without the guard against formulas that it may have been given.
std::string front_of(const sheet::CsvRecord& record) {
  if (record.cells.size() < 3) return {};
  const std::string& file = record.cells[record.cells.size() - 3];
  return file.find_first_of("=+-@") == 1 && file[0] == '\'' ? file.substr(1) : file;
}

}  // namespace

std::string merge_manifests(std::string_view earlier, std::string_view selected,
                            const std::function<std::size_t(const std::string& front)>& copies_left) {
  const std::vector<sheet::CsvRecord> old_records = sheet::split_csv(earlier);
  const std::vector<sheet::CsvRecord> new_records = sheet::split_csv(selected);
  if (old_records.empty() || new_records.empty() || old_records[0].written != new_records[0].written)
    return std::string(selected);
  std::unordered_map<std::string, std::string> unplaced;
  for (const sheet::CsvRecord& record : new_records) unplaced[front_of(record)] += record.written;
  std::unordered_map<std::string, std::size_t> kept;
  std::string merged;
  for (const auto* records : {&old_records, &new_records}) {
    for (const sheet::CsvRecord& record : *records) {
      const std::string front = front_of(record);
      if (const auto found = unplaced.find(front); found != unplaced.end()) {
        merged += found->second;
        found->second.clear();
      } else if (kept[front]++ < copies_left(front)) {
        merged += record.written;
      }
    }
  }
  return merged;
}

}  // namespace cardlathe::render
