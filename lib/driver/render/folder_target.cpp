#include "base/strings.h"
#include "driver/render/png_faces.h"
#include "driver/render/target.h"
#include "ir/manifest.h"
#include "output/folder.h"

namespace cardlathe::driver {
namespace {

// A PNG for each face, and the manifest.
class FolderTarget : public Target {
 public:
  FolderTarget(const RenderOptions& options, Context& context)
      : options_(options), context_(context), faces_(options.dpi) {}

  void begin(const ir::Project& project) override {
    folder_.emplace(options_.output, project.source, context_.files);
    if (!succeeded(folder_->open(), context_.reporter)) return;
    manifest_.emplace(project, std::vector<std::string>{"@front", "@back", "@key"}, false);
    manifest_file_ = StagedFile::create(manifest_path());
    append_to_manifest(manifest_->header());
  }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    for (const FaceJob* face : job.faces()) {
      const auto png = face->first_use ? faces_.encode(job, *face, diagnostics) : nullptr;
      if (!png) continue;
      if (auto failure = folder_->write(face->name + ".png", *png)) diagnostics.add(std::move(*failure));
      ++files_;
    }
    return [this, &job, key = job.render_key(options_.dpi)] {
      append_to_manifest(manifest_->record(
          job.card, {{job.front.name + ".png", job.back ? job.back->name + ".png" : "", key}}));
    };
  }

  std::string finish(Completion completion) override {
    if (context_.reporter.exit_status() == kExitUsage) return {};
    if (completion != Completion::broken) folder_->adopt(std::move(*manifest_file_));
    succeeded(folder_->commit(completion == Completion::whole), context_.reporter);
    return fmt::format("{} in {}", counted(files_, "PNG file"), options_.output);
  }

 private:
  Path manifest_path() const { return folder_->path() / "manifest.csv"; }

  void append_to_manifest(std::string_view record) {
    const Status written = manifest_file_ ? manifest_file_->append(record) : manifest_file_.error();
    if (!written) context_.reporter.report(output::cannot_write(manifest_path(), written.error()));
  }

  const RenderOptions& options_;
  Context& context_;
  PngFaces faces_;
  std::optional<output::Folder> folder_;
  std::optional<ir::Manifest> manifest_;
  Result<StagedFile> manifest_file_ = Failure{};
  std::atomic<std::size_t> files_ = 0;
};

}  // namespace

std::unique_ptr<Target> make_folder_target(const RenderOptions& options, Context& context) {
  return std::make_unique<FolderTarget>(options, context);
}

}  // namespace cardlathe::driver
