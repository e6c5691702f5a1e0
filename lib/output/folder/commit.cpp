#include "output/folder/commit.h"

#include "base/strings.h"
#include "output/folder/journal.h"

namespace cardlathe::folder {

std::optional<Diagnostic> refuse_if_input(const Path& path, const Files& files) {
  if (!files.is_input(path)) return std::nullopt;
  return fatal(code::kCannotWrite,
               fmt::format("`{}` is an input of this run, so it is not overwritten", path.string()),
               "write somewhere else");
}

std::optional<Diagnostic> make_folder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  return error ? std::optional(cannot_write(folder, {ascii_lower(error.message())})) : std::nullopt;
}

std::optional<Diagnostic> commit_output(StagedFile& file, const Files& files) {
  if (auto refusal = refuse_if_input(file.target(), files)) return refusal;
  const Status renamed = file.commit();
  return renamed ? std::nullopt : std::optional(cannot_write(file.target(), renamed.error()));
}

std::optional<Diagnostic> prepare_folder(const Path& folder) {
  if (auto failure = make_folder(folder)) return failure;
  // A run in another container has a process id that means nothing here.
  if (Journal::others(folder, nullptr).alive == 0) remove_abandoned_files(folder);
  return std::nullopt;
}

}  // namespace cardlathe::folder
