#include "output/folder/commit.h"

#include "base/strings.h"
#include "output/folder/journal.h"

namespace cardlathe::folder {

Checked refuse_if_input(const Path& path, const Files& files) {
  if (!files.is_input(path)) return Done{};
  return fatal(code::kCannotWrite,
               fmt::format("`{}` is an input of this run, so it is not overwritten", path.string()),
               "write somewhere else");
}

Checked make_folder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return cannot_write(folder, {ascii_lower(error.message())});
  return Done{};
}

Checked commit_output(StagedFile& file, const Files& files) {
  if (Checked checked = refuse_if_input(file.target(), files); !checked) return checked;
  if (const Status renamed = file.commit(); !renamed) return cannot_write(file.target(), renamed.error());
  return Done{};
}

Checked prepare_folder(const Path& folder) {
  if (Checked checked = make_folder(folder); !checked) return checked;
  // A run in another container has a process id that means nothing here.
  if (Journal::others(folder, nullptr).alive == 0) remove_abandoned_files(folder);
  return Done{};
}

}  // namespace cardlathe::folder
