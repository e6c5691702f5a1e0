#include "output/pdf/pdf_file.h"

#include <fmt/format.h>

#include <utility>

namespace cardlathe::pdf {
namespace {

constexpr std::size_t kBufferBytes = 64 << 10;
// An offset has ten digits.
constexpr std::size_t kMaxFileBytes = 9'999'999'999;

}  // namespace

PdfFile::PdfFile(std::string_view version, Sink out) : out_(std::move(out)) {
  // The second line tells programs that copy the file that it is not text.
  put(fmt::format("%PDF-{}\n%\xB5\xED\xAE\xFB\n", version));
}

PdfFile::Number PdfFile::reserve() {
  offsets_.push_back(0);
  return offsets_.size() - 1;
}

PdfFile::Number PdfFile::add(const PdfRef& object) {
  const auto [known, added] = numbers_.try_emplace(object->key, offsets_.size());
  const Number number = known->second;
  if (added) define(reserve(), object);
  return number;
}

std::string PdfFile::text_with_numbers(const PdfObject& object) {
  std::string text;
  std::string_view rest = object.text;
  for (const PdfRef& link : object.links) {
    const std::size_t gap = rest.find(kLink);
    text += fmt::format("{}{} 0 R", rest.substr(0, gap), add(link));
    rest.remove_prefix(gap + 1);
  }
  return text.append(rest);
}

void PdfFile::define(Number number, const PdfRef& object) {
  identity_ = hash_of(identity_, object->key);
  if (object->make_later) return deferred_.push_back({number, object});
  const std::string text = text_with_numbers(*object);
  offsets_[number] = size_;
  if (object->stream) return put_stream(number, text, *object->stream);
  if (!object->fetch) return put(fmt::format("{} 0 obj\n{}\nendobj\n", number, text));
  if (!status_) return;
  const Result<Bytes> bytes = object->fetch();
  if (bytes) return put_stream(number, text, bytes->view());
  status_ = bytes.error();
}

void PdfFile::put_stream(Number number, std::string_view entries, std::string_view bytes) {
  put(fmt::format("{} 0 obj\n<< {} /Length {} >>\nstream\n", number, entries, bytes.size()));
  put(bytes);
  put("\nendstream\nendobj\n");
}

void PdfFile::put(std::string_view bytes) {
  size_ += bytes.size();
  if (buffer_.size() + bytes.size() <= kBufferBytes) {
    buffer_ += bytes;
    return;
  }
  pass_on(buffer_);
  pass_on(bytes);
  buffer_.clear();
}

void PdfFile::pass_on(std::string_view bytes) {
  if (status_)
    status_ = size_ <= kMaxFileBytes ? out_(bytes) : Failure{"it passes the PDF size limit of 10 GB"};
}

Status PdfFile::finish(Number root, Number info) {
  for (const auto& [number, object] : std::exchange(deferred_, {})) {
    const Result<PdfRef> made = object->make_later();
    if (!made) return made.error();
    define(number, *made);
  }
  const std::size_t index = size_;
  put(fmt::format("xref\n0 {}\n0000000000 65535 f \n", offsets_.size()));
  for (Number number = 1; number < offsets_.size(); ++number)
    put(fmt::format("{:010} 00000 n \n", offsets_[number]));
  put(fmt::format(
      "trailer\n<< /Size {0} /Root {1} 0 R /Info {2} 0 R /ID [<{3}> <{3}>] >>\nstartxref\n{4}\n%%EOF\n",
      offsets_.size(), root, info, identity_.hex(), index));
  pass_on(buffer_);
  return status_;
}

}  // namespace cardlathe::pdf
