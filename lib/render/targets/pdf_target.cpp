#include "base/strings.h"
#include "drawing/assets/glyph_run.h"
#include "drawing/scene/transform.h"
#include "output/folder/single_file.h"
#include "output/pdf/pdf_document.h"
#include "output/pdf/pdf_prepare.h"
#include "output/print/bleed.h"
#include "output/print/imposition.h"
#include "output/print/inks.h"
#include "render/caption.h"
#include "render/face_images.h"
#include "render/print_setup.h"
#include "render/target.h"

namespace cardlathe::render {
namespace {

constexpr std::size_t kFaceCacheBytes = 4 << 20;
// With the forms that it keeps alive.
constexpr std::size_t kTypicalFaceBytes = 32 << 10;

// Print sheets. A card with errors is left out.
class PdfTarget : public Target {
 public:
  PdfTarget(const RenderOptions& options, const PrintSetup& setup, std::optional<print::InkProfile> inks,
            Context& context)
      : options_(options),
        print_(setup.print),
        inks_(std::move(inks)),
        context_(context),
        pictures_(options),
        info_{.date = setup.date},
        file_(folder::followed(options.output), context.files),
        document_(options.threads(), inks_ ? &inks_->intent() : nullptr,
                  std::bind_front(&folder::SingleFile::append, &file_)),
        imposer_(print_, [this](pdf::Page page) { add(std::move(page)); }) {}

  void begin(const ir::Project& project) override {
    info_.title = project.title;
    label_title_ = abbreviate(title_of(project), 30);
  }
  bool accept(const CardJob& job) override { return job.card.errors.empty(); }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    pdf::PrintFace front = prepare(job, job.front, diagnostics);
    pdf::PrintFace back =
        job.back && print_.backs != print::Backs::none ? prepare(job, *job.back, diagnostics) : nullptr;
    return [this, &job, front = std::move(front), back = std::move(back)] {
      const Status placed = imposer_.add(front, back);
      if (!document_.status()) return close(document_.status());
      if (placed || std::exchange(too_large_, job.card.deck) == job.card.deck) return;
      context_.reporter.report({.code = code::kPaperTooSmall,
                                .message = fmt::format("{}: {}", job.describe(), placed.error().message),
                                .row = job.card.row});
    };
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    imposer_.finish();
    if (document_.empty()) {
      context_.reporter.report(
          {.code = code::kNoCards,
           .message = fmt::format("no {} can be printed, so `{}` is not written",
                                  print_.backs == print::Backs::only ? "back" : "card", options_.output)});
      return {};
    }
    warn_of_what_was_not_done();
    close(document_.finish(info_));
    return file_.path();
  }

 private:
  void close(const Status& produced) { succeeded(file_.finish(produced), context_.reporter); }

  pdf::PrintFace prepare(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
    const auto make = [&] {
      return document_.paint(inks_ ? in_inks(job, face, diagnostics) : in_vectors(job, face, diagnostics),
                             print_.bleed);
    };
    // The first use is the one that reports, so it must not come from the cache.
    return face.first_use ? std::make_shared<const pdf::PaintedFace>(make())
                          : repeated_faces_.get(face.hash, make);
  }

  scene::Face in_vectors(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
    const ir::Stock& stock = job.card.effective_stock();
    scene::Face prepared;
    draw_face(job, face, options_, diagnostics, [&](scene::Face& scene, assets::DecodeErrors& decode_errors) {
      pdf::prepare_for_pdf(scene,
                           {options_.dpi, std::min(stock.bleed_mm, print_.bleed), options_.outline_text},
                           document_.images(), decode_errors);
      prepared = std::move(scene);
    });
    print::mirror_edges(prepared, stock.bleed_mm, print_.bleed);
    if (options_.guides)
      std::ranges::move(guides_for(prepared.size, stock, options_), std::back_inserter(prepared.items));
    return prepared;
  }

