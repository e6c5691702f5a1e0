#include "driver/render/single_file.h"

#include <ostream>

#include "driver/render/target.h"
#include "output/folder.h"

namespace cardlathe::driver {

Path followed(const Path& path) {
  std::error_code error;
  return std::filesystem::is_symlink(path, error) ? real_path(path) : path;
}

std::optional<Diagnostic> SingleFile::open() {
  if (std::error_code error; std::filesystem::is_other(path_, error))
    return output::cannot_write(path_, {"it is a pipe or a device; use `-o -` for those"});
  if (auto failure = output::prepare_folder(path_.has_parent_path() ? path_.parent_path() : "."))
    return failure;
  Result<StagedFile> file = StagedFile::create(path_);
  if (!file) return output::cannot_write(path_, file.error());
  file_ = std::move(*file);
  return std::nullopt;
}

Status SingleFile::append(std::string_view bytes) {
  if (!file_ && !refusal_) refusal_ = open();
  return file_ ? file_->append(bytes) : Failure{};
}

void SingleFile::finish(const Status& produced) {
  const Status written = produced ? append("") : produced;
  if (!succeeded(refusal_, context_.reporter)) return;
  succeeded(
      written ? output::commit_output(*file_, context_.files) : output::cannot_write(path_, written.error()),
      context_.reporter);
}

std::string write_output(const RenderOptions& options, std::string_view name, Context& context,
                         const std::function<Status(const ByteSink&)>& produce) {
  if (options.output == "-") {
    // A stream that failed is reported when the command ends.
    const Status produced = produce([&](std::string_view bytes) {
      context.streams.out << bytes;
      return Done{};
    });
    if (!produced) context.reporter.report(output::cannot_write("-", produced.error()));
    return {};
  }
  const Path path =
      options.destination == Destination::folder ? Path(options.output) / name : followed(options.output);
  SingleFile file(path, context);
  file.finish(produce([&](std::string_view bytes) { return file.append(bytes); }));
  return path;
}

std::string title_of(const ir::Project& project) {
  if (!project.title.empty()) return project.title;
  const std::string name = Path(project.source).filename();
  const std::string stem = name.substr(0, name.find('.'));
  return stem.empty() ? "deck" : stem;
}

}  // namespace cardlathe::driver
