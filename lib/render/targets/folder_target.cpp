#include <utility>

#include "base/strings.h"
#include "render/face_images.h"
#include "render/manifest.h"
#include "render/manifest_merge.h"
#include "render/recipe.h"
#include "render/shop_order.h"
#include "render/targets/target.h"
#include "render/unselected_cards.h"
#include "render/untap_deck.h"

namespace cardlathe::render {
namespace {

// The summary names the faces that were painted, if they are no more than this.
constexpr std::size_t kNamedFaces = 5;

// A picture of each face, and the manifest.
class FolderTarget : public Target {
 public:
  FolderTarget(const Plan& plan, Context& context)
      : plan_(plan), context_(context), faces_(plan.look), unselected_(plan, context.files) {
    if (ShopOrder::is_wanted(plan)) order_.emplace();
    if (std::holds_alternative<UntapDeck>(plan.output)) untap_.emplace(context);
  }

  void see(CardJob& job, const ir::Project& project) override {
    unselected_.see(job, project);
    if (order_) order_->see(job, faces_.file_name(job.front));
    if (untap_) untap_->see(job, project);
  }
  void see(const ir::End& end) override { unselected_.see(end); }
  bool holds_earlier_cards() const override {
    return context_.files.exists(plan_.path / folder::kRecordName);
  }
  bool keeps_unselected_cards() const override { return true; }

  void begin(const ir::Project& project) override {
    folder_ = folder_for(project, plan_.path, "", plan_, context_);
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
    auto earlier = find_unchanged(*folder_, recipe_key(plan_.look, face.hash), name);
    if (!earlier) return Work::paint;
    hold(folder_->stage(name, *earlier), job, face);
    // Messages are not kept with the file, since their places may move.
    return earlier->recipe.has_problems ? Work::lay_out : Work::none;
  }

  Result<std::any> paint(const CardJob& job, const FaceJob& face, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    return as_painted(faces_.encode(face.hash, std::move(scene), job.card.effective_stock(), decode_errors));
  }

  void finish_face(CardJob& job, FaceJob& face) override {
    const auto* file = painted_as<FaceImages::File>(face);
    if (file == nullptr) return;
    if (const std::scoped_lock lock(painted_mutex_); ++painted_ <= kNamedFaces)
      painted_names_.insert(face.name);
    const folder::Recipe recipe = recipe_of(recipe_key(plan_.look, face.hash), face.facts);
    hold(folder_->stage(faces_.file_name(face), **file, recipe), job, face);
  }

  void write(const CardJob& job) override {
    if (untap_) untap_->check_face(job);
    for (const FaceJob* face : job.faces()) {
      if (const auto* painted = painted_as<folder::PendingFile>(*face)) {
        folder::PendingFile file = *painted;
        note_card(file.recipe, job, *face);
        if (!succeeded(folder_->add(file), context_.reporter)) return;
        ++files_;
      } else if (face->first_use) {
        unpainted_.insert(faces_.file_name(*face));
      }
    }
    append_to_manifest(manifest_->record(
        job.card, {{faces_.file_name(job.front), job.back ? faces_.file_name(*job.back) : "",
                    job.render_key(plan_.look)}}));
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    if (selected_) append_earlier_records_too();
    Reporter& reporter = context_.reporter;
    const std::string more = untap_ && reporter.exit_status() != kExitUsage ? untap_->write(*folder_) : "";
    if (reporter.exit_status() == kExitUsage ||
        (order_ && !succeeded(order_->write(*folder_, reporter), reporter)) ||
        !succeeded(folder_->write(std::move(*manifest_file_)), reporter))
      return {};
    if (commit(*folder_, reporter, std::bind_front(&FolderTarget::stays, this)) && plan_.force)
      warn_of_other_sources_faces();
    const bool are_few = painted_ > 0 && painted_ <= kNamedFaces && painted_ < files_;
    return fmt::format("{} in {}, {} painted{}{}", counted(files_, "file"), plan_.path.native(), painted_,
                       are_few ? fmt::format(" ({})", join(painted_names_, " ")) : "", more);
  }

 private:
  // The file waits with its face, until it is known whether the card is written.
  static void hold(Result<folder::PendingFile, Diagnostic> file, CardJob& job, FaceJob& face) {
    face.painted = succeeded(file, job.diagnostics) ? std::move(*file) : std::any();
  }

  bool stays(std::string_view file, const folder::Recipe& recipe) const {
    const std::optional<Selection::Shard>& shard = plan_.selection.shard;
    if (untap_ && untap_->keeps(file)) return true;
    if (file.ends_with(".csv")) return shard && file.ends_with(fmt::format("-of-{}.csv", shard->count));
    return unpainted_.contains(std::string(file)) || unselected_.keeps(file, recipe);
  }

  // Only --force gets past their manifest. They would go to a shop with these cards.
  void warn_of_other_sources_faces() const {
    std::vector<std::string> faces;
    for (const folder::Standing standing : {folder::Standing::other, folder::Standing::gone}) {
      for (const std::string& name : folder_->files_of(standing)) {
        const std::string stem = Path(name).stem();
        if ((stem.ends_with("-front") || stem.ends_with("-back")) && context_.files.exists(plan_.path / name))
          faces.push_back(name);
      }
    }
    if (faces.empty()) return;
    context_.reporter.report({.code = code::kFileStays,
                              .severity = Severity::warning,
                              .message = fmt::format("`{}` still holds {}, which another source wrote",
                                                     plan_.path.native(), folder::some_names(faces)),
                              .hint = "delete what is not wanted, before you send the folder to a shop"});
  }

  // Each shard has its own, so that shards can share a folder.
  Path manifest_path() const {
    const std::string shard = plan_.selection.shard_name();
    return folder_->path() / (shard.empty() ? "manifest.csv" : fmt::format("manifest-{}.csv", shard));
  }

  void append_earlier_records_too() {
    std::error_code error;
    const Result<std::string> earlier =
        std::filesystem::is_symlink(manifest_path(), error) ? Failure{} : read_file(manifest_path());
    append_to_manifest(merge_manifests(
        earlier ? *earlier : "", *std::exchange(selected_, std::nullopt), [&](const std::string& file) {
          const std::optional<folder::Recipe> recipe = folder_->earlier_recipe(file);
          return recipe && stays(file, *recipe) ? unselected_.copies_of(*recipe) : 0;
        }));
  }

  void append_to_manifest(std::string_view record) {
    if (selected_) {
      *selected_ += record;
      return;
    }
    if (order_) order_->add_to_manifest(record);
    const Status written = manifest_file_ ? manifest_file_->append(record) : manifest_file_.error();
    if (!written) context_.reporter.report(cannot_write(manifest_path(), written.error()));
  }

  const Plan& plan_;
  Context& context_;
  FaceImages faces_;
  std::unique_ptr<folder::Folder> folder_;
  std::optional<Manifest> manifest_;
  Result<StagedFile> manifest_file_ = Failure{};
  std::optional<std::string> selected_;  // The records of a selection, until they are merged.
  UnselectedCards unselected_;
  std::optional<ShopOrder> order_;
  std::optional<UntapDeckFiles> untap_;
  std::set<std::string> unpainted_;  // Their earlier files are not stale.
  std::mutex painted_mutex_;
  std::size_t painted_ = 0;
  std::set<std::string> painted_names_;
  std::size_t files_ = 0;
};

}  // namespace

TargetOrUsage folder_target(const Plan& plan, Context& context) {
  return {std::make_unique<FolderTarget>(plan, context)};
}

}  // namespace cardlathe::render
