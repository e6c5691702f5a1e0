// An output file that the user names. It appears whole or not at all, and replaces only a file of its own
// kind.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

class SingleFile {
 public:
  // With `force`, it replaces a file of any kind but an input.
  SingleFile(Path path, const Files& files, bool force = false)
      : path_(std::move(path)), files_(files), force_(force) {}

  const Path& path() const { return path_; }
  // The first call makes the folder, if need be.
  Status append(std::string_view bytes);
  // Puts the file in its place, or says why it cannot be.
  Checked finish(const Status& produced);
  // The two halves of that, for files that must all be possible before any is written.
  Checked prepare(const Status& produced);
  Checked commit();

 private:
  Checked open();
  Checked check_kind() const;

  Path path_;
  const Files& files_;
  bool force_;
  std::optional<StagedFile> file_;
  Checked opened_ = Done{};
};

// A link that the user names stays a link, and its target is written.
Path followed(const Path& path);

}  // namespace cardlathe::folder
