// A folder of output. It keeps a record of the files that it wrote, and never deletes any other.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "output/folder/commit.h"
#include "output/folder/folder_record.h"
#include "output/folder/journal.h"

namespace cardlathe::folder {

constexpr const char* kRecordName = ".cardlathe-files";

// A name that is one harmless file name on any system, whatever cell it came from.
std::string safe_file_stem(std::string_view stem);

// A file that is still as an earlier run wrote it.
struct EarlierFile {
  std::string name;
  std::string bytes;
  Recipe recipe;
};

class Folder {
 public:
  // `owner` tells apart the sources that render into one folder.
  Folder(Path path, std::string owner, const Files& files)
      : path_(std::move(path)), owner_(std::move(owner)), files_(files) {}
  // What a run that did not commit has written is recorded all the same.
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  const Path& path() const { return path_; }
  // Call it before the others. It makes the folder if need be, and waits for any other run of this owner and
  // `shard` that is writing there.
  Checked open(std::string_view shard = {});
  // From now on new files wait for commit() too, which then changes everything in one step where it can.
  void change_all_or_nothing() { all_or_nothing_ = true; }

  // From any thread. A new file appears at once. One that replaces another waits for commit(), when all
  // inputs are known, so that a failed run leaves the earlier files together.
  Checked write(const std::string& name, std::string_view bytes, const Recipe& recipe = {});
  // From any thread: a file with this key, the one called `name` if there are several.
  std::optional<EarlierFile> find_earlier(const Hash& key, const std::string& name) const;
  // As write(), with its bytes.
  Checked reuse(const std::string& name, const EarlierFile& file);
  // Counts a file that is there already, with these bytes, as written.
  void keep(const std::string& name, std::string_view bytes, const Recipe& recipe = {});
  // For a file that was written piece by piece. It is replaced by every run, and so never deleted.
  void adopt(StagedFile file);

  // What the record says that other sources wrote.
  std::set<std::string> files_of_other_owners();
  // Whether the owner wrote it in an earlier run, and it is still there.
  bool holds_from_earlier(const std::string& name) const;

  // With `prune`, it also deletes what the owner wrote earlier but not now, if that is still as it was
  // written.
  Checked commit(bool prune);
  bool changed_one_by_one() const { return changed_one_by_one_; }

 private:
  using Entry = FolderRecord::Entry;

  std::set<std::string> own_names(const FolderRecord& record) const;
  std::string record_text() const;
  Result<StagedFile> stage_record(const FolderRecord& record) const;
  bool is_unchanged(const Entry& entry) const;
  bool recover(const Journal& journal) const;
  std::vector<std::string> keep_earlier_entries(bool prune);

  Path path_;
  std::string owner_;
  const Files& files_;
  bool all_or_nothing_ = false;
  bool changed_one_by_one_ = false;
  std::optional<Journal> journal_;
  Hash earlier_text_;
  FolderRecord earlier_;
  std::vector<const Entry*> earlier_by_key_;
  std::mutex mutex_;
  FolderRecord written_;
  std::vector<StagedFile> replacements_;
};

}  // namespace cardlathe::folder
