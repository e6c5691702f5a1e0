#include "output/folder/single_file.h"

#include "output/folder/commit.h"
#include "output/folder/file_kind.h"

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

Checked SingleFile::check_kind() const {
  std::error_code error;
  if (force_ || !std::filesystem::is_regular_file(path_, error) || std::filesystem::is_empty(path_, error))
    return Done{};
  const FileKind kind = kind_of_file(file_->temporary());
  if (kind_of_file(path_) == kind) return Done{};
  return fatal(code::kInTheWay,
               fmt::format("`{}` is not a {}, so it is not replaced", path_.native(), word_of(kind)),
               "name another file, move that one away, or add --force to replace it");
}

Checked SingleFile::finish(const Status& produced) {
  const Checked prepared = prepare(produced);
  return prepared ? commit() : prepared;
}

Checked SingleFile::prepare(const Status& produced) {
  Status written = produced ? append("") : produced;
  if (!opened_) return opened_;
  if (written) written = file_->close();
  if (!written) return cannot_write(path_, written.error());
  for (const Checked& allowed : {refuse_if_input(path_, files_), check_kind()}) {
    if (!allowed) return allowed;
  }
  return Done{};
}

Checked SingleFile::commit() {
  if (const Status renamed = file_->commit(); !renamed) return cannot_write(path_, renamed.error());
  return Done{};
}

}  // namespace cardlathe::folder