  // One flat picture.
  scene::Face in_inks(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
    Result<assets::Bitmap> bitmap = Failure{};
    draw_face(job, face, options_, diagnostics, [&](scene::Face& scene, assets::DecodeErrors& decode_errors) {
      bitmap = inks_->separate(std::move(scene), [&](scene::Face plate) {
        return pictures_.paint(std::move(plate), job.card.effective_stock(), decode_errors);
      });
    });
    scene::Face prepared{job.size()};
    if (!bitmap) {
      if (face.first_use) diagnostics.add(cannot_paint(job, face, bitmap.error()));
      return prepared;
    }
    if (face.first_use && options_.ink_limit) warn_of_ink(job, face, *bitmap, diagnostics);
    const Box whole = Box::of(prepared.size).grown(print_.bleed);
    prepared.items.emplace_back(document_.images().add_inks(face.hash.hex(), std::move(*bitmap), whole));
    return prepared;
  }

  void warn_of_ink(const CardJob& job, const FaceJob& face, const assets::Bitmap& inks,
                   Diagnostics& diagnostics) const {
    const print::InkCoverage coverage = print::measure_ink(inks, *options_.ink_limit);
    if (coverage.area_over_limit == 0) return;
    diagnostics.add(
        about_face(job, face,
                   {code::kTooMuchInk, Severity::warning,
                    fmt::format("its inks add up to {:.0f}%, and {:.3g}% of it is over the limit of {:g}%",
                                coverage.most, coverage.area_over_limit, *options_.ink_limit),
                    "lighten its darkest colours, or use a profile that was made for this limit"}));
  }

  void add(pdf::Page page) {
    unlabelled_ = unlabelled_ || (options_.labels && !page.label);
    if (options_.labels && page.label) {
      page.marks.push_back(letter(
          {.text = fmt::format("{}, sheet {}{}", label_title_, page.sheet, page.is_back ? ", back" : ""),
           .size = pdf::kLabelSize,
           .place = page.label->to_page,
           .width = page.label->width}));
      if (options_.outline_text) assets::outline_text(page.marks);
    }
    document_.add(std::move(page));
  }

  void warn_of_what_was_not_done() {
    const auto warn = [&](const char* code, std::string message, std::string hint) {
      context_.reporter.report({.code = code,
                                .severity = Severity::warning,
                                .message = std::move(message),
                                .hint = std::move(hint)});
    };
    if (unlabelled_) warn(code::kNoRoomForLabels, "some pages have no room for a label", "widen --margin");
    if (options_.ink_limit && !inks_) {
      warn(code::kNotForPress, "the PDF is in RGB, so it is not PDF/X and its ink is not measured",
           "add `--cmyk PROFILE.icc` with the shop's profile, or upload pictures from `-o DIR/`");
    }
    if (inks_ && !print_.paper && !inks_->intent().suits_pdf_x) {
      warn(code::kNotForPress, "the PDF is in CMYK, but is not labelled PDF/X-1a",
           "that needs a printer's profile of ICC version 2");
    }
  }

  const RenderOptions& options_;
  print::PrintOptions print_;
  std::optional<print::InkProfile> inks_;
  Context& context_;
  FaceImages pictures_;
  pdf::PdfInfo info_;
  std::string label_title_;
  bool unlabelled_ = false;
  folder::SingleFile file_;
  pdf::PdfDocument document_;
  print::Imposer imposer_;
  Cache<pdf::PaintedFace> repeated_faces_{kFaceCacheBytes,
                                          [](const pdf::PaintedFace&) { return kTypicalFaceBytes; }};
  ir::DeckRef too_large_;  // The last deck that was reported so.
};

}  // namespace

TargetOrUsage make_pdf_target(const RenderOptions& options, Context& context) {
  const Result<PrintSetup, Diagnostic> setup = print_setup(options);
  if (!setup) return setup.error();
  if (options.cmyk.empty()) return {std::make_unique<PdfTarget>(options, *setup, std::nullopt, context)};
  Result<std::string> bytes = context.files.read(options.cmyk);
  Result<print::InkProfile> inks = bytes ? print::InkProfile::open(std::move(*bytes)) : bytes.error();
  if (!inks)
    return fatal(code::kCannotRead,
                 fmt::format("--cmyk: cannot use `{}`: {}", options.cmyk, inks.error().message));
  return {std::make_unique<PdfTarget>(options, *setup, std::move(*inks), context)};
}

}  // namespace cardlathe::render
