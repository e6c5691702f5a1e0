#include "output/pdf_document.h"

#include <fmt/core.h>

#include <ctime>

#include "base/version.h"
#include "output/deflate.h"
#include "output/pdf_objects.h"
#include "output/pdf_painter.h"

namespace cardlathe::output {
namespace {

using Object = QPDFObjectHandle;

// libqpdf writes a few bytes at a time.
class BufferedOutput : public Pipeline {
 public:
  explicit BufferedOutput(const std::function<Status(std::string_view)>& out)
      : Pipeline("file", nullptr), out_(out) {}

  void write(const unsigned char* data, std::size_t size) override {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (buffer_.size() + size > kBufferBytes) pass_on(std::exchange(buffer_, {}));
    size > kBufferBytes ? pass_on(bytes) : void(buffer_ += bytes);
  }
  void finish() override {}
  void flush() { pass_on(buffer_); }

 private:
  static constexpr std::size_t kBufferBytes = 64 << 10;

  void pass_on(std::string_view bytes) {
    if (const Status written = out_(bytes); !written) throw std::runtime_error(written.error().message);
  }

  const std::function<Status(std::string_view)>& out_;
  std::string buffer_;
};

Object page_box(const Box& box, Size page) {
  const Box points = Matrix{kPointsPerMm, 0, 0, -kPointsPerMm, 0, page.height * kPointsPerMm}.bounds(box);
  const auto number = [](double value) { return Object::newReal(std::abs(value), 4); };
  return Object::newArray(
      {number(points.x), number(points.y), number(points.right()), number(points.bottom())});
}

std::string pdf_date(std::time_t seconds) {
  std::tm utc{};
  gmtime_r(&seconds, &utc);
  return fmt::format("D:{:04}{:02}{:02}{:02}{:02}{:02}Z", utc.tm_year + 1900, utc.tm_mon + 1, utc.tm_mday,
                     utc.tm_hour, utc.tm_min, utc.tm_sec);
}

}  // namespace

class PdfDocument::Assembly {
 public:
  Assembly(const PdfImages& images, const InkProfile* inks) : inks_(inks), objects_(pdf_, images) {
    pdf_.emptyPDF();
    pdf_.setSuppressWarnings(true);
  }

  // On any thread. What it returns adds the page.
  OrderedJobs::Finish paint(const Page& page) {
    PdfContent content = paint_page(page, inks_ != nullptr ? PageColors::inks : PageColors::rgb, library_);
    return [this, deflated = deflate_bytes(content.text), uses = std::move(content.uses)] {
      content_.add(hash_bytes(deflated));
      Object& added = painted_.emplace_back(empty_page());
      added.replaceKey("/Contents", objects_.deflated_stream(deflated));
      added.replaceKey("/Resources", objects_.dictionary_of(uses));
      if (inks_ == nullptr) added.replaceKey("/Group", blending_in_rgb_);
    };
  }

  Status write(const std::vector<PageEntry>& pages, bool with_blanks, const PdfInfo& info,
               const std::function<Status(std::string_view)>& out) {
    if (objects_.failure()) return *objects_.failure();
    objects_.embed_fonts();
    list_pages(pages, with_blanks);
    describe(info);
    const bool pdf_x =
        inks_ != nullptr && inks_->suits_pdf_x() &&
        std::ranges::all_of(pages, [](const PageEntry& page) { return page.trim.has_value(); });
    if (pdf_x) label_as_pdf_x(info);
    BufferedOutput output(out);
    QPDFWriter writer(pdf_);
    writer.setOutputPipeline(&output);
    writer.setMinimumPDFVersion(pdf_x ? "1.4" : "1.5");
    // Streams that are compressed already pass through as they are.
    writer.setDecodeLevel(qpdf_dl_none);
    writer.setObjectStreamMode(pdf_x ? qpdf_o_disable : qpdf_o_generate);
    // The first id is a hash of the content already; libqpdf's own would read every picture again.
    writer.setStaticID(true);
    writer.write();
    output.flush();
    return objects_.failure() ? Status(*objects_.failure()) : Done{};
  }

