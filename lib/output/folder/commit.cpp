#include "output/folder/commit.h"

#include "base/strings.h"
#include "output/folder/journal.h"

namespace cardlathe::folder {

std::string some_names(const std::vector<std::string>& names) {
  constexpr std::size_t kShown = 12;
  const std::vector<std::string> first(names.begin(), names.begin() + std::min(names.size(), kShown));
  return fmt::format("`{}`{}", join(first, "`, `"),
                     names.size() > kShown ? fmt::format(" and {} more", names.size() - kShown) : "");
}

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

Checked prepare_folder(const Path& folder) {
  if (Checked checked = make_folder(folder); !checked) return checked;
  // A run in another container has a process id that means nothing here.
  if (Journal::others(folder, nullptr).alive == 0) remove_abandoned_files(folder);
  return Done{};
}

}  // namespace cardlathe::folder
