#include "output/folder/respelling.h"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/fold.h"

namespace cardlathe::folder {

Respellings find_respellings(const FolderRecord& earlier, const FolderRecord& written, const Path& folder) {
  std::unordered_multimap<std::string, std::string_view> unwritten;
  for (const FolderRecord::Entry& entry : earlier.entries()) {
    if (written.find(entry.name) == nullptr) unwritten.emplace(fold_file_name(entry.name), entry.name);
  }
  if (unwritten.empty()) return {};

  // Two names are one file if the folder answers to both but lists only one. Inode numbers would not tell on
  // every file system.
  const Files files;
  std::optional<std::vector<std::string>> listing;
  const auto is_one_file = [&](std::string_view a, std::string_view b) {
    if (!files.exists(folder / a) || !files.exists(folder / b)) return false;
    if (!listing) listing = files.list(folder);
    return !std::binary_search(listing->begin(), listing->end(), a) ||
           !std::binary_search(listing->begin(), listing->end(), b);
  };
  Respellings respellings;
  for (const FolderRecord::Entry& entry : written.entries()) {
    for (auto [old, end] = unwritten.equal_range(fold_file_name(entry.name)); old != end; ++old) {
      if (is_one_file(old->second, entry.name)) respellings.emplace(old->second, entry.name);
    }
  }
  return respellings;
}

FolderRecord respell(const FolderRecord& record, const Respellings& respellings) {
  FolderRecord respelled;
  for (const FolderRecord::Entry& entry : record.entries()) {
    const auto found = respellings.find(entry.name);
    if (found == respellings.end()) {
      respelled.add(entry.name, entry.owner(), entry.hash, entry.recipe());
    } else if (record.find(found->second) == nullptr) {
      respelled.add(found->second, entry.owner(), entry.hash, entry.recipe());
    }
  }
  respelled.sort();
  return respelled;
}

}  // namespace cardlathe::folder
