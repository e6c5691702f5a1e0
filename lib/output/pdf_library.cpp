#include "output/pdf_library.h"

#include <cairo-pdf.h>

#include "assets/svg_renderer.h"
#include "output/deflate.h"

namespace cardlathe::output {
namespace {

constexpr std::size_t kCacheBytes = 8 << 20;
// Cairo rounds coordinates to 1/256, so an SVG is drawn at this size whatever its own.
constexpr double kSvgSide = 1000;

std::size_t size_of(const PdfResource& resource) {
  if (const auto* form = std::get_if<PdfResource::Form>(&resource.content))
    return form->deflated.size() + 256 * form->uses.size();
  const Result<std::string>& file = std::get<PdfResource::Page>(resource.content).file;
  return file ? file->size() : 0;
}

// librsvg draws only with Cairo, so an SVG becomes a PDF of its own.
Result<std::string> svg_as_pdf(const scene::Image& image) {
  std::string pdf;
  const auto write = [](void* target, const unsigned char* bytes, unsigned size) {
    static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  };
  const Size size = svg_form_size(image);
  const assets::PictureInfo& info = *image.picture->info;
  const assets::Surface surface(cairo_pdf_surface_create_for_stream(write, &pdf, size.width, size.height));
  const assets::Cairo cr(cairo_create(surface.get()));
  cairo_scale(cr.get(), size.width / info.stored.width, size.height / info.stored.height);
  if (const Status drawn = assets::draw_svg(cr.get(), info, image.tint); !drawn) return drawn.error();
  cairo_show_page(cr.get());
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status : {cairo_status(cr.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS) return Failure{cairo_status_to_string(status)};
  }
  return pdf;
}

}  // namespace

Size svg_form_size(const scene::Image& image) {
  const Size natural = image.picture->info->stored;
  const double scale = kSvgSide / std::max(natural.width, natural.height);
  return {std::ceil(natural.width * scale), std::ceil(natural.height * scale)};
}

PdfLibrary::PdfLibrary() : made_(kCacheBytes, size_of) {}

PdfFont& PdfLibrary::font(const assets::FontHandle& font) {
  const std::scoped_lock lock(mutex_);
  return fonts_.try_emplace(font->id(), font).first->second;
}

NamedResource PdfLibrary::form(PdfResource::Form::Kind kind, const Box& box, PdfContent content) {
  const Hash key = hash_of(kind, box, hash_bytes(content.text));
  return {resource_name(key), made_.get(key, [&] {
            return PdfResource{
                PdfResource::Form{kind, box, deflate_bytes(content.text), std::move(content.uses)}};
          })};
}

NamedResource PdfLibrary::svg(const scene::Image& image) {
  const Hash key = hash_of(image.picture->resource->hash(),
                           image.tint.mode == TintMode::current_color ? image.tint.color : kBlack);
  return {resource_name(key),
          made_.get(key, [&] { return PdfResource{PdfResource::Page{svg_as_pdf(image)}}; })};
}

}  // namespace cardlathe::output
