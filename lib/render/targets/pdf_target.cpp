#include <atomic>

#include "base/strings.h"
#include "drawing/assets/glyph_run.h"
#include "drawing/scene/transform.h"
#include "output/folder/single_file.h"
#include "output/pdf/pdf_document.h"
#include "output/pdf/pdf_prepare.h"
#include "output/print/bleed.h"
#include "output/print/imposition.h"
#include "render/caption.h"
#include "render/face_images.h"
#include "render/targets/cut_files.h"
#include "render/targets/pdf_memory.h"
#include "render/targets/plate_maker.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

constexpr std::size_t kFaceCacheBytes = 4 << 20;
// With the forms that it keeps alive.
constexpr std::size_t kTypicalFaceBytes = 32 << 10;

// Print sheets.
class PdfTarget : public Target {
 public:
  PdfTarget(const Plan& plan, std::optional<print::InkProfile> inks, std::shared_ptr<PdfMemory> memory,
            Context& context)
      : plan_(plan),
        sheets_(std::get<PrintSheets>(plan.output)),
        print_(sheets_.print),
        inks_(std::move(inks)),
        memory_(std::move(memory)),
        context_(context),
        plate_maker_(plan.look, sheets_.ink_limit),
        info_{.date = sheets_.date},
        file_(folder::followed(plan.path), context.files, plan.force),
        document_(plan.threads, inks_ ? &inks_->intent() : nullptr,
                  std::bind_front(&folder::SingleFile::append, &file_), !print_.paper,
                  memory_ ? memory_->library() : nullptr),
        cut_files_(sheets_.cut_file, context, plan.force),
        imposer_(
            print_, [this](pdf::Page page) { add(std::move(page)); },
            [this](print::CutSheet sheet) { other_cut_file_ = cut_files_.add(std::move(sheet)); }) {}

  void begin(const ir::Project& project) override {
    info_.title = project.title;
    label_title_ = abbreviate(title_of(project), 30);
  }

  Work work_for(CardJob& job, FaceJob& face) override {
    if (&face != &job.front && print_.backs == print::Backs::none) return Work::none;
    if (const auto earlier = memory_ ? memory_->find(face.hash) : nullptr) {
      face.painted = earlier->painted;
      // Messages are not kept, since their places may move.
      return face.first_use && earlier->facts.has_problems ? Work::lay_out : Work::none;
    }
    // The first use is the one that reports, so it must not come from the cache.
    pdf::PrintFace known = face.first_use ? nullptr : repeated_faces_.find(face.hash);
    if (!known) return Work::paint;
    face.painted = std::move(known);
    return Work::none;
  }

  // Vectors for RGB; for a press, one flat picture in its inks.
  Result<std::any> paint(const CardJob& job, const FaceJob& /*face*/, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    const ir::Stock& stock = job.card.effective_stock();
    if (!inks_) {
      pdf::prepare_for_pdf(
          scene,
          {plan_.look.dpi, std::min(stock.bleed_mm, print_.bleed), sheets_.outline_text, sheets_.max_dpi},
          document_.images(), decode_errors);
      return std::any(std::move(scene));
    }
    return as_painted(plate_maker_.make(std::move(scene), stock, *inks_, decode_errors));
  }

  void finish_face(CardJob& job, FaceJob& face) override {
    const bool is_kept = memory_ && face.first_use;
    pdf::GlyphLog glyphs;
    const auto make = [&] {
      return document_.paint(inks_ ? in_inks(job, face) : in_vectors(job, face), print_.bleed,
                             is_kept ? &glyphs : nullptr);
    };
    const pdf::PrintFace painted = face.first_use ? std::make_shared<const pdf::PaintedFace>(make())
                                                  : repeated_faces_.get(face.hash, make);
    face.painted = painted;
    if (face.first_use) ++painted_;
    if (is_kept) memory_->keep(face.hash, {painted, std::move(glyphs), face.facts});
  }

  void write(const CardJob& job) override {
    const auto* back = job.back ? painted_as<pdf::PrintFace>(*job.back) : nullptr;
    if (std::exchange(deck_name_, job.card.deck->name) != job.card.deck->name) imposer_.start_deck();
    const std::string& name = job.card.title.empty() ? job.card.stem : job.card.title;
    const Status placed =
        imposer_.add({*painted_as<pdf::PrintFace>(job.front), back != nullptr ? *back : nullptr, job.cut(),
                      print_.tile ? abbreviate(name, 30) : ""});
    if (!document_.status()) return close(document_.status());
    if (!placed && std::exchange(too_large_, job.card.deck) != job.card.deck)
      context_.reporter.report(about_card(job, code::kPaperTooSmall, placed.error().message));
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    imposer_.finish();
    if (document_.empty()) {
      context_.reporter.report({.code = code::kNoCards,
                                .message = fmt::format("no {} can be printed, so `{}` is not written",
                                                       print_.backs == print::Backs::only ? "back" : "card",
                                                       plan_.path.native())});
      return {};
    }
    warn_of_what_was_not_done();
    close(document_.finish(info_));
    return file_.path().native() + (memory_ ? fmt::format(", {} painted", painted_.load()) : "") +
           cut_files_.summary();
  }

