// A folder of output. It keeps a record of the files that it wrote, and never deletes any other.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/staged_file.h"
#include "output/folder_record.h"

namespace cardlathe::output {

constexpr const char* kRecordName = ".cardlathe-files";

// A name that is one harmless file name on any system, whatever cell it came from.
std::string safe_file_stem(std::string_view stem);

Diagnostic cannot_write(const Path& path, const Failure& cause);
// Renames the file into place, unless that would replace an input.
std::optional<Diagnostic> commit_output(StagedFile& file, const Files& files);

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

  const Path& path() const { return path_; }
  // Makes the folder if need be. Call it before the others.
  std::optional<Diagnostic> open();

  // From any thread. A new file appears at once. One that replaces another waits for commit(), when all
  // inputs are known, so that a failed run leaves the earlier files together.
  std::optional<Diagnostic> write(const std::string& name, std::string_view bytes, const Recipe& recipe = {});
  // From any thread: a file with this key, the one called `name` if there are several.
  std::optional<EarlierFile> find_earlier(const Hash& key, const std::string& name) const;
  // As write(), with its bytes.
  std::optional<Diagnostic> reuse(const std::string& name, const EarlierFile& file);
  // Counts a file that is there already, with these bytes, as written.
  void keep(const std::string& name, std::string_view bytes, const Recipe& recipe = {});
  // For a file that was written piece by piece. It is replaced by every run, and so never deleted.
  void adopt(StagedFile file);

  // What the record says that other sources wrote.
  std::set<std::string> files_of_other_owners();

  // With `prune`, it also deletes what the owner wrote earlier but not now, if that is still as it was
  // written.
  std::optional<Diagnostic> commit(bool prune);

 private:
  using Entry = FolderRecord::Entry;

  std::set<std::string> own_names(const FolderRecord& record) const;
  std::string record_text() const;
  Status write_record() const;
  bool remove_if_unchanged(const Entry& entry) const;

  Path path_;
  std::string owner_;
  const Files& files_;
  Hash earlier_text_;
  FolderRecord earlier_;
  std::vector<const Entry*> earlier_by_key_;
  std::mutex mutex_;
  FolderRecord written_;
  std::vector<StagedFile> replacements_;
};

}  // namespace cardlathe::output
