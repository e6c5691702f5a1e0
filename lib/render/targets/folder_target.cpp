#include <utility>

#include "base/strings.h"
#include "output/folder/folder.h"
#include "render/face_images.h"
#include "render/manifest.h"
#include "render/manifest_merge.h"
#include "render/recipe.h"
#include "render/selection.h"
#include "render/target.h"

namespace cardlathe::render {
namespace {

// A picture of each face, and the manifest.
class FolderTarget : public Target {
 public:
  FolderTarget(const RenderOptions& options, Context& context)
      : options_(options), context_(context), faces_(options) {}

  void begin(const ir::Project& project) override {
    folder_.emplace(options_.output, project.source, context_.files);
    if (!succeeded(folder_->open(options_.shard), context_.reporter)) return;
    manifest_.emplace(project, std::vector<std::string>{"@front", "@back", "@key"}, false);
    const bool some = project.filtered || options_.row_ranges || !options_.decks.empty();
    if (some && options_.changed_since.empty() && context_.files.exists(manifest_path())) selected_.emplace();
    manifest_file_ = StagedFile::create(manifest_path());
    append_to_manifest(manifest_->header());
  }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    for (const FaceJob* face : job.faces()) {
      if (!face->first_use) continue;
      if (auto failure = write(job, *face, diagnostics)) diagnostics.add(std::move(*failure));
    }
    return [this, &job, key = job.render_key(options_)] {
      append_to_manifest(manifest_->record(
          job.card, {{faces_.file_name(job.front), job.back ? faces_.file_name(*job.back) : "", key}}));
    };
  }

  std::string finish(Completion completion) override {
    if (selected_) append_earlier_records_too();
    if (context_.reporter.exit_status() == kExitUsage) return {};
    if (completion != Completion::broken) folder_->adopt(std::move(*manifest_file_));
    succeeded(folder_->commit(completion == Completion::whole && !lacks_a_face_), context_.reporter);
    return fmt::format("{} in {}, {} painted", counted(painted_ + reused_, "file"), options_.output,
                       painted_.load());
  }

 private:
  std::optional<Diagnostic> write(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
    const std::string name = faces_.file_name(face);
    const Hash key = recipe_key(options_, face.hash);
    if (const std::optional<folder::EarlierFile> earlier = find_unchanged(*folder_, key, name)) {
      if (earlier->recipe.has_problems) report_problems(job, face, options_, diagnostics);
      ++reused_;
      return folder_->reuse(name, *earlier);
    }
    const FaceImages::File file = faces_.encode(job, face, diagnostics);
    if (!file.bytes) {
      lacks_a_face_ = true;
      return std::nullopt;
    }
    ++painted_;
    return folder_->write(name, *file.bytes, recipe_of(key, file.drawn));
  }

  Path manifest_path() const { return folder_->path() / manifest_name(options_); }

  void append_earlier_records_too() {
    std::error_code error;
    const Result<std::string> earlier =
        std::filesystem::is_symlink(manifest_path(), error) ? Failure{} : read_file(manifest_path());
    append_to_manifest(
        merge_manifests(earlier ? *earlier : "", *std::exchange(selected_, std::nullopt),
                        [&](const std::string& file) { return folder_->holds_from_earlier(file); }));
  }

  void append_to_manifest(std::string_view record) {
    if (selected_) {
      *selected_ += record;
      return;
    }
    const Status written = manifest_file_ ? manifest_file_->append(record) : manifest_file_.error();
    if (!written) context_.reporter.report(cannot_write(manifest_path(), written.error()));
  }

  const RenderOptions& options_;
  Context& context_;
  FaceImages faces_;
  std::optional<folder::Folder> folder_;
  std::optional<Manifest> manifest_;
  Result<StagedFile> manifest_file_ = Failure{};
  std::optional<std::string> selected_;     // The records of a selection, until they are merged.
  std::atomic<bool> lacks_a_face_ = false;  // Its earlier file is not stale.
  std::atomic<std::size_t> painted_ = 0;
  std::atomic<std::size_t> reused_ = 0;
};

}  // namespace

std::unique_ptr<Target> make_folder_target(const RenderOptions& options, Context& context) {
  return std::make_unique<FolderTarget>(options, context);
}

}  // namespace cardlathe::render
