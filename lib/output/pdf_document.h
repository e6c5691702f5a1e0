// Gathers pages and has them painted on all cores.
#pragma once

#include <string>
#include <vector>

#include "base/ordered_jobs.h"
#include "output/inks.h"
#include "output/page.h"
#include "output/pdf_file.h"
#include "output/pdf_library.h"

namespace cardlathe::output {

struct PdfInfo {
  std::string title;
  std::int64_t date = 0;  // Seconds since 1970.
};

class PdfDocument {
 public:
  // With `inks`, pages are in CMYK: each face is one picture. The file is labelled PDF/X-1a if the
  // profile suits that and every page has a trim.
  PdfDocument(int threads, const InkProfile* inks);

  PdfImages& images() { return library_.images(); }
  void add(Page page);
  bool empty() const { return pages_.empty(); }
  Status write(const PdfInfo& info, const PdfFile::Sink& out);

 private:
  // An empty back is added at the end, if it is needed.
  struct PageEntry {
    PdfFile::Number number = 0;
    PdfRef blank;
  };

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
