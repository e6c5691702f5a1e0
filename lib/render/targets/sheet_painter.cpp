#include "render/targets/sheet_painter.h"

#include "drawing/paint/composite.h"
#include "drawing/scene/transform.h"
#include "render/face_layout.h"
#include "render/recipe.h"

namespace cardlathe::render {
namespace {

// Virtual tables keep pictures by their address, so a changed picture needs a new one.
std::string file_name(const std::string& stem, std::string_view bytes, png::ImageFormat format) {
  return fmt::format("{}-{}{}", folder::safe_file_stem(stem), hash_bytes(bytes).hex().substr(0, 12),
                     png::extension_of(format));
}

scene::Face framed(scene::Face face, Framing framing) {
  face.white_outside = !framing.clear;
  if (!framing.square) return face;
  const double side = std::max(face.size.width, face.size.height);
  const Matrix centred = Matrix::translate((side - face.size.width) / 2, (side - face.size.height) / 2);
  return scene::reframed(std::move(face), {side, side}, centred);
}

}  // namespace

std::string SheetPainter::write(const std::string& stem, const tabletop::SheetGrid& grid,
                                const std::vector<Cell>& cells, Framing framing) {
  png::Encoding encoding = plan_.look.encoding;
  if (framing.clear && encoding.format == png::ImageFormat::jpeg) encoding.format = png::ImageFormat::png;
  Hasher content;
  content.add(stem, grid.columns, grid.rows, grid.cell, framing);
  for (const Cell& cell : cells) content.add(cell.index, cell.face.hash, cell.face.turn);
  const Hash key = recipe_key(plan_.look, content.finish());
  std::string& name = names_[key.hex()];
  if (!name.empty()) return name;

  if (const std::optional<folder::EarlierFile> earlier = find_unchanged(folder_, key, "")) {
    name = file_name(stem, earlier->bytes, encoding.format);
    if (const auto file = folder_.stage(name, *earlier); succeeded(file, reporter_))
      succeeded(folder_.add(*file), reporter_);
    return name;
  }
  FaceFacts facts;
  const double dpi = grid.cell.width * kMmPerInch / cells.front().job->size().width;
  const Result<std::string> bytes = png::encode_image(paint(grid, cells, framing, facts), dpi, encoding);
  name = file_name(stem, bytes ? *bytes : "", encoding.format);
  succeeded(bytes ? folder_.write(name, *bytes, recipe_of(key, facts))
                  : cannot_write(folder_.path() / name, bytes.error()),
            reporter_);
  ++painted_;
  return name;
}

assets::Bitmap SheetPainter::paint(const tabletop::SheetGrid& grid, const std::vector<Cell>& cells,
                                   Framing framing, FaceFacts& facts) {
  // Shared with the jobs, which may outlive this call if one of them throws.
  const auto sheet = std::make_shared<assets::Bitmap>(
      framing.clear ? paint::clear_bitmap(grid.pixels()) : paint::filled_bitmap(grid.pixels(), kWhite));
  for (const Cell& cell : cells) {
    jobs_.submit([this, sheet, grid, framing, job = *cell.job, face = cell.face, index = cell.index, &facts] {
      Diagnostics diagnostics;
      Result<assets::Bitmap> bitmap = Failure{};
      FaceLayout layout(job, face, plan_);
      do {
        bitmap = paint::paint_to_fill(framed(layout.lay_out(), framing), grid.cell, layout.decode_errors());
      } while (layout.must_repeat());
      bitmap ? paint::draw_over(*sheet, *bitmap, grid.corner(index))
             : void(diagnostics.add(cannot_paint(job, face, bitmap.error())));
      return [this, diagnostics, own = layout.facts(), failed = !bitmap, &facts] {
        reporter_.report(diagnostics);
        facts.has_decode_errors |= own.has_decode_errors || failed;
        facts.has_svg |= own.has_svg;
      };
    });
  }
  jobs_.drain();
  return std::move(*sheet);
}

}  // namespace cardlathe::render
