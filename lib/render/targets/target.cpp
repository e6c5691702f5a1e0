#include "render/targets/target.h"

#include <ostream>

#include "base/cannot_write.h"
#include "output/folder/single_file.h"

namespace cardlathe::render {

std::string write_output(const Plan& plan, std::string_view name, Context& context,
                         const std::function<Status(const ByteSink&)>& produce) {
  if (plan.to_standard_output()) {
    // A stream that failed is reported when the command ends.
    const Status produced = produce([&](std::string_view bytes) {
      context.streams.out << bytes;
      return Done{};
    });
    if (!produced) context.reporter.report(cannot_write("-", produced.error()));
    return {};
  }
  const Path path = plan.destination == Destination::folder ? plan.path / name : folder::followed(plan.path);
  folder::SingleFile file(path, context.files);
  succeeded(file.finish(produce([&](std::string_view bytes) { return file.append(bytes); })),
            context.reporter);
  return path;
}

std::string title_of(const ir::Project& project) {
  if (!project.title.empty()) return project.title;
  const std::string name = Path(project.source).filename();
  const std::string stem = name.substr(0, name.find('.'));
  return stem.empty() ? "deck" : stem;
}

}  // namespace cardlathe::render
