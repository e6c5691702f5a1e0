// Resources as the objects of a file that libqpdf writes. Each is made once.
#pragma once

// Opts out of a smart pointer that libqpdf has deprecated.
#define POINTERHOLDER_TRANSITION 4
// As C++20, clang rejects libqpdf's JSON header, which nothing here needs.
#ifdef __clang__
#define JSON_HH
class JSON;
#endif

#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>
#include <unordered_map>

#include "output/pdf_content.h"
#include "output/pdf_images.h"

namespace cardlathe::output {

class PdfObjects {
 public:
  using Object = QPDFObjectHandle;

  PdfObjects(QPDF& pdf, const PdfImages& images) : pdf_(pdf), images_(images) {}

  // The `Resources` of a page or a form.
  Object dictionary_of(const PdfResources& resources);
  Object deflated_stream(std::string_view deflated);
  // Once every page is painted, since only then is it known which glyphs they show.
  void embed_fonts();
  // Streams are read while the file is written, so a failure may show only then.
  const std::optional<Failure>& failure() const { return failure_; }

 private:
  Object object_of(const std::string& name, const PdfResource& resource);
  Object make(const PdfResource::Dictionary& dictionary);
  Object make(const PdfResource::Form& form);
  Object make(const PdfResource::Mask& mask);
  Object make(const PdfResource::Font& font);
  Object make(const PdfResource::Image& image);
  Object make(const PdfResource::Page& page);
  Object image_stream(const PdfImage& image, int channels, Spool::Part part);
  Object lazy_stream(const char* filter, std::function<Result<Bytes>()> read);

  QPDF& pdf_;
  const PdfImages& images_;
  Spool spool_;
  std::unordered_map<std::string, Object> objects_;
  std::vector<std::pair<const PdfFont*, Object>> fonts_;
  std::optional<Failure> failure_;
};

}  // namespace cardlathe::output
