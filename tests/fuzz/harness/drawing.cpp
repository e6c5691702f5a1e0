#include "fuzz/harness/drawing.h"

#include <sstream>

#include "cli/cardrender/cardrender.h"
#include "drawing/layout/layout.h"
#include "drawing/paint/raster.h"
#include "fuzz/harness/target.h"
#include "ir/reader.h"
#include "ir/writer.h"
#include "render/manifest.h"
#include "support/support.h"

namespace cardlathe::fuzz {
namespace {

constexpr std::size_t kCardsToDraw = 4;
constexpr double kPixelsAcross = 48;
constexpr double kMaxSideMm = 1e6;
// A whole command takes many times as long as the rest.
constexpr int kOneInSoManyIsPrinted = 8;

void draw_to(Depth depth, const ir::Nodes& nodes, const ir::Stock& stock) {
  // `cardrender` refuses such a stock before it draws.
  const Size mm{stock.width_mm, stock.height_mm};
  if (mm.empty() || Size{stock.x_units, stock.y_units}.empty() || std::max(mm.width, mm.height) > kMaxSideMm)
    return;
  const scene::Face face = layout::lay_out(nodes, stock).face;
  if (depth == Depth::layout) return;
  assets::DecodeErrors decode_errors;
  const double dpi = kPixelsAcross * kMmPerInch / std::max(mm.width, mm.height);
  static_cast<void>(paint::paint_face(face, std::min(dpi, 300.0), decode_errors));
}

void print_pdf(const std::string& ir) {
  const test::Scratch scratch;
  const test::Outcome outcome =
      test::run(cli::cardrender_program(), {"-", "-o", scratch / "a.pdf", "--dpi", "12", "--jobs", "1"}, ir);
  require(!outcome.err.starts_with("error[F001]"), "the command is understood", outcome.err);
  require(outcome.status != 0 || test::read_text(scratch / "a.pdf").starts_with("%PDF"),
          "success leaves a PDF");
}

class DrawingSink : public ir::Sink {
 public:
  explicit DrawingSink(Depth depth) : depth_(depth) {}

  void diagnostic(const Diagnostic& diagnostic) override { print(diagnostic); }
  void project(const ir::Project& given) override {
    ir::Project project = given;
    if (project.folder.empty()) project.folder = real_path(".");  // As the reader takes it.
    manifest_.emplace(project, std::vector<std::string>(), false);
    writer_->project(project);
  }
  void deck(const ir::DeckRef& deck) override { writer_->deck(deck); }
  void card(ir::Card card) override {
    if (closed()) return;
    const ir::Stock& stock = card.effective_stock();
    if (!card.errors.empty()) draw_to(depth_, layout::error_face(card.errors, stock), stock);
    for (const ir::Face& face : {card.front, card.back}) {
      if (face && card.copy == 1) draw_to(depth_, *face, stock);
    }
    manifest_->record(card);
    ++end_.cards;
    end_.error_cards += card.errors.empty() ? 0 : 1;
    writer_->card(std::move(card));
  }
  void end(const ir::End& /*end*/) override {}
  bool closed() const override { return end_.cards == kCardsToDraw; }

  void finish() {
    if (end_.cards == 0) return;
    writer_->end(end_);
    std::ostringstream again;
    Files files;
    ir::read(written_, {"written"}, files, *ir::make_writer(again, false));
    if (again.str() != written_.str())
      require(false, "IR survives a round trip", written_.str() + again.str());
    if (depth_ == Depth::paint && hash_bytes(again.str()).low % kOneInSoManyIsPrinted == 0)
      print_pdf(again.str());
  }

 private:
  Depth depth_;
  std::stringstream written_;
  std::unique_ptr<ir::Sink> writer_ = ir::make_writer(written_, false);
  std::optional<render::Manifest> manifest_;
  ir::End end_;
};

}  // namespace

void draw(const ir::Nodes& nodes, const ir::Stock& stock) { draw_to(Depth::paint, nodes, stock); }

void draw_deck(Depth depth, const std::function<void(ir::Sink&)>& front_end) {
  DrawingSink sink(depth);
  front_end(sink);
  sink.finish();
}

}  // namespace cardlathe::fuzz
