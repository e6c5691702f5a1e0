// A PDF's file structure. It numbers objects and writes them as they come, so memory holds little more than
// an offset for each.
#pragma once

#include <unordered_map>

#include "output/pdf/pdf_object.h"

namespace cardlathe::pdf {

class PdfFile {
 public:
  using Number = std::size_t;
  using Sink = std::function<Status(std::string_view)>;

  // `version` is such as `1.5`.
  PdfFile(std::string_view version, Sink out);

  // For an object that others refer to before it can be made.
  Number reserve();
  // Writes the object, and all that it links to.
  void define(Number number, const PdfRef& object);
  // Numbers and writes the object, unless an equal one was added before.
  Number add(const PdfRef& object);

  // Both give the first failure of any step.
  const Status& status() const { return status_; }
  Status finish(Number root, Number info);

 private:
  std::string text_with_numbers(const PdfObject& object);
  void put_stream(Number number, std::string_view entries, std::string_view bytes);
  void put(std::string_view bytes);
  void pass_on(std::string_view bytes);

  Sink out_;
  Status status_ = Done{};
  std::string buffer_;
  std::size_t size_ = 0;
  std::unordered_map<Hash, Number> numbers_;
  std::vector<std::size_t> offsets_{0};  // By number.
  Hash identity_;
  std::vector<std::pair<Number, PdfRef>> deferred_;
};

}  // namespace cardlathe::pdf
