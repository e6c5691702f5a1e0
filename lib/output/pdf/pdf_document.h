// A whole PDF. It takes pages, compresses them on several threads, and passes the file on as it grows.
#pragma once

#include <string>
#include <vector>

#include "base/ordered_jobs.h"
#include "output/pdf/page.h"
#include "output/pdf/pdf_file.h"
#include "output/pdf/pdf_painter.h"

namespace cardlathe::pdf {

struct PdfInfo {
  std::string title;
  std::int64_t date = 0;  // Seconds since 1970.
};

// The press that a CMYK document is made for.
struct OutputIntent {
  std::string profile;  // ICC.
  std::string description;
  bool suits_pdf_x = false;  // PDF/X-1a takes only a printer's profile of ICC version 2.
};

class PdfDocument {
 public:
  // With `press`, pages are in CMYK: each face is one picture. The file is labelled PDF/X-1a if the
  // profile suits that and the pages are `trimmed`, each being one face. The `library` may be one that
  // earlier files used.
  PdfDocument(int threads, const OutputIntent* press, PdfFile::Sink out, bool trimmed = false,
              std::shared_ptr<PdfLibrary> library = nullptr);

  PdfImages& images() { return library_->images(); }
  // On any thread.
  PaintedFace paint(const scene::Face& face, double bleed, GlyphLog* glyphs = nullptr) {
    return paint_pdf_face(face, bleed, colors(), *library_, glyphs);
  }
  void add(Page page);
  const Status& status() const { return file_.status(); }
  bool empty() const { return pages_.empty(); }
  Status finish(const PdfInfo& info);

 private:
  // An empty back is added at the end, if it is needed.
  struct PageEntry {
    PdfFile::Number number = 0;
    bool comes_last = false;
    PdfRef blank;
  };

  PageColors colors() const { return press_ != nullptr ? PageColors::inks : PageColors::rgb; }
  PdfRef paint(const Page& page);

  const OutputIntent* press_;
  bool pdf_x_;
  std::shared_ptr<PdfLibrary> library_;
  PdfFile file_;
  PdfFile::Number tree_ = file_.reserve();
  std::vector<PageEntry> pages_;
  bool has_backs_ = false;
  OrderedJobs jobs_;  // Last, so that its threads stop before anything that they use is gone.
};

}  // namespace cardlathe::pdf
