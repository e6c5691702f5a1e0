#include <charconv>
#include <cstdlib>

#include "base/cache.h"
#include "base/strings.h"
#include "driver/render/target.h"
#include "output/imposition.h"
#include "output/pdf_document.h"
#include "output/pdf_face.h"

namespace cardlathe::driver {
namespace {

constexpr std::int64_t kDefaultDate = 946'684'800;  // The start of 2000.
constexpr std::int64_t kLastDate = 253'402'300'799;
constexpr std::size_t kFaceCacheBytes = 4 << 20;
constexpr std::size_t kTypicalFaceBytes = 32 << 10;

Result<std::int64_t, Diagnostic> document_date() {
  const char* variable = std::getenv("SOURCE_DATE_EPOCH");
  const std::string_view text = variable != nullptr ? variable : "";
  if (text.empty()) return kDefaultDate;
  std::int64_t seconds = -1;
  if (std::from_chars(text.begin(), text.end(), seconds).ptr == text.end() && seconds >= 0 &&
      seconds <= kLastDate)
    return seconds;
  return fatal(code::kUsage,
               fmt::format("SOURCE_DATE_EPOCH is `{}`, which is not a number of seconds since 1970",
                           abbreviate(text)));
}

// Print sheets. A card with errors is left out.
class PdfTarget : public Target {
 public:
  PdfTarget(const RenderOptions& options, const output::PrintOptions& print, std::int64_t date,
            Context& context)
      : options_(options),
        context_(context),
        info_{.date = date},
        document_(options.threads()),
        imposer_(print, [this](output::Page page) { document_.add(std::move(page)); }) {}

  void begin(const ir::Project& project) override { info_.title = project.title; }
  bool accept(const CardJob& job) override { return job.card.errors.empty(); }

  OrderedJobs::Finish draw(const CardJob& job, Diagnostics& diagnostics) override {
    output::PrintFace front = prepare(job, job.front, diagnostics);
    output::PrintFace back = job.back ? prepare(job, *job.back, diagnostics) : nullptr;
    return [this, &job, front = std::move(front), back = std::move(back)] {
      const Status placed = imposer_.add(front, back);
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
           .message = fmt::format("no card can be printed, so `{}` is not written", options_.output)});
      return {};
    }
    write_single_file(options_.output, context_,
                      [this](const ByteSink& out) { return document_.write(info_, out); });
    return options_.output;
  }

 private:
  output::PrintFace prepare(const CardJob& job, const FaceJob& face, Diagnostics& diagnostics) {
    const auto make = [&] {
      scene::Face prepared;
      draw_face(job, face, diagnostics, [&](scene::Face& scene, assets::Damage& damage) {
        output::prepare_for_pdf(scene, options_.dpi, document_.images(), damage);
        prepared = std::move(scene);
      });
      return prepared;
    };
    // The first use is the one that reports, so it must not come from the cache.
    return face.first_use ? std::make_shared<const scene::Face>(make())
                          : repeated_faces_.get(face.hash, make);
  }

  const RenderOptions& options_;
  Context& context_;
  output::PdfInfo info_;
  output::PdfDocument document_;
  output::Imposer imposer_;
  Cache<scene::Face> repeated_faces_{kFaceCacheBytes, [](const scene::Face&) { return kTypicalFaceBytes; }};
  ir::DeckRef too_large_;  // The last deck that was reported so.
};

}  // namespace

TargetOrUsage make_pdf_target(const RenderOptions& options, Context& context) {
  const Result<std::optional<Size>> paper = output::parse_paper(options.paper.empty() ? "a4" : options.paper);
  if (!paper) return fatal(code::kUsage, fmt::format("--paper {}: {}", options.paper, paper.error().message));
  const Result<std::int64_t, Diagnostic> date = document_date();
  if (!date) return date.error();
  return {std::make_unique<PdfTarget>(options, output::PrintOptions{*paper}, *date, context)};
}

}  // namespace cardlathe::driver
