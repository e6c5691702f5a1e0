// An output file that the user names. It appears whole or not at all.
#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "base/staged_file.h"

namespace cardlathe::folder {

class SingleFile {
 public:
  SingleFile(Path path, const Files& files) : path_(std::move(path)), files_(files) {}

  const Path& path() const { return path_; }
  // The first call makes the folder, if need be.
  Status append(std::string_view bytes);
  // Puts the file in its place, or says why it cannot be.
  Checked finish(const Status& produced);

 private:
  Checked open();

  Path path_;
  const Files& files_;
  std::optional<StagedFile> file_;
  Checked opened_ = Done{};
};

// A link that the user names stays a link, and its target is written.
Path followed(const Path& path);

}  // namespace cardlathe::folder
