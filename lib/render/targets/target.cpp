#include "render/targets/target.h"

#include <ostream>

#include "base/cannot_write.h"
#include "output/folder/single_file.h"

namespace cardlathe::render {

std::unique_ptr<folder::Folder> folder_for(const ir::Project& project, const Path& path, std::string role,
                                           const Plan& plan, Context& context) {
  // A source lies in the project's folder, or is that folder, as finished pictures are.
  const bool is_folder = ir::source_label(project.folder) == project.source;
  const Path source = is_folder ? Path(project.folder) : project.folder / Path(project.source).filename();
  // An IR that was embedded or moved does not say where its source is.
  const bool is_known = !project.source.empty() && ir::source_label(source) == project.source;
  return std::make_unique<folder::Folder>(
      path, folder::Writer{project.source, is_known ? source : Path(), std::move(role)}, context.files,
      plan.force);
}

bool commit(folder::Folder& folder, Reporter& reporter, const folder::StaysFilter& stays) {
  const Result<std::vector<std::string>, Diagnostic> edited = folder.commit(stays);
  if (!succeeded(edited, reporter)) return false;
  if (edited->empty()) return true;
  reporter.report({.code = code::kFileStays,
                   .severity = Severity::warning,
                   .message = fmt::format(
                       "the source no longer makes {} in `{}`, but what was changed by hand is never deleted",
                       folder::some_names(*edited), folder.path().native()),
                   .hint = "delete it yourself if it is not wanted"});
  return true;
}

std::string write_output(const Plan& plan, const ir::Project& project, std::string_view name,
                         Context& context, const std::function<Status(const ByteSink&)>& produce) {
  if (plan.to_standard_output()) {
    // A stream that failed is reported when the command ends.
    const Status produced = produce([&](std::string_view bytes) {
      context.streams.out << bytes;
      return Done{};
    });
    if (!produced) context.reporter.report(cannot_write("-", produced.error()));
    return {};
  }
  if (plan.destination != Destination::folder) {
    folder::SingleFile file(folder::followed(plan.path), context.files, plan.force);
    succeeded(file.finish(produce([&](std::string_view bytes) { return file.append(bytes); })),
              context.reporter);
    return file.path();
  }
  const auto folder = folder_for(project, plan.path, Path(name).stem(), plan, context);
  if (!succeeded(folder->open(), context.reporter)) return {};
  const Path path = plan.path / name;
  Result<StagedFile> file = StagedFile::create(path);
  const Status produced =
      file ? produce([&](std::string_view bytes) { return file->append(bytes); }) : file.error();
  if (!produced) {
    context.reporter.report(cannot_write(path, produced.error()));
  } else if (succeeded(folder->write(std::move(*file)), context.reporter)) {
    commit(*folder, context.reporter);
  }
  return path;
}

std::string title_of(const ir::Project& project) {
  if (!project.title.empty()) return project.title;
  const std::string name = Path(project.source).filename();
  const std::string stem = name.substr(0, name.find('.'));
  return stem.empty() ? "deck" : stem;
}

}  // namespace cardlathe::render
