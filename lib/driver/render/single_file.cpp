#include <ostream>

#include "driver/render/target.h"
#include "output/folder.h"

namespace cardlathe::driver {

void write_single_file(const Path& path, Context& context,
                       const std::function<Status(const ByteSink&)>& produce) {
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
      options.destination == Destination::folder ? Path(options.output) / name : Path(options.output);
  write_single_file(path, context, produce);
  return path;
}

std::string title_of(const ir::Project& project) {
  if (!project.title.empty()) return project.title;
  const std::string stem = project.source.substr(0, project.source.find('.'));
  return stem.empty() ? "deck" : stem;
}

}  // namespace cardlathe::driver
