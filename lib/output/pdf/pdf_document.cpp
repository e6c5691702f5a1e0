#include "output/pdf/pdf_document.h"

#include <fmt/format.h>

#include <array>
#include <ctime>

#include "base/version.h"

namespace cardlathe::pdf {
namespace {

// One thread compresses pages as fast as this many draw their faces.
constexpr int kThreadsPerCompressor = 4;

std::string page_box(const char* name, const Box& box, Size page) {
  const Box points = Matrix{kPointsPerMm, 0, 0, -kPointsPerMm, 0, page.height * kPointsPerMm}.bounds(box);
  PdfContent entry;
  entry.word(name).word("[");
  for (const double edge : {points.x, points.y, points.right(), points.bottom()}) entry.number(edge, 4);
  return entry.word("]").text;
}

std::string page_entries(const Page& page, PdfFile::Number tree) {
  const Box all = Box::of(page.size);
  std::string entries =
      fmt::format("/Type /Page /Parent {} 0 R {}", tree, page_box("/MediaBox", all, page.size));
  if (page.trim)
    entries += page_box("/BleedBox", all, page.size) + page_box("/TrimBox", *page.trim, page.size);
  return entries;
}

std::string pdf_date(std::time_t seconds) {
  std::tm utc{};
  gmtime_r(&seconds, &utc);
  return fmt::format("(D:{:04}{:02}{:02}{:02}{:02}{:02}Z)", utc.tm_year + 1900, utc.tm_mon + 1, utc.tm_mday,
                     utc.tm_hour, utc.tm_min, utc.tm_sec);
}

PdfRef describe(const PdfInfo& info, bool pdf_x) {
  std::string entries =
      fmt::format("/Producer (Cardlathe {}) /CreationDate {}", version(), pdf_date(info.date));
  if (pdf_x || !info.title.empty())
    entries += " /Title " + pdf_text_string(info.title.empty() ? "Cards" : info.title);
  if (pdf_x) entries += " /GTS_PDFXVersion (PDF/X-1a:2003) /Trapped /False /ModDate " + pdf_date(info.date);
  return pdf_object("<< " + entries + " >>");
}

// With `press`, for PDF/X.
PdfRef catalogue(PdfFile::Number tree, const OutputIntent* press) {
  const std::string entries = fmt::format("/Type /Catalog /Pages {} 0 R", tree);
  // "Fit to page" is the usual reason why cards come out of the printer the wrong size. The key is newer than
  // PDF/X-1a.
  if (press == nullptr)
    return pdf_object("<< " + entries + " /ViewerPreferences << /PrintScaling /None >> >>");
  return pdf_object(fmt::format("<< {} /OutputIntents [<< /Type /OutputIntent /S /GTS_PDFX "
                                "/OutputConditionIdentifier (Custom) /Info {} /DestOutputProfile {} >>] >>",
                                entries, pdf_text_string(press->description), kLink),
                    {deflated_pdf_stream("/N 4", {}, press->profile)});
}

}  // namespace

// PDF/X-1a allows nothing newer than 1.4, and `PrintScaling` needs 1.6.
PdfDocument::PdfDocument(int threads, const OutputIntent* press, PdfFile::Sink out, bool trimmed,
                         std::shared_ptr<PdfLibrary> library)
    : press_(press),
      pdf_x_(press != nullptr && press->suits_pdf_x && trimmed),
      library_(library ? std::move(library) : std::make_shared<PdfLibrary>()),
      file_(pdf_x_ ? "1.4" : "1.6", std::move(out)),
      jobs_((threads + kThreadsPerCompressor - 1) / kThreadsPerCompressor) {}

void PdfDocument::add(Page page) {
  if (page.is_back && page.faces.empty()) {
    return pages_.push_back({.comes_last = page.comes_last,
                             .blank = pdf_object("<< " + page_entries(page, tree_) + "/Resources << >> >>")});
  }
  has_backs_ = has_backs_ || page.is_back;
  pages_.push_back({.comes_last = page.comes_last});
  jobs_.submit([this, index = pages_.size() - 1, page = std::move(page)] {
    return [this, index, painted = paint(page)] {
      file_.define(pages_[index].number = file_.reserve(), painted);
    };
  });
}

PdfRef PdfDocument::paint(const Page& page) {
  const PdfContent content = paint_page(page, colors(), *library_);
  const char* blending = press_ != nullptr ? "" : "/Group << /S /Transparency /I true /CS /DeviceRGB >> ";
  return pdf_object(
      fmt::format("<< {}{}/Resources {} /Contents {} >>", page_entries(page, tree_), blending, kLink, kLink),
      {content.resources(), library_->page_stream(content)});
}

Status PdfDocument::finish(const PdfInfo& info) {
  jobs_.drain();
  std::array<std::string, 2> kids;
  std::size_t count = 0;
  for (PageEntry& page : pages_) {
    if (page.blank && !has_backs_) continue;
    if (page.blank) file_.define(page.number = file_.reserve(), page.blank);
    kids[page.comes_last ? 1 : 0] += fmt::format("{} 0 R\n", page.number);
    ++count;
  }
  file_.define(
      tree_, pdf_object(fmt::format("<< /Type /Pages /Count {} /Kids [\n{}{}] >>", count, kids[0], kids[1])));
  const PdfFile::Number root = file_.add(catalogue(tree_, pdf_x_ ? press_ : nullptr));
  return file_.finish(root, file_.add(describe(info, pdf_x_)));
}

}  // namespace cardlathe::pdf
