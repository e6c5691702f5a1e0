#include <utility>

#include "base/strings.h"
#include "output/folder/folder.h"
#include "render/face_images.h"
#include "render/manifest.h"
#include "render/manifest_merge.h"
#include "render/recipe.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

// A picture of each face, and the manifest.
class FolderTarget : public Target {
 public:
  FolderTarget(const Plan& plan, Context& context) : plan_(plan), context_(context), faces_(plan.look) {}

  void begin(const ir::Project& project) override {
    folder_.emplace(plan_.path, project.source, context_.files);
    if (!succeeded(folder_->open(plan_.selection.shard_name()), context_.reporter)) return;
    manifest_.emplace(project, std::vector<std::string>{"@front", "@back", "@key"}, false);
    const bool some = project.filtered || plan_.selection.names_cards();
    if (some && plan_.selection.changed_since.empty() && context_.files.exists(manifest_path()))
      selected_.emplace();
    manifest_file_ = StagedFile::create(manifest_path());
    append_to_manifest(manifest_->header());
  }

  Work work_for(CardJob& job, FaceJob& face) override {
    if (!face.first_use) return Work::none;
    const std::string name = faces_.file_name(face);
    const auto earlier = find_unchanged(*folder_, recipe_key(plan_.look, face.hash), name);
    if (!earlier) return Work::paint;
    ++reused_;
    succeeded(folder_->reuse(name, *earlier), job.diagnostics);
    // Messages are not kept with the file, since their places may move.
    return earlier->recipe.has_problems ? Work::lay_out : Work::none;
  }

  Result<std::any> paint(const CardJob& job, const FaceJob& face, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    return as_painted(faces_.encode(face.hash, std::move(scene), job.card.effective_stock(), decode_errors));
  }

  void finish_face(CardJob& job, FaceJob& face) override {
    const auto* file = painted_as<FaceImages::File>(face);
    if (file == nullptr) {
      lacks_a_face_ = true;
      return;
    }
    ++painted_;
    const folder::Recipe recipe = recipe_of(recipe_key(plan_.look, face.hash), face.facts);
    succeeded(folder_->write(faces_.file_name(face), **file, recipe), job.diagnostics);
    face.painted.reset();
  }

  void write(const CardJob& job) override {
    append_to_manifest(manifest_->record(
        job.card, {{faces_.file_name(job.front), job.back ? faces_.file_name(*job.back) : "",
                    job.render_key(plan_.look)}}));
  }

  std::string finish(Completion completion) override {
    if (selected_) append_earlier_records_too();
    if (context_.reporter.exit_status() == kExitUsage) return {};
    if (completion != Completion::broken) folder_->adopt(std::move(*manifest_file_));
    succeeded(folder_->commit(completion == Completion::whole && !lacks_a_face_), context_.reporter);
    return fmt::format("{} in {}, {} painted", counted(painted_ + reused_, "file"), plan_.path.native(),
                       painted_.load());
  }

 private:
  // Each shard has its own, so that shards can share a folder.
  Path manifest_path() const {
    const std::string shard = plan_.selection.shard_name();
    return folder_->path() / (shard.empty() ? "manifest.csv" : fmt::format("manifest-{}.csv", shard));
  }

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

  const Plan& plan_;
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

TargetOrUsage folder_target(const Plan& plan, Context& context) {
  return {std::make_unique<FolderTarget>(plan, context)};
}

}  // namespace cardlathe::render
