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

}  // namespace cardlathe::driver
