#include "base/strings.h"
#include "drawing/paint/composite.h"
#include "drawing/paint/raster.h"
#include "render/targets/cut_files.h"
#include "render/targets/target.h"

namespace cardlathe::render {
namespace {

using Picture = std::shared_ptr<const assets::Bitmap>;

// Sheets for a Cricut's Print Then Cut: clear PNGs, in which its program cuts around each piece. It prints
// one side only, so backs are pieces of their own.
class CricutTarget : public Target {
 public:
  CricutTarget(const Plan& plan, Context& context)
      : plan_(plan),
        context_(context),
        options_{.paper = print::kCricutArea, .margin = 0, .gap = std::get<CricutSheets>(plan.output).gap},
        cut_files_(std::get<CricutSheets>(plan.output).cut_file, context, plan.force) {}

  void begin(const ir::Project& project) override {
    folder_ = folder_for(project, plan_.path, "cricut", plan_, context_);
    succeeded(folder_->open(), context_.reporter);
  }
  bool holds_earlier_cards() const override {
    return context_.files.exists(plan_.path / folder::kRecordName);
  }

  Work work_for(CardJob& /*job*/, FaceJob& /*face*/) override { return Work::paint; }
  Result<std::any> paint(const CardJob& /*job*/, const FaceJob& /*face*/, scene::Face scene,
                         assets::DecodeErrors& decode_errors) override {
    // Whatever is clear would be cut away.
    scene.white_ground = true;
    Result<assets::Bitmap> bitmap = paint::paint_face(scene, plan_.look.dpi, decode_errors);
    if (!bitmap) return bitmap.error();
    return std::any(std::make_shared<const assets::Bitmap>(std::move(*bitmap)));
  }

  void write(const CardJob& job) override {
    for (const FaceJob* face : job.faces()) {
      if (const auto* picture = painted_as<Picture>(*face))
        place(job, face->is_back(), face->is_back() ? scene::mirrored(*job.cut()) : job.cut(), *picture);
    }
  }

  std::string finish(Completion completion) override {
    if (completion == Completion::broken) return {};
    for (Sheet& sheet : sheets_) print(sheet);
    Reporter& reporter = context_.reporter;
    if (reporter.exit_status() == kExitUsage || !succeeded(cut_files_.prepare(), reporter) ||
        !commit(*folder_, reporter) || !succeeded(cut_files_.commit(), reporter))
      return {};
    return fmt::format("{} in {}{}", counted(printed_, "sheet"), plan_.path.native(), cut_files_.summary());
  }

 private:
  struct Sheet {
    print::Grid grid;
    print::Packing packing;
    bool is_back;
    std::vector<print::PlacedCut> cuts;
    std::vector<Picture> pictures;
  };

  void place(const CardJob& job, bool is_back, const scene::CutRef& cut, const Picture& picture) {
    const print::Packing packing = print::packing_of(*cut);
    auto sheet = std::ranges::find_if(sheets_, [&](const Sheet& open) {
      return open.grid.card == cut->size && open.packing == packing && open.is_back == is_back;
    });
    if (sheet == sheets_.end()) {
      const Result<print::Grid> grid = print::plan_grid(cut->size, options_, packing);
      if (!grid) return report_too_large(job);
      sheet = sheets_.insert(sheet, {*grid, packing, is_back});
    }
    sheet->cuts.push_back({cut, sheet->grid.corners[sheet->cuts.size()]});
    sheet->pictures.push_back(picture);
    if (std::ssize(sheet->cuts) == sheet->grid.capacity()) print(*sheet);
  }

  void report_too_large(const CardJob& job) {
    if (std::exchange(too_large_, job.card.deck) == job.card.deck) return;
    context_.reporter.report(about_card(
        job, code::kPaperTooSmall,
        fmt::format(
            "a card of {:g} by {:g} mm does not fit the {:g} by {:g} mm that a Cricut prints and cuts",
            job.size().width, job.size().height, print::kCricutArea.width, print::kCricutArea.height)));
  }

  // Cricut's program trims a picture to its pieces and does not keep its size, so the name says how wide
  // they are.
  void print(Sheet& sheet) {
    if (sheet.cuts.empty()) return;
    Box all;
    for (const print::PlacedCut& piece : sheet.cuts)
      all = all.united(piece.cut->edge.bounds().moved(piece.corner));
    assets::Bitmap bitmap = paint::clear_bitmap(paint::pixel_size(all.size(), plan_.look.dpi));
    for (std::size_t i = 0; i < sheet.cuts.size(); ++i) {
      sheet.cuts[i].corner = sheet.cuts[i].corner - Point{all.x, all.y};
      const Point at = sheet.cuts[i].corner * (plan_.look.dpi / kMmPerInch);
      paint::draw_over(bitmap, *sheet.pictures[i], {std::round(at.x), std::round(at.y)});
    }
    const std::string name = fmt::format("sheet{}-{}-{:.1f}mm-wide.png", ++printed_,
                                         sheet.is_back ? "backs" : "fronts", all.width);
    const Result<std::string> bytes = png::encode_image(bitmap, plan_.look.dpi, plan_.look.encoding);
    succeeded(bytes ? folder_->write(name, *bytes) : cannot_write(plan_.path / name, bytes.error()),
              context_.reporter);
    cut_files_.add({all.size(), std::exchange(sheet.cuts, {})});
    sheet.pictures.clear();
  }

  const Plan& plan_;
  Context& context_;
  print::PrintOptions options_;
  CutFiles cut_files_;
  std::unique_ptr<folder::Folder> folder_;
  std::vector<Sheet> sheets_;
  std::size_t printed_ = 0;
  ir::DeckRef too_large_;  // The last deck that was reported so.
};

}  // namespace

TargetOrUsage cricut_target(const Plan& plan, Context& context) {
  return {std::make_unique<CricutTarget>(plan, context)};
}

}  // namespace cardlathe::render
