#include "output/pdf_document.h"

#include <fmt/core.h>

// Opts out of a smart pointer that libqpdf has deprecated.
#define POINTERHOLDER_TRANSITION 4
// As C++20, clang rejects libqpdf's JSON header, which nothing here needs.
#ifdef __clang__
#define JSON_HH
class JSON;
#endif

#include <ctime>
#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "base/version.h"
#include "output/inked_page.h"
#include "output/pdf_part.h"
#include "paint/vector.h"

namespace cardlathe::output {
namespace {

// Each part has its own subset of each font, so parts must not be small.
constexpr std::size_t kFacesPerPart = 126;

using Object = QPDFObjectHandle;

// One part, open for reading.
struct Part {
  std::string bytes;
  QPDF pdf;
  std::vector<Object> pages;
  Hash hash;
};

Result<std::shared_ptr<Part>> paint_part(const std::vector<Page>& pages) {
  Result<std::string> painted = paint_pdf_part(pages);
  if (!painted) return painted.error();
  auto part = std::make_shared<Part>();
  part->bytes = std::move(*painted);
  // Cairo repeats a dictionary key for each use of a picture on a page, which libqpdf mends and would
  // complain of.
  part->pdf.setSuppressWarnings(true);
  part->pdf.processMemoryFile("part", part->bytes.data(), part->bytes.size());
  part->pages = part->pdf.getAllPages();
  part->hash = hash_bytes(part->bytes);
  return part;
}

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

const char* color_space(int channels) {
  return channels == 1 ? "/DeviceGray" : channels == 3 ? "/DeviceRGB" : "/DeviceCMYK";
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
  Assembly(const PdfImages& images, const InkProfile* inks) : images_(images), inks_(inks) {
    pdf_.emptyPDF();
    pdf_.setSuppressWarnings(true);
  }

  void add(const Result<std::shared_ptr<Part>>& part) {
    if (!part) {
      failure_ = part.error();
      return;
    }
    // The streams are copied now, so that the part need not be kept.
    (*part)->pdf.setImmediateCopyFrom(true);
    content_.add((*part)->hash);
    for (const Object& page : (*part)->pages) painted_.push_back(pdf_.copyForeignObject(page));
  }

  void add(const InkedPage& inked) {
    Object page = empty_page();
    Object pictures = Object::newDictionary();
    for (const std::string& id : inked.images) pictures.replaceKey("/" + id, image_object(id));
    page.getKey("/Resources").replaceKey("/XObject", pictures);
    page.replaceKey("/Contents", Object::newStream(&pdf_, inked.content));
    content_.add(hash_bytes(inked.content));
    painted_.push_back(page);
  }

  Status write(const std::vector<PageEntry>& pages, bool with_blanks, const PdfInfo& info,
               const std::function<Status(std::string_view)>& out) {
    if (failure_) return *failure_;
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
    return failure_ ? Status(*failure_) : Done{};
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
      replace_stand_ins(page);
    }
    tree.replaceKey("/Kids", Object::newArray(kids));
    tree.replaceKey("/Count", Object::newInteger(std::ssize(kids)));
  }

  // Looks through all that a page or form draws with.
  void replace_stand_ins(Object object) {
    if (object.isIndirect() && !visited_.insert(object.getObjGen()).second) return;
    Object dictionary = object.isStream() ? object.getDict() : object;
    if (!dictionary.isDictionary()) return;
    for (auto& [key, value] : dictionary.getDictAsMap()) {
      if (key == "/Parent" || key == "/Font") continue;
      if (const std::optional<std::string> id = stand_in_id(value)) {
        dictionary.replaceKey(key, image_object(*id));
      } else {
        replace_stand_ins(value);
      }
    }
  }

  static std::optional<std::string> stand_in_id(Object& object) {
    if (!object.isStream() || !object.getDict().getKey("/Filter").isNameAndEquals("/DCTDecode"))
      return std::nullopt;
    const std::shared_ptr<Buffer> data = object.getRawStreamData();
    return paint::id_in_stand_in({reinterpret_cast<const char*>(data->getBuffer()), data->getSize()});
  }

  Object image_object(const std::string& id) {
    const auto [entry, added] = image_objects_.try_emplace(id);
    if (!added) return entry->second;
    const PdfImage& image = images_.at(id);
    entry->second = image_stream(image, image.channels, image.color);
    if (image.alpha) entry->second.getDict().replaceKey("/SMask", image_stream(image, 1, *image.alpha));
    return entry->second;
  }

  // Its bytes are fetched only when it is written, one picture at a time.
  Object image_stream(const PdfImage& image, int channels, Spool::Part part) {
    Object stream = Object::newStream(&pdf_);
    stream.replaceDict(Object::parse(
        fmt::format("<< /Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 /ColorSpace "
                    "{} /Interpolate {} >>",
                    image.width, image.height, color_space(channels), image.smooth)));
    const auto provide = [this, &image, part](Pipeline* out) {
      const auto pass_on = [&](const auto& bytes, auto view) {
        if (bytes) {
          out->write(reinterpret_cast<const unsigned char*>(view(*bytes).data()), bytes->size());
        } else {
          failure_ = bytes.error();
        }
      };
      if (image.jpeg) {
        pass_on(image.jpeg->read(), std::mem_fn(&Bytes::view));
      } else {
        pass_on(images_.spool().read(part), std::identity());
      }
      out->finish();
    };
    const std::string predictor =
        fmt::format("<< /Predictor 15 /Colors {} /Columns {} >>", channels, image.width);
    stream.replaceStreamData(provide, Object::newName(image.jpeg ? "/DCTDecode" : "/FlateDecode"),
                             image.jpeg ? Object::newNull() : Object::parse(predictor));
    return stream;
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

  const PdfImages& images_;
  const InkProfile* inks_;
  Hasher content_;

  QPDF pdf_;
  std::vector<Object> painted_;
  std::set<QPDFObjGen> visited_;
  std::map<std::string, Object> image_objects_;
  std::optional<Failure> failure_;
};

PdfDocument::PdfDocument(int threads, const InkProfile* inks)
    : inks_(inks), assembly_(std::make_unique<Assembly>(images_, inks)), jobs_(threads) {}
PdfDocument::~PdfDocument() = default;

void PdfDocument::add(Page page) {
  const bool blank = page.is_back && page.faces.empty();
  pages_.push_back({page.size, page.trim, blank});
  if (blank) return;
  has_backs_ = has_backs_ || page.is_back;
  if (inks_ != nullptr) return assembly_->add(write_inked_page(std::move(page)));
  waiting_faces_ += page.faces.size();
  waiting_.push_back(std::move(page));
  if (waiting_faces_ >= kFacesPerPart) start_part();
}

// Where parts end depends only on the pages, so the number of threads makes no difference to the file.
void PdfDocument::start_part() {
  waiting_faces_ = 0;
  jobs_.submit([this, pages = std::exchange(waiting_, {})] {
    return [this, part = paint_part(pages)] { assembly_->add(part); };
  });
}

Status PdfDocument::write(const PdfInfo& info, const std::function<Status(std::string_view)>& out) {
  try {
    if (!waiting_.empty()) start_part();
    jobs_.drain();
    return assembly_->write(pages_, has_backs_, info, out);
  } catch (const std::runtime_error& error) {
    return Failure{error.what()};
  }
}

}  // namespace cardlathe::output
