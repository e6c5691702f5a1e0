// A file that is all of a run's output. It appears whole or not at all.
#pragma once

#include "base/staged_file.h"
#include "driver/command.h"

namespace cardlathe::driver {

class SingleFile {
 public:
  SingleFile(Path path, Context& context) : path_(std::move(path)), context_(context) {}

  const Path& path() const { return path_; }
  // The first call makes the folder, if need be.
  Status append(std::string_view bytes);
  // Puts the file in its place, or reports why it cannot be.
  void finish(const Status& produced);

 private:
  std::optional<Diagnostic> open();

  Path path_;
  Context& context_;
  std::optional<StagedFile> file_;
  std::optional<Diagnostic> refusal_;
};

// A link that the user names stays a link, and its target is written.
Path followed(const Path& path);

}  // namespace cardlathe::driver
