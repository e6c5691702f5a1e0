#include <atomic>
#include <set>

#include "base/strings.h"
#include "output/folder/folder.h"
#include "output/pages/check_report.h"
#include "output/png/compare.h"
#include "output/png/png_encoder.h"
#include "render/face_images.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

constexpr const char* kUpdateHint = "if that is intended, run again with --update";

bool same_size(const assets::Bitmap& a, const assets::Bitmap& b) {
  return a.width == b.width && a.height == b.height;
}

// Compares each face with the PNG of its name, or with --update replaces those that fail.
class GoldenTarget : public Target {
 public:
  GoldenTarget(const Plan& plan, Context& context)
      : plan_(plan), check_(std::get<GoldenCheck>(plan.output)), context_(context), faces_(plan.look) {}

  void begin(const ir::Project& project) override {
    folder_ = folder_for(project, plan_.path, "", plan_, context_);
    std::error_code error;
    if (check_.update) {
      folder_->change_all_or_nothing();
      succeeded(folder_->open(plan_.selection.shard_name()), context_.reporter);
    } else if (!std::filesystem::is_directory(plan_.path, error)) {
      context_.reporter.report(fatal(code::kCannotRead,
                                     fmt::format("there is no folder of goldens `{}`", plan_.path.native()),
                                     "make it with --update"));
    }
    report_.title = title_of(project);
    report_.updated = check_.update;
    if (check_.report.empty()) return;
    report_folder_ = folder_for(project, check_.report, "report", plan_, context_);
    succeeded(report_folder_->open(plan_.selection.shard_name()), context_.reporter);
  }

  Result<bool, Diagnostic> admit(const CardJob& job) override {
    for (const FaceJob* face : job.faces()) names_.insert(faces_.file_name(*face));
    // A placeholder must not replace a good golden.
    return job.card.errors.empty() || !check_.update;
  }

  void notice(const Diagnostic& diagnostic) override {
    if (diagnostic.code != code::kGoldenChanged && diagnostic.code != code::kGoldenNew)
      report_.diagnostics.push_back(diagnostic);
  }

  Result<std::any> paint(const CardJob& job, const FaceJob& /*face*/, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    Result<assets::Bitmap> bitmap =
        faces_.paint_as_encoded(std::move(scene), job.card.effective_stock(), decode_errors);
    if (!bitmap) return bitmap.error();
    return std::any(std::make_shared<const assets::Bitmap>(std::move(*bitmap)));
  }

  void finish_face(CardJob& job, FaceJob& face) override {
    const std::string name = faces_.file_name(face);
    const auto* bitmap = painted_as<std::shared_ptr<const assets::Bitmap>>(face);
    // Nor must a face that lacks a picture or some of its text replace a golden.
    const bool is_kept = check_.update &&
                         (bitmap == nullptr || face.facts.has_errors || job.has_source_error) &&
                         context_.files.exists(folder_->path() / name);
    if (is_kept) keeps_a_golden_ = true;
    face.painted = bitmap != nullptr && !is_kept ? check(job, name, **bitmap, job.diagnostics) : std::any();
  }

  void write(const CardJob& job) override {
    for (const FaceJob* face : job.faces()) {
      if (const auto* checked = painted_as<pages::CheckedFace>(*face)) report_.faces.push_back(*checked);
    }
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    // Goldens are what cards should look like, so only a run of all of them, with no error, shows that one is
    // stale.
    const auto stays = [is_whole = completion == Completion::whole && !keeps_a_golden_](auto&&...) {
      return !is_whole;
    };
    Reporter& reporter = context_.reporter;
    if (report_folder_ && !succeeded(report_folder_->check_way({"index.html", "junit.xml"}), reporter))
      return {};
    if (check_.update && !succeeded(folder_->commit(stays), reporter)) return {};
    const std::size_t same =
        std::ranges::count(report_.faces, pages::Verdict::same, &pages::CheckedFace::verdict);
    if (completion == Completion::whole && !keeps_a_golden_) report_goldens_without_a_face();
    if (report_folder_) write_report();
    return fmt::format("{} checked, {} {}", counted(names_.size(), "face"), names_.size() - same,
                       !check_.update                  ? "different"
                       : folder_->changed_one_by_one() ? "updated one by one"
                                                       : "updated");
  }

 private:
  png::Forgive forgiven() const { return check_.exact ? png::Forgive::nothing : png::Forgive::noise; }

  // The failure says how the face differs from its golden.
  Status compare(const Result<assets::Bitmap>& golden, const assets::Bitmap& actual) const {
    if (!golden) return Failure{"its golden cannot be read: " + golden.error().message};
    if (!same_size(*golden, actual)) {
      return Failure{fmt::format("it is {} by {} pixels, but its golden is {} by {}", actual.width,
                                 actual.height, golden->width, golden->height)};
    }
    const png::Difference found = png::compare(*golden, actual, forgiven());
    if (found.percent <= check_.tolerance) return Done{};
    return Failure{fmt::format("it differs from its golden in {} ({:.3g}%), between ({}, {}) and ({}, {})",
                               counted(found.pixels, "pixel"), found.percent, found.area.x, found.area.y,
                               found.area.right(), found.area.bottom())};
  }

