#include "render/manifest_merge.h"

#include <unordered_map>
#include <vector>

#include "base/strings.h"

namespace cardlathe::render {
namespace {

// Each part keeps its separator.
std::vector<std::string_view> split_outside_quotes(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    quoted = quoted != (text[at] == '"');
    if (quoted || text[at] != separator) continue;
    parts.push_back(text.substr(start, at + 1 - start));
    start = at + 1;
  }
  return parts;
}

// The third field from the end, without the quotes or the guard that it may have been given.
std::string front_of(std::string_view record) {
  const std::vector<std::string_view> fields = split_outside_quotes(record, ',');
  if (fields.size() < 2) return {};
  std::string file = replace_all(fields[fields.size() - 2], "\"", "");
  file.pop_back();
  return file.find_first_of("=+-@") == 1 && file[0] == '\'' ? file.substr(1) : file;
}

}  // namespace

std::string merge_manifests(std::string_view earlier, std::string_view selected,
                            const std::function<bool(const std::string& file)>& is_there) {
  const std::vector<std::string_view> old_records = split_outside_quotes(earlier, '\n');
  const std::vector<std::string_view> new_records = split_outside_quotes(selected, '\n');
  if (old_records.empty() || new_records.empty() || old_records[0] != new_records[0])
    return std::string(selected);
  std::unordered_map<std::string, std::string> unplaced;
  for (const std::string_view record : new_records) unplaced[front_of(record)] += record;
  std::string merged;
  for (const auto* records : {&old_records, &new_records}) {
    for (const std::string_view record : *records) {
      const std::string front = front_of(record);
      if (const auto found = unplaced.find(front); found != unplaced.end()) {
        merged += found->second;
        found->second.clear();
      } else if (is_there(front)) {
        merged += record;
      }
    }
  }
  return merged;
}

}  // namespace cardlathe::render
