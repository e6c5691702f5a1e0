// Gathers pages, has them painted on all cores, and writes the file with libqpdf.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/ordered_jobs.h"
#include "output/inks.h"
#include "output/page.h"
#include "output/pdf_images.h"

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
  ~PdfDocument();

  PdfImages& images() { return images_; }
  void add(Page page);
  bool empty() const { return pages_.empty(); }
  Status write(const PdfInfo& info, const std::function<Status(std::string_view)>& out);

 private:
  class Assembly;

  // An empty back is never painted; it is added at the end, if it is needed.
  struct PageEntry {
    Size size;
    std::optional<Box> trim;
    bool blank = false;
  };

  PdfImages images_;
  std::vector<PageEntry> pages_;
  bool has_backs_ = false;
  std::unique_ptr<Assembly> assembly_;
  OrderedJobs jobs_;
};

}  // namespace cardlathe::output
