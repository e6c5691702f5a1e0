#include <set>

#include "base/strings.h"
#include "driver/render/png_faces.h"
#include "driver/render/target.h"
#include "output/compare.h"
#include "output/folder.h"
#include "output/png_encoder.h"

namespace cardlathe::driver {
namespace {

constexpr const char* kUpdateHint = "if that is intended, run again with --update";

// Compares each face with the PNG of its name, or with --update replaces those that fail.
class GoldenTarget : public Target {
 public:
  GoldenTarget(const RenderOptions& options, Context& context)
      : options_(options), context_(context), faces_(options.dpi) {}

  void begin(const ir::Project& project) override {
    folder_.emplace(options_.check, project.source, context_.files);
    std::error_code error;
    if (options_.update) {
      succeeded(folder_->open(), context_.reporter);
    } else if (!std::filesystem::is_directory(options_.check, error)) {
      context_.reporter.report(fatal(code::kCannotRead,
                                     fmt::format("there is no folder of goldens `{}`", options_.check),
                                     "make it with --update"));
    }
  }

  bool accept(const CardJob& job) override {
    for (const FaceJob* face : job.faces()) names_.insert(face->name + ".png");
    return true;
  }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    for (const FaceJob* face : job.faces()) {
      const std::optional<assets::Bitmap> bitmap =
          face->first_use ? faces_.paint(job, *face, diagnostics) : std::nullopt;
      if (bitmap) check(job, face->name + ".png", *bitmap, diagnostics);
    }
    return nullptr;
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    if (options_.update && !succeeded(folder_->commit(completion == Completion::whole), context_.reporter))
      return {};
    if (completion == Completion::whole) report_goldens_without_a_face();
    return fmt::format("{} checked, {} {}", counted(names_.size(), "face"), failed_.load(),
                       options_.update ? "updated" : "different");
  }

 private:
  // How the face differs from the golden, if it does.
  std::optional<std::string> difference(const Bytes& png, const assets::Bitmap& actual) const {
    const Result<assets::Bitmap> golden = output::decode_golden(png);
    if (!golden) return "its golden cannot be read: " + golden.error().message;
    if (golden->width != actual.width || golden->height != actual.height) {
      return fmt::format("it is {} by {} pixels, but its golden is {} by {}", actual.width, actual.height,
                         golden->width, golden->height);
    }
    const output::Difference found = output::compare(*golden, actual);
    if (found.percent <= options_.tolerance.value_or(0)) return std::nullopt;
    return fmt::format("it differs from its golden in {} ({:.3g}%), between ({}, {}) and ({}, {})",
                       counted(found.pixels, "pixel"), found.percent, found.area.x, found.area.y,
                       found.area.right(), found.area.bottom());
  }

  void check(const CardJob& job, const std::string& name, const assets::Bitmap& actual,
             Diagnostics& diagnostics) {
    const Path path = folder_->path() / name;
    Result<std::string> stored = context_.files.exists(path) ? read_file(path) : Failure{};
    const Bytes png = stored ? Bytes(std::move(*stored)) : Bytes();
    const std::optional<std::string> problem = stored ? difference(png, actual) : "it is new, with no golden";
    if (!problem) return folder_->keep(name, png.view());
    ++failed_;
    if (!options_.update) {
      diagnostics.add({.code = stored ? code::kGoldenChanged : code::kGoldenNew,
                       .message = fmt::format("{}: {}", job.describe(), *problem),
                       .place = {path.string()},
                       .hint = kUpdateHint,
                       .row = job.card.row});
    } else if (auto failure = folder_->write(name, output::encode_png(actual, options_.dpi))) {
      diagnostics.add(std::move(*failure));
    }
  }

  void report_goldens_without_a_face() {
    const std::set<std::string> of_others = folder_->files_of_other_owners();
    for (const std::string& name : context_.files.list(folder_->path())) {
      if (!(name.ends_with("-front.png") || name.ends_with("-back.png")) || names_.contains(name) ||
          of_others.contains(name))
        continue;
      context_.reporter.report(
          {.code = code::kGoldenMissing,
           .message = "the card of this golden is missing from the deck",
           .place = {(folder_->path() / name).string()},
           .hint = options_.update ? "--update did not write it, so it will not delete it; do that yourself"
                                   : kUpdateHint});
    }
  }

  const RenderOptions& options_;
  Context& context_;
  PngFaces faces_;
  std::optional<output::Folder> folder_;
  std::set<std::string> names_;
  std::atomic<std::size_t> failed_ = 0;
};

}  // namespace

std::unique_ptr<Target> make_golden_target(const RenderOptions& options, Context& context) {
  return std::make_unique<GoldenTarget>(options, context);
}

}  // namespace cardlathe::driver
