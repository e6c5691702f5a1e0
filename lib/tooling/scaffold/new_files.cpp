#include "tooling/scaffold/new_files.h"

#include <fmt/format.h>
#include <set>

#include "base/cannot_write.h"
#include "base/platform.h"
#include "base/staged_file.h"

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

  // A file that appeared meanwhile is not replaced, where the file system can see to that.
  Status publish(const StagedFile& file) {
    if (Status renamed = rename_without_replacing(file.temporary(), file.target()); !renamed) return renamed;
    made_.push_back(file.target());
    return Done();
  }

  void keep() { made_.clear(); }

 private:
  std::vector<Path> made_;
};

// An interrupted run may have put it there, or it may be where it was read from.
bool is_there_already(const Path& folder, const NewFile& file) {
  const Path target = real_path(folder / file.name);
  if (file.name == kSourceName || !is_inside(target, real_path(folder)) || !Files().exists(target))
    return false;
  const Result<std::string> bytes = read_file(target);
  return bytes && *bytes == file.bytes;
}

Result<StagedFile> stage(const Path& folder, const NewFile& file, Creation& creation) {
  const Path target = folder / file.name;
  if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(target, error)))
    return Failure{"it is there already, and nothing is overwritten"};
  if (const Status made = creation.make_folder(folder); !made) return made.error();
  if (!is_inside(real_path(target), real_path(folder))) return Failure{"it would lie outside the folder"};
  if (const Status made = creation.make_folder(target.parent_path()); !made) return made.error();
  return StagedFile::write(target, file.bytes);
}

}  // namespace

Checked write_new_files(const Path& folder, std::span<const NewFile> files) {
  Creation creation;
  std::vector<StagedFile> staged;
  std::set<Path> cleared;
  for (const NewFile& file : files) {
    const Path parent = real_path((folder / file.name).parent_path());
    if (is_inside(parent, real_path(folder)) && cleared.insert(parent).second) remove_abandoned_files(parent);
    if (is_there_already(folder, file)) continue;
    Result<StagedFile> written = stage(folder, file, creation);
    if (!written) return cannot_write(folder / file.name, written.error());

    staged.push_back(std::move(*written));
  }
  // The source comes last, so that a project that has one is whole.
  std::ranges::sort(staged, {},
                    [&](const StagedFile& file) { return file.target() == folder / kSourceName; });
  for (const StagedFile& file : staged) {
    if (const Status done = creation.publish(file); !done) return cannot_write(file.target(), done.error());
  }
  creation.keep();
  return Done();
}

}  // namespace cardlathe::scaffold
