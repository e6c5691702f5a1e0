#include "output/pdf/pdf_svg.h"

#include <cairo-pdf.h>
#include <qpdf/qpdf-c.h>

#include <map>

#include "base/on_demand.h"
#include "drawing/assets/cairo_handles.h"
#include "drawing/svg/svg.h"

namespace cardlathe::pdf {
namespace {

// Cairo rounds coordinates to 1/256, so an SVG is drawn at this size whatever its own.
constexpr double kSide = 1000;

void* libqpdf() {
  static void* const kLibrary = load_library("qpdf");
  return kLibrary;
}

#define LIBQPDF(name) ON_DEMAND(libqpdf(), name)

Result<std::string> draw_as_pdf(const scene::Image& image) {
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
  if (const Status drawn = svg::draw(cr.get(), info, image.tint); !drawn) return drawn.error();
  cairo_show_page(cr.get());
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status : {cairo_status(cr.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS) return Failure{cairo_status_to_string(status)};
  }
  return pdf;
}

class PageReader {
 public:
  PageReader() {
    LIBQPDF(qpdf_silence_errors)(pdf_);
    // Cairo repeats a dictionary key for each use of a picture, which libqpdf mends and would complain of.
    LIBQPDF(qpdf_set_suppress_warnings)(pdf_, QPDF_TRUE);
  }
  ~PageReader() { LIBQPDF(qpdf_cleanup)(&pdf_); }
  PageReader(const PageReader&) = delete;
  PageReader& operator=(const PageReader&) = delete;

  // A page's content stream is a form already, but for a few keys.
  Result<PdfRef> read_as_form(const std::string& file) {
    LIBQPDF(qpdf_read_memory)(pdf_, "picture", file.data(), file.size(), "");
    const qpdf_oh page = LIBQPDF(qpdf_get_page_n)(pdf_, 0);
    PdfObject entries{.text = "/Subtype /Form /BBox "};
    append(value_of(page, "/MediaBox"), entries);
    entries.text += "/Resources ";
    append(value_of(page, "/Resources"), entries);
    PdfRef form = copy_stream(value_of(page, "/Contents"), std::move(entries));
    if (LIBQPDF(qpdf_has_error)(pdf_) == QPDF_FALSE) return form;
    return Failure{LIBQPDF(qpdf_get_error_full_text)(pdf_, LIBQPDF(qpdf_get_error)(pdf_))};
  }

 private:
  qpdf_oh value_of(qpdf_oh dictionary, const char* key) {
    return LIBQPDF(qpdf_oh_get_key)(pdf_, dictionary, key);
  }

  void append(qpdf_oh value, PdfObject& to) {
    if (LIBQPDF(qpdf_oh_is_indirect)(pdf_, value) == QPDF_FALSE) return append_directly(value, to);
    const int id = LIBQPDF(qpdf_oh_get_object_id)(pdf_, value);
    PdfRef& copied = copies_[id];
    if (!copied) copied = copy(value);
    to.text += {kLink, ' '};
    to.links.push_back(copied);
  }

  void append_directly(qpdf_oh value, PdfObject& to) {
    if (LIBQPDF(qpdf_oh_is_dictionary)(pdf_, value) != QPDF_FALSE) {
      to.text += "<< ";
      append_entries(value, to);
      to.text += ">> ";
    } else if (LIBQPDF(qpdf_oh_is_array)(pdf_, value) != QPDF_FALSE) {
      to.text += "[ ";
      for (int i = 0; i < LIBQPDF(qpdf_oh_get_array_n_items)(pdf_, value); ++i)
        append(LIBQPDF(qpdf_oh_get_array_item)(pdf_, value, i), to);
      to.text += "] ";
    } else {
      to.text.append(LIBQPDF(qpdf_oh_unparse_resolved)(pdf_, value)).push_back(' ');
    }
  }

  void append_entries(qpdf_oh dictionary, PdfObject& to) {
    // libqpdf walks one dictionary at a time.
    std::vector<std::string> keys;
    LIBQPDF(qpdf_oh_begin_dict_key_iter)(pdf_, dictionary);
    while (LIBQPDF(qpdf_oh_dict_more_keys)(pdf_) != QPDF_FALSE)
      keys.emplace_back(LIBQPDF(qpdf_oh_dict_next_key)(pdf_));
    for (const std::string& key : keys) {
      if (key == "/Length") continue;
      to.text.append(key).push_back(' ');
      append(value_of(dictionary, key.c_str()), to);
    }
  }

  PdfRef copy(qpdf_oh value) {
    if (LIBQPDF(qpdf_oh_is_stream)(pdf_, value) != QPDF_FALSE) return copy_stream(value, {});
    PdfObject object;
    append_directly(value, object);
    return pdf_object(std::move(object.text), std::move(object.links));
  }

  PdfRef copy_stream(qpdf_oh stream, PdfObject entries) {
    append_entries(LIBQPDF(qpdf_oh_get_dict)(pdf_, stream), entries);
    unsigned char* bytes = nullptr;
    std::size_t size = 0;
    LIBQPDF(qpdf_oh_get_stream_data)(pdf_, stream, qpdf_dl_none, nullptr, &bytes, &size);
    const Handle<void, std::free> owner(bytes);
    return pdf_stream(std::move(entries.text), std::move(entries.links), {bytes, bytes + size});
  }

  qpdf_data pdf_ = LIBQPDF(qpdf_init)();
  std::map<int, PdfRef> copies_;
};

}  // namespace

Hash svg_form_key(const scene::Image& image) {
  return hash_of(image.picture->resource->hash(),
                 image.tint.mode == TintMode::current_color ? image.tint.color : kBlack);
}

Size svg_form_size(const scene::Image& image) {
  const Size natural = image.picture->info->stored;
  const double scale = kSide / std::max(natural.width, natural.height);
  return {std::ceil(natural.width * scale), std::ceil(natural.height * scale)};
}

Result<PdfRef> svg_form(const scene::Image& image) {
  if (libqpdf() == nullptr) return Failure{"SVG pictures in a PDF need libqpdf, which is not installed"};
  const Result<std::string> file = draw_as_pdf(image);
  return file ? PageReader().read_as_form(*file) : file.error();
}

}  // namespace cardlathe::pdf
