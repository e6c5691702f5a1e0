// A folder of output. It keeps a record of the files that it wrote, and replaces or deletes only those that
// the record shows to be this source's and unchanged.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "output/folder/commit.h"
#include "output/folder/journal.h"
#include "output/folder/ownership.h"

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

// A file that is ready for the folder. Unless it is added, nothing is left of it.
struct PendingFile {
  std::string name;
  Hash hash;
  Recipe recipe;
  std::shared_ptr<StagedFile> staged;  // Null if the folder has these bytes already.
};

// Whether a file that the source wrote earlier, but not in this run, is to stay.
using StaysFilter = std::function<bool(std::string_view name, const Recipe&)>;

class Folder {
 public:
  // With `force`, it replaces any file in its way but an input.
  Folder(Path path, Writer writer, const Files& files, bool force)
      : path_(std::move(path)), ownership_(std::move(writer), path_), files_(files), force_(force) {}
  // What a run that did not commit has written is recorded all the same.
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  const Path& path() const { return path_; }
  // Call it before the others. It makes the folder if need be, and waits for any other run of this source and
  // `shard` that is writing there.
  Checked open(std::string_view shard = {});
  // Makes commit() change everything in one step, where it can.
  void change_all_or_nothing() { all_or_nothing_ = true; }

  // All from here to keep() may be called from any thread.
  Result<PendingFile, Diagnostic> stage(const std::string& name, std::string_view bytes,
                                        const Recipe& recipe = {}) const;
  // Stages an earlier file under `name`, with the recipe that `file` holds.
  Result<PendingFile, Diagnostic> stage(const std::string& name, const EarlierFile& file) const;
  // In a folder that was empty, the file appears at once. In any other it waits for commit(), when all that
  // is in the way is known.
  Checked add(const PendingFile& file);
  Checked write(const std::string& name, std::string_view bytes, const Recipe& recipe = {});
  // Adds a file that was written piece by piece.
  Checked write(StagedFile file);
  // A file with this key, the one called `name` if there are several.
  std::optional<EarlierFile> find_earlier(const Hash& key, const std::string& name) const;
  // Counts a file that is there already, with these bytes, as written.
  void keep(const std::string& name, std::string_view bytes);

  // The recorded files whose sources stand so.
  std::set<std::string> files_of(Standing standing) const;
  // How the file was made, if it is there and no other source's.
  std::optional<Recipe> earlier_recipe(const std::string& name) const;

  // Fails as commit() would if the files that were added, and those named here, were written now.
  Checked check_way(const std::vector<std::string>& more_names = {}) const;
  // Puts the files in their places and deletes the source's others, unless `stays` keeps them. If anything is
  // in the way, it changes nothing. It gives the names of the files that would have been deleted, had nobody
  // changed them.
  Result<std::vector<std::string>, Diagnostic> commit(const StaysFilter& stays = nullptr);
  bool changed_one_by_one() const { return changed_one_by_one_; }

 private:
  using Entry = FolderRecord::Entry;

  Standing standing_of(const Entry& entry) const { return ownership_.standing_of(entry.owner()); }
  std::string record_text() const;
  Result<StagedFile> stage_record(const FolderRecord& record) const;
  bool is_unchanged(const Entry& entry) const;
  bool recover(const Journal& journal) const;
  Status check_replaceable(const std::string& name) const;
  bool is_unrecorded_manifest(const std::string& name) const;
  std::set<Owner> predecessors() const;
  FolderRecord merge_records(const StaysFilter& stays, std::vector<std::string>& stale,
                             std::vector<std::string>& edited);

  Path path_;
  Ownership ownership_;
  const Files& files_;
  bool force_;
  bool was_empty_ = false;
  bool all_or_nothing_ = false;
  bool changed_one_by_one_ = false;
  std::optional<Journal> journal_;
  Hash earlier_text_;
  FolderRecord earlier_;
  std::vector<const Entry*> earlier_by_key_;
  std::mutex mutex_;
  FolderRecord written_;
  std::vector<StagedFile> waiting_;
};

}  // namespace cardlathe::folder
