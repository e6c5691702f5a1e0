#include "scaffold/new_files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/staged_file.h"
#include "base/strings.h"

namespace cardlathe::scaffold {
namespace {

// Takes back what it made, unless it is told to keep it.
class Creation {
 public:
  Creation() = default;
  Creation(const Creation&) = delete;
  Creation& operator=(const Creation&) = delete;
  ~Creation() {
    std::error_code ignored;
    for (; !made_.empty(); made_.pop_back()) std::filesystem::remove(made_.back(), ignored);
  }

  Status make_folder(const Path& folder) {
    std::error_code error;
    if (folder.empty() || std::filesystem::is_directory(folder, error)) return Done();
    if (Status parent = make_folder(folder.parent_path()); !parent) return parent;
    if (std::filesystem::create_directory(folder, error)) made_.push_back(folder);
    if (error)
      return Failure{fmt::format("`{}` cannot be made a folder ({})", folder.native(), error.message())};
    return Done();
  }

  // The name is claimed first, since a rename would replace a file that appeared meanwhile.
  Status publish(StagedFile& file) {
    const int claim = open(file.target().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim < 0) return system_failure();
    close(claim);
    made_.push_back(file.target());
    return file.commit();
  }

  void keep() { made_.clear(); }

 private:
  std::vector<Path> made_;
};

Result<StagedFile> stage(const Path& folder, const NewFile& file, Creation& creation) {
  const Path target = folder / file.name;
  if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(target, error)))
    return Failure{"it is there already, and nothing is overwritten"};
  if (const Status made = creation.make_folder(folder); !made) return made.error();
  if (!is_inside(real_path(target), real_path(folder))) return Failure{"it would lie outside the folder"};
  if (const Status made = creation.make_folder(target.parent_path()); !made) return made.error();
  return StagedFile::write(target, file.bytes);
}

Failure cannot_write(const Path& file, const Failure& cause) {
  return {fmt::format("cannot write `{}`: {}", file.native(), cause.message)};
}

}  // namespace

Status write_new_files(const Path& folder, std::span<const NewFile> files) {
  Creation creation;
  std::vector<StagedFile> staged;
  for (const NewFile& file : files) {
    Result<StagedFile> written = stage(folder, file, creation);
    if (!written) return cannot_write(folder / file.name, written.error());
    staged.push_back(std::move(*written));
  }
  for (StagedFile& file : staged) {
    if (const Status done = creation.publish(file); !done) return cannot_write(file.target(), done.error());
  }
  creation.keep();
  return Done();
}

std::string csv_record(std::span<const std::string> cells) {
  std::vector<std::string> written;
  for (const std::string& cell : cells) {
    const bool plain = cell.find_first_of("\",;\t\r\n") == std::string::npos && !cell.starts_with(' ');
    written.push_back(plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"');
  }
  return join(written, ",") + '\n';
}

}  // namespace cardlathe::scaffold
