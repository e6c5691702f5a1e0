#include "render/calibration.h"

#include <numbers>

#include "base/strings.h"
#include "output/folder/single_file.h"
#include "output/pdf/pdf_document.h"
#include "render/caption.h"

namespace cardlathe::render {
namespace {

// The outer scales are this far from the middle one, so that a millimetre between their readings is half a
// degree.
constexpr double kSkewArm = 180 / std::numbers::pi;
constexpr int kScaleReach = 6;
constexpr double kScaleDistance = 8;
constexpr double kCrossArm = 13;
constexpr int kRulerLength = 100;
constexpr double kLeastSide = 148;

class CalibrationPage {
 public:
  CalibrationPage(Size paper, const Matrix& correction)
      : page_{paper}, from_center_(correction * Matrix::translate(paper.width / 2, paper.height / 2)) {}

  void line(Point from, Point to) { lines_.move_to(from).line_to(to); }
  void cross(Point center) { print::add_cross(lines_, center, kCrossArm); }
  void words(std::string text, Point at, double size) {
    page_.marks.push_back(
        draw_caption({std::move(text), size, from_center_ * Matrix::translate(at.x, at.y), true}));
  }

  void paragraph(std::initializer_list<const char*> lines, double y) {
    for (const char* text : lines) words(text, {0, std::exchange(y, y + 5)}, 3.2);
  }

  // One scale above the point for across, and one to its right for down, in steps of half a millimetre.
  void scales(Point center) {
    for (int step = -2 * kScaleReach; step <= 2 * kScaleReach; ++step) {
      const double along = step / 2.0;
      const double out = kScaleDistance + (step == 0 ? 4 : step % 2 == 0 ? 2.6 : 1.5);
      line(center + Point{along, -kScaleDistance}, center + Point{along, -out});
      line(center + Point{kScaleDistance, along}, center + Point{out, along});
      if (step % 4 != 0) continue;
      const std::string reading = step == 0 ? "0" : fmt::format("{:+}", step / 2);
      words(reading, center + Point{along, -kScaleDistance - 4.6}, 1.5);
      words(reading, center + Point{kScaleDistance + 5.6, along + 0.5}, 1.5);
    }
  }

  void ruler(double y) {
    line({-kRulerLength / 2.0, y}, {kRulerLength / 2.0, y});
    for (int mm = 0; mm <= kRulerLength; ++mm) {
      const double x = mm - kRulerLength / 2.0;
      line({x, y}, {x, y + (mm % 10 == 0 ? 4 : mm % 5 == 0 ? 3 : 2)});
      if (mm % 10 == 0) words(std::to_string(mm), {x, y + 7}, 2.5);
    }
  }

  pdf::Page finish() {
    page_.marks.push_back(print::hairlines(lines_.transformed(from_center_)));
    return std::move(page_);
  }

 private:
  pdf::Page page_;
  Matrix from_center_;
  Outline lines_;
};

// The crosses lie evenly about the centre, so they meet the scales whichever way the sheet is flipped.
pdf::Page front_page(Size paper) {
  CalibrationPage page(paper, {});
  page.words("Printer calibration: front", {0, -55}, 6);
  page.paragraph({"Print both pages on one sheet, at 100% or actual size,",
                  "from the tray and with the duplex setting that you will use for cards."},
                 -44);
  for (const double x : {-kSkewArm, 0.0, kSkewArm}) page.cross({x, 0});
  page.ruler(52);
  page.paragraph({"If this ruler is not 100 mm long, turn off \"fit to page\"."}, 66);
  return page.finish();
}

pdf::Page back_page(Size paper, const print::PrintOptions& print) {
  CalibrationPage page(paper, print.back_correction(paper));
  page.words("Printer calibration: back", {0, -32}, 6);
  for (const auto& [x, name] : {std::pair{-kSkewArm, "L"}, {0.0, "X, Y"}, {kSkewArm, "R"}}) {
    page.scales({x, 0});
    page.words(name, {x, 18}, 3.2);
  }
  page.paragraph(
      {"Hold the sheet to the light with this side towards you, and read where each cross cuts its scales.",
       "In the middle, the upper scale gives X and the one beside it Y: pass --back-offset X,Y",
       "The upright scales at the left and right give L and R: pass --back-skew (R - L) / 2"},
      28);
  if (print.back_offset != Point{} || print.back_skew != 0) {
    page.words(
        fmt::format(
            "Add what you read to the --back-offset {:g},{:g} --back-skew {:g} that this page was made with.",
            print.back_offset.x, print.back_offset.y, print.back_skew),
        {0, 45}, 3.2);
  }
  return page.finish();
}

}  // namespace

Checked write_calibration(const PrintSheets& sheets, const Path& path, const Files& files, bool force) {
  const Size paper = print::oriented(sheets.print.paper.value_or(Size{}), sheets.print.orientation);
  if (std::min(paper.width, paper.height) < kLeastSide)
    return fatal(code::kUsage,
                 fmt::format("the calibration page needs paper of {} mm a side or more", kLeastSide));
  folder::SingleFile file(folder::followed(path), files, force);
  pdf::PdfDocument document(1, nullptr, std::bind_front(&folder::SingleFile::append, &file));
  document.add(front_page(paper));
  document.add(back_page(paper, sheets.print));
  return file.finish(document.finish({"Printer calibration", sheets.date}));
}

}  // namespace cardlathe::render