 private:
  void close(const Status& produced) {
    Checked closed = file_.prepare(produced);
    if (closed) closed = cut_files_.prepare();
    if (closed) closed = file_.commit();
    if (closed) closed = cut_files_.commit();
    if (!succeeded(closed, context_.reporter) && memory_) memory_->spoil();
  }

  scene::Face in_vectors(const CardJob& job, FaceJob& face) const {
    const ir::Stock& stock = job.card.effective_stock();
    auto prepared = std::any_cast<scene::Face>(std::move(face.painted));
    print::mirror_edges(prepared, stock.bleed_mm, print_.bleed);
    if (plan_.look.guides)
      std::ranges::move(guides_for(prepared, stock, plan_.look), std::back_inserter(prepared.items));
    return prepared;
  }

  scene::Face in_inks(const CardJob& job, const FaceJob& face) {
    scene::Face prepared{job.size()};
    const auto* plates = painted_as<Plates>(face);
    if (plates == nullptr) return prepared;
    const Box whole = Box::of(prepared.size).grown(print_.bleed);
    prepared.items.emplace_back(
        document_.images().add_inks(face.hash.hex(), plates->pixels, plates->deflated, whole));
    // The picture's white corners would cover the pieces that nest with it.
    if (const scene::CutRef cut = job.cut(); cut->is_shaped()) {
      scene::Group clipped{.children = std::exchange(prepared.items, {}),
                           .clip = (face.is_back() ? scene::mirrored(*cut) : cut)->grown(print_.bleed)};
      prepared.items.emplace_back(std::move(clipped));
    }
    return prepared;
  }

  void add(pdf::Page page) {
    // Cutting a sheet by another's file would ruin it.
    if (!other_cut_file_.empty() && !page.is_back)
      page.note = fmt::format("sheet {}, cut with {}", page.sheet, other_cut_file_);
    unlabelled_ = unlabelled_ || (sheets_.labels && !page.label);
    if ((sheets_.labels || !page.note.empty()) && page.label) {
      const std::string which = page.note.empty() ? fmt::format("sheet {}", page.sheet) : page.note;
      page.marks.push_back(
          draw_caption({.text = fmt::format("{}, {}{}", label_title_, which, page.is_back ? ", back" : ""),
                        .size = pdf::kLabelSize,
                        .place = page.label->to_page,
                        .width = page.label->width}));
      if (sheets_.outline_text) assets::outline_text(page.marks);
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
    if (sheets_.ink_limit && !inks_) {
      warn(code::kNotForPress, "the PDF is in RGB, so it is not PDF/X and its ink is not limited",
           "add `--cmyk PROFILE.icc` with the shop's profile, or upload pictures from `-o DIR/`");
    }
    if (inks_ && !print_.paper && !inks_->intent().suits_pdf_x) {
      warn(code::kNotForPress, "the PDF is in CMYK, but is not labelled PDF/X-1a",
           "that needs a printer's profile of ICC version 2");
    }
  }

  const Plan& plan_;
  const PrintSheets& sheets_;
  const print::PrintOptions& print_;
  std::optional<print::InkProfile> inks_;
  std::shared_ptr<PdfMemory> memory_;  // Or null.
  Context& context_;
  PlateMaker plate_maker_;
  pdf::PdfInfo info_;
  std::string label_title_;
  std::string deck_name_;  // Of the last card.
  bool unlabelled_ = false;
  std::atomic<std::size_t> painted_ = 0;
  folder::SingleFile file_;
  pdf::PdfDocument document_;
  CutFiles cut_files_;
  std::string other_cut_file_;  // Of the last sheet, if it is not the named one.
  print::Imposer imposer_;
  Cache<pdf::PaintedFace> repeated_faces_{kFaceCacheBytes,
                                          [](const pdf::PaintedFace&) { return kTypicalFaceBytes; }};
  ir::DeckRef too_large_;  // The last deck that was reported so.
};

}  // namespace

TargetOrUsage pdf_target(const Plan& plan, Context& context) {
  const Path& profile = std::get<PrintSheets>(plan.output).press_profile;
  Result<std::string> bytes = profile.empty() ? std::string() : context.files.read(profile);
  std::shared_ptr<PdfMemory> memory = bytes ? PdfMemory::begin_run(plan, hash_bytes(*bytes)) : nullptr;
  std::optional<print::InkProfile> inks = memory ? memory->inks() : std::nullopt;
  if (!profile.empty() && !inks) {
    Result<print::InkProfile> opened = bytes ? print::InkProfile::open(std::move(*bytes)) : bytes.error();
    if (!opened)
      return fatal(code::kCannotRead,
                   fmt::format("--cmyk: cannot use `{}`: {}", profile.native(), opened.error().message));
    inks = std::move(*opened);
    if (memory) memory->inks() = inks;
  }
  return {std::make_unique<PdfTarget>(plan, std::move(inks), std::move(memory), context)};
}

}  // namespace cardlathe::render
