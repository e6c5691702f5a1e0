// The pictures, fonts and forms that the pages of one PDF share. Each is made once while it is in use, on any
// thread.
#pragma once

#include <unordered_map>

#include "base/cache.h"
#include "output/pdf/pdf_font.h"
#include "output/pdf/pdf_images.h"

namespace cardlathe::pdf {

class PdfLibrary {
 public:
  PdfLibrary();

  PdfImages& images() { return images_; }
  PdfFont& font(const assets::FontHandle& font);
  PdfRef form(FormKind kind, const Box& box, const PdfContent& content);
  // The form of an SVG, which is made once for each key. A failure shows when the file is written.
  PdfRef svg(const Hash& key, const std::function<Result<PdfRef>()>& make);

 private:
  PdfImages images_;
  std::mutex mutex_;
  std::unordered_map<Hash, PdfFont> fonts_;
  Cache<PdfRef> forms_;
};

}  // namespace cardlathe::pdf