  pages::CheckedFace check(const CardJob& job, const std::string& name, const assets::Bitmap& actual,
                           Diagnostics& diagnostics) {
    const Path path = folder_->path() / name;
    Result<std::string> stored = context_.files.exists(path) ? read_file(path) : Failure{};
    const Bytes png = stored ? Bytes(std::move(*stored)) : Bytes();
    const Result<assets::Bitmap> golden = stored ? png::decode_golden(png) : Failure{};
    const Status same = stored ? compare(golden, actual) : Failure{"it is new, with no golden"};
    pages::CheckedFace checked{name, job.card.deck->name};
    if (same) {
      folder_->keep(name, png.view());
      return checked;
    }
    checked.verdict = stored ? pages::Verdict::changed : pages::Verdict::added;
    checked.detail = fmt::format("{}: {}", job.describe(), same.error().message);
    if (report_folder_) {
      checked.after = show(name, "after", png::encode_png(actual, plan_.look.dpi), diagnostics);
      if (golden && may_publish(path)) checked.before = show(name, "before", png.view(), diagnostics);
      if (golden && may_publish(path) && same_size(*golden, actual))
        checked.difference =
            show(name, "diff",
                 png::encode_png(png::difference_picture(*golden, actual, forgiven()), plan_.look.dpi),
                 diagnostics);
    }
    if (!check_.update) {
      diagnostics.add({.code = stored ? code::kGoldenChanged : code::kGoldenNew,
                       .message = checked.detail,
                       .place = {path.string()},
                       .hint = kUpdateHint,
                       .row = job.card.row});
    } else {
      succeeded(
          folder_->write(name, *png::encode_image(actual, faces_.dpi_of(job.size()), plan_.look.encoding)),
          diagnostics);
    }
    return checked;
  }

  // A golden may be a link to any file, which must not end up in a report.
  bool may_publish(const Path& golden) const {
    const Path real = real_path(golden);
    return is_inside(real, real_path(folder_->path())) || context_.files.allows(real);
  }

  // Puts a picture of the golden `name` beside the report, and returns its file.
  std::string show(const std::string& name, std::string_view role, std::string_view png,
                   Diagnostics& diagnostics) {
    std::string file = fmt::format("{}.{}.png", folder::safe_file_stem(Path(name).stem().native()), role);
    succeeded(report_folder_->write(file, png), diagnostics);
    return file;
  }

  void report_goldens_without_a_face() {
    const std::set<std::string> of_others = folder_->files_of(folder::Standing::other);
    Diagnostics diagnostics;
    for (const std::string& name : context_.files.list(folder_->path())) {
      if (!(name.ends_with("-front.png") || name.ends_with("-back.png")) || names_.contains(name) ||
          of_others.contains(name) || !context_.files.exists(folder_->path() / name))
        continue;
      const Path path = folder_->path() / name;
      pages::CheckedFace checked{name, "", pages::Verdict::missing,
                                 "the card of this golden is missing from the deck"};
      diagnostics.add({.code = code::kGoldenMissing,
                       .message = checked.detail,
                       .place = {path.string()},
                       .hint = check_.update
                                   ? "--update did not write it, so it will not delete it; do that yourself"
                                   : kUpdateHint});
      Result<std::string> stored = report_folder_ && may_publish(path) ? read_file(path) : Failure{};
      if (const Bytes png(stored ? std::move(*stored) : ""); stored && png::decode_golden(png))
        checked.before = show(name, "before", png.view(), diagnostics);
      report_.faces.push_back(std::move(checked));
    }
    context_.reporter.report(diagnostics);
  }

  void write_report() {
    Reporter& reporter = context_.reporter;
    if (succeeded(report_folder_->write("index.html", pages::report_html(report_)), reporter) &&
        succeeded(report_folder_->write("junit.xml", pages::report_junit(report_)), reporter))
      commit(*report_folder_, reporter);
  }

  const Plan& plan_;
  const GoldenCheck& check_;
  Context& context_;
  FaceImages faces_;
  std::unique_ptr<folder::Folder> folder_;
  std::set<std::string> names_;
  std::atomic<bool> keeps_a_golden_ = false;
  std::unique_ptr<folder::Folder> report_folder_;
  pages::CheckReport report_;
};

}  // namespace

TargetOrUsage golden_target(const Plan& plan, Context& context) {
  return {std::make_unique<GoldenTarget>(plan, context)};
}

}  // namespace cardlathe::render
