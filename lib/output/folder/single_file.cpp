#include "output/folder/single_file.h"

#include "output/folder/commit.h"

namespace cardlathe::folder {

Path followed(const Path& path) {
  std::error_code error;
  if (!std::filesystem::is_symlink(path, error)) return path;
  // Its target need not exist yet.
  return real_path(path.parent_path() / std::filesystem::read_symlink(path, error));
}

Checked SingleFile::open() {
  if (std::error_code error; std::filesystem::is_other(path_, error))
    return cannot_write(path_, {"it is a pipe or a device; use `-o -` for those"});
  if (Checked checked = prepare_folder(path_.has_parent_path() ? path_.parent_path() : "."); !checked)
    return checked;
  Result<StagedFile> file = StagedFile::create(path_);
  if (!file) return cannot_write(path_, file.error());
  file_ = std::move(*file);
  return Done{};
}

Status SingleFile::append(std::string_view bytes) {
  if (!file_ && opened_) opened_ = open();
  return file_ ? file_->append(bytes) : Failure{};
}

Checked SingleFile::finish(const Status& produced) {
  const Status written = produced ? append("") : produced;
  if (!opened_) return opened_;
  return written ? commit_output(*file_, files_) : cannot_write(path_, written.error());
}

}  // namespace cardlathe::folder