 private:
  Object empty_page() { return pdf_.makeIndirectObject(Object::parse("<< /Type /Page /Resources << >> >>")); }

  void list_pages(const std::vector<PageEntry>& pages, bool with_blanks) {
    Object tree = pdf_.getRoot().getKey("/Pages");
    std::vector<Object> kids;
    auto next_painted = painted_.begin();
    for (const PageEntry& entry : pages) {
      if (entry.blank && !with_blanks) continue;
      Object page = entry.blank ? empty_page() : *next_painted++;
      page.replaceKey("/MediaBox", page_box(Box::of(entry.size), entry.size));
      if (entry.trim) {
        page.replaceKey("/BleedBox", page_box(Box::of(entry.size), entry.size));
        page.replaceKey("/TrimBox", page_box(*entry.trim, entry.size));
      }
      page.replaceKey("/Parent", tree);
      kids.push_back(page);
    }
    tree.replaceKey("/Kids", Object::newArray(kids));
    tree.replaceKey("/Count", Object::newInteger(std::ssize(kids)));
  }

  void describe(const PdfInfo& info) {
    Object about = pdf_.makeIndirectObject(Object::newDictionary());
    about.replaceKey("/Producer", Object::newString(fmt::format("Cardlathe {}", version())));
    about.replaceKey("/CreationDate", Object::newString(pdf_date(info.date)));
    if (!info.title.empty()) about.replaceKey("/Title", Object::newUnicodeString(info.title));
    pdf_.getTrailer().replaceKey("/Info", about);
    const Hash hash = content_.finish();
    const Object id = Object::newString({reinterpret_cast<const char*>(&hash), sizeof hash});
    pdf_.getTrailer().replaceKey("/ID", Object::newArray({id, id}));
    // "Fit to page" is the usual reason why cards come out of the printer the wrong size.
    pdf_.getRoot().replaceKey("/ViewerPreferences", Object::parse("<< /PrintScaling /None >>"));
  }

  void label_as_pdf_x(const PdfInfo& info) {
    Object about = pdf_.getTrailer().getKey("/Info");
    about.replaceKey("/GTS_PDFXVersion", Object::newString("PDF/X-1a:2003"));
    about.replaceKey("/ModDate", Object::newString(pdf_date(info.date)));
    about.replaceKey("/Trapped", Object::newName("/False"));
    if (info.title.empty()) about.replaceKey("/Title", Object::newString("Cards"));
    Object profile = Object::newStream(&pdf_, inks_->bytes());
    profile.getDict().replaceKey("/N", Object::newInteger(4));
    Object intent =
        Object::parse("<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) >>");
    intent.replaceKey("/Info", Object::newUnicodeString(inks_->description()));
    intent.replaceKey("/DestOutputProfile", profile);
    pdf_.getRoot().replaceKey("/OutputIntents", Object::newArray({intent}));
    // Its one key is newer than PDF/X-1a.
    pdf_.getRoot().removeKey("/ViewerPreferences");
  }

  const InkProfile* inks_;
  Hasher content_;
  PdfLibrary library_;
  QPDF pdf_;
  PdfObjects objects_;
  Object blending_in_rgb_ = Object::parse("<< /S /Transparency /I true /CS /DeviceRGB >>");
  std::vector<Object> painted_;
};

PdfDocument::PdfDocument(int threads, const InkProfile* inks)
    : assembly_(std::make_unique<Assembly>(images_, inks)), jobs_(threads) {}
PdfDocument::~PdfDocument() = default;

void PdfDocument::add(Page page) {
  const bool blank = page.is_back && page.faces.empty();
  pages_.push_back({page.size, page.trim, blank});
  if (blank) return;
  has_backs_ = has_backs_ || page.is_back;
  jobs_.submit([this, page = std::move(page)] { return assembly_->paint(page); });
}

Status PdfDocument::write(const PdfInfo& info, const std::function<Status(std::string_view)>& out) {
  try {
    jobs_.drain();
    return assembly_->write(pages_, has_backs_, info, out);
  } catch (const std::runtime_error& error) {
    return Failure{error.what()};
  }
}

}  // namespace cardlathe::output
