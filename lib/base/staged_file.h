// Output that appears whole or not at all: it is written under a temporary name, then renamed.
#pragma once

#include <string_view>

#include "base/files.h"

namespace cardlathe::inline base {

class StagedFile {
 public:
  // Failures are only the cause; the caller names the file.
  static Result<StagedFile> write(const Path& target, std::string_view bytes);
  static Result<StagedFile> create(const Path& target);

  StagedFile(StagedFile&& other) noexcept;
  StagedFile& operator=(StagedFile&& other) noexcept;
  // Without a commit, nothing is left behind.
  ~StagedFile();

  Status append(std::string_view bytes);
  // Ends writing, so that many files can wait for their commit.
  Status close();
  Status commit();

  const Path& target() const { return target_; }
  const Path& temporary() const { return temporary_; }

 private:
  StagedFile() = default;
  static Result<StagedFile> create_named(const Path& target);

  Path target_;
  Path temporary_;
  int descriptor_ = -1;
};

Status write_file(const Path& target, std::string_view bytes);
// Rewrites a user's file through any symbolic link, and keeps its mode and owner.
Status replace_file(const Path& file, std::string_view text);
// Removes the temporary files that killed runs left in `folder`.
void remove_abandoned_files(const Path& folder);

}  // namespace cardlathe::inline base
