#include "render/manifest_merge.h"

#include <unordered_map>
#include <vector>

#include "frontend/sheet/csv.h"

namespace cardlathe::render {
namespace {

// Without the guard against formulas that it may have been given.
std::string file_at(const sheet::CsvRecord& record, std::size_t from_end) {
  if (record.cells.size() < from_end) return {};
  const std::string& file = record.cells[record.cells.size() - from_end];
  return file.find_first_of("=+-@") == 1 && file[0] == '\'' ? file.substr(1) : file;
}

std::string front_of(const sheet::CsvRecord& record) { return file_at(record, 3); }

}  // namespace

std::vector<std::pair<std::string, std::string>> files_of_manifest(std::string_view manifest) {
  const std::vector<sheet::CsvRecord> records = sheet::split_csv(manifest);
  std::vector<std::pair<std::string, std::string>> files;
  for (std::size_t i = 1; i < records.size(); ++i)
    files.emplace_back(front_of(records[i]), file_at(records[i], 2));
  return files;
}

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
