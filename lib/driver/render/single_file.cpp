#include <ostream>

#include "driver/render/target.h"
#include "output/folder.h"

namespace cardlathe::driver {
namespace {

// A link that the user names stays a link, and its target is written.
Path followed(const Path& path) {
  std::error_code error;
  return std::filesystem::is_symlink(path, error) ? real_path(path) : path;
}

}  // namespace

void write_single_file(const Path& path, Context& context,
                       const std::function<Status(const ByteSink&)>& produce) {
  if (std::error_code error; std::filesystem::is_other(path, error)) {
    return context.reporter.report(
        output::cannot_write(path, {"it is a pipe or a device; use `-o -` for those"}));
  }
  if (!succeeded(output::Folder(path.has_parent_path() ? path.parent_path() : ".", "", context.files).open(),
                 context.reporter))
    return;
  Result<StagedFile> file = StagedFile::create(path);
  const Status written =
      file ? produce([&](std::string_view bytes) { return file->append(bytes); }) : file.error();
  succeeded(
      written ? output::commit_output(*file, context.files) : output::cannot_write(path, written.error()),
      context.reporter);
}

std::string write_output(const RenderOptions& options, std::string_view name, Context& context,
                         const std::function<Status(const ByteSink&)>& produce) {
  if (options.output == "-") {
    // A stream that failed is reported when the command ends.
    static_cast<void>(produce([&](std::string_view bytes) {
      context.streams.out << bytes;
      return Done{};
    }));
    return {};
  }
  const Path path =
      options.destination == Destination::folder ? Path(options.output) / name : followed(options.output);
  write_single_file(path, context, produce);
  return path;
}

std::string title_of(const ir::Project& project) {
  if (!project.title.empty()) return project.title;
  const std::string name = Path(project.source).filename();
  const std::string stem = name.substr(0, name.find('.'));
  return stem.empty() ? "deck" : stem;
}

}  // namespace cardlathe::driver
