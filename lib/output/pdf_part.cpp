#include "output/pdf_part.h"

#include <cairo-pdf.h>

#include "paint/vector.h"

namespace cardlathe::output {
namespace {

bool blends(const scene::Items& items) {
  return std::ranges::any_of(items, [](const scene::Item& item) {
    const auto* group = std::get_if<scene::Group>(&item.content);
    return group != nullptr && (group->blend != Blend::normal || blends(group->children));
  });
}

void paint_page(cairo_t* cr, paint::VectorPainter& painter, const Page& page) {
  // Cairo cuts a page down to whole points, so it gets a larger one; the true size is set later, from the
  // bottom left.
  const Box exact = Matrix::scale(kPointsPerMm, kPointsPerMm).bounds(Box::of(page.size));
  const Box all = exact.rounded_out();
  const Matrix to_points{kPointsPerMm, 0, 0, kPointsPerMm, 0, all.height - exact.height};
  cairo_pdf_surface_set_size(cairo_get_target(cr), all.width, all.height);
  for (const auto& [face, to_page, shown] : page.faces) {
    const Matrix to_device = to_points * to_page;
    const auto saved = assets::save_state(cr);
    painter.clip(Outline::rectangle(shown), to_device);
    // Blend modes need something beneath them; a PDF's paper is not white but empty.
    if (face->white_ground && blends(face->items)) {
      cairo_set_source_rgb(cr, 1, 1, 1);
      cairo_paint(cr);
    }
    painter.paint(face->items, to_device, to_device.bounds(shown));
  }
  painter.paint(page.marks, to_points, all);
  cairo_show_page(cr);
}

}  // namespace

Result<std::string> paint_pdf_part(const std::vector<Page>& pages) {
  std::string pdf;
  const auto write = [](void* target, const unsigned char* bytes, unsigned size) {
    static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  };
  const assets::Surface surface(cairo_pdf_surface_create_for_stream(write, &pdf, 1, 1));
  // It would otherwise be the time of day.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  const assets::Cairo cr(cairo_create(surface.get()));
  paint::VectorPainter painter(cr.get());
  for (const Page& page : pages) paint_page(cr.get(), painter, page);
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status : {cairo_status(cr.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS) return Failure{cairo_status_to_string(status)};
  }
  return pdf;
}

}  // namespace cardlathe::output
