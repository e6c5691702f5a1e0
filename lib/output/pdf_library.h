// What the pages of one PDF share: fonts, SVG pictures and forms. Each is made once, on any thread.
#pragma once

#include <unordered_map>

#include "base/cache.h"
#include "output/pdf_font.h"

namespace cardlathe::output {

// A resource with its name.
using NamedResource = std::pair<std::string, PdfResourceRef>;

class PdfLibrary {
 public:
  PdfLibrary();

  PdfFont& font(const assets::FontHandle& font);
  NamedResource form(PdfResource::Form::Kind kind, const Box& box, PdfContent content);
  // It fills a box of `svg_form_size()` from the origin, with y up.
  NamedResource svg(const scene::Image& image);

 private:
  std::mutex mutex_;
  std::unordered_map<Hash, PdfFont> fonts_;
  Cache<PdfResource> made_;
};

Size svg_form_size(const scene::Image& image);

}  // namespace cardlathe::output
