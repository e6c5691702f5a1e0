// Takes pages, has them compressed on all cores, and passes the file on as it grows.
#pragma once

#include <string>
#include <vector>

#include "base/ordered_jobs.h"
#include "output/inks.h"
#include "output/page.h"
#include "output/pdf_file.h"
#include "output/pdf_painter.h"

namespace cardlathe::output {

struct PdfInfo {
  std::string title;
  std::int64_t date = 0;  // Seconds since 1970.
};

class PdfDocument {
 public:
  // With `inks`, pages are in CMYK: each face is one picture. The file is labelled PDF/X-1a if the
  // profile suits that and every page has a trim.
  PdfDocument(int threads, const InkProfile* inks, PdfFile::Sink out);

  PdfImages& images() { return library_.images(); }
  // On any thread.
  PaintedFace paint(const scene::Face& face, double bleed) {
    return paint_pdf_face(face, bleed, colors(), library_);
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

  PageColors colors() const { return inks_ != nullptr ? PageColors::inks : PageColors::rgb; }
  PdfRef paint(const Page& page);

  const InkProfile* inks_;
  PdfLibrary library_;
  PdfFile file_;
  PdfFile::Number tree_ = file_.reserve();
  std::vector<PageEntry> pages_;
  bool has_backs_ = false;
  bool all_trimmed_ = true;
  OrderedJobs jobs_;  // Last, so that its threads stop before anything that they use is gone.
};

}  // namespace cardlathe::output
