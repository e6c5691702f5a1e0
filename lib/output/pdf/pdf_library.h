// The pictures, fonts and forms that the pages of one PDF share. Each is made once while it is in use, on any
// thread.
#pragma once

#include <unordered_map>

#include "base/cache.h"
#include "output/pdf/pdf_font.h"
#include "output/pdf/pdf_images.h"

namespace cardlathe::pdf {

// Roughly, with the objects that it uses.
std::size_t bytes_of(const PdfContent& content);

class PdfLibrary {
 public:
  // For one file, or for one after another.
  enum class Use { once, repeated };

  explicit PdfLibrary(Use use = Use::once);

  // Between two files. It returns whether content that was painted for the last may go into the next.
  bool begin_again();
  // How many pictures and fonts it holds.
  std::size_t size() const { return images_.size() + fonts_.size(); }

  PdfImages& images() { return images_; }
  PdfFont& font(const assets::FontHandle& font);
  PdfRef form(FormKind kind, const Box& box, const PdfContent& content);
  PdfRef page_stream(const PdfContent& content);
  // The form of an SVG that is scene items. It is quick to make and often one card's own, so it is kept only
  // if it is wanted again.
  PdfRef shapes(const Hash& key, const std::function<PdfRef()>& make);
  // The form of any other SVG, which is made once for each key. A failure shows when the file is written.
  PdfRef svg(const Hash& key, const std::function<Result<PdfRef>()>& make);

 private:
  PdfImages images_;
  std::mutex mutex_;
  std::unordered_map<Hash, PdfFont> fonts_;
  Use use_;
  std::unique_ptr<Cache<PdfRef>> forms_;
};

}  // namespace cardlathe::pdf
