// Numbers objects and writes them as a file. What is added goes to a temporary file at once, so memory holds
// little more than an offset for each object.
#pragma once

#include <unordered_map>

#include "output/pdf_object.h"
#include "output/spool.h"

namespace cardlathe::output {

class PdfFile {
 public:
  using Number = std::size_t;
  using Sink = std::function<Status(std::string_view)>;

  // For an object that others refer to before it can be made.
  Number reserve();
  // With all that it links to.
  void define(Number number, const PdfRef& object);
  // The same, unless an equal object was added before.
  Number add(const PdfRef& object);

  // `version` is such as `1.5`.
  Status write(std::string_view version, Number root, Number info, const Sink& out);

 private:
  // Its text has the numbers of its links.
  struct Waiting {
    Number number;
    std::string text;
    std::function<Result<Bytes>()> fetch;
  };

  std::string text_with_numbers(const PdfObject& object);
  Status settle_all();
  void flush();

  std::unordered_map<Hash, Number> numbers_;
  std::vector<std::size_t> offsets_{0};  // From the end of the header, by number.
  Hash identity_;
  std::string buffer_;
  std::size_t body_size_ = 0;
  Spool spool_;
  std::vector<Spool::Part> body_;
  std::vector<Waiting> unfetched_;
  std::vector<std::pair<Number, PdfRef>> unsettled_;
};

}  // namespace cardlathe::output
