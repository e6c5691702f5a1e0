#include "output/pdf_file.h"

#include <fmt/core.h>

#include <utility>

namespace cardlathe::output {
namespace {

constexpr std::size_t kBufferBytes = 256 << 10;
constexpr std::string_view kStreamEnd = "\nendstream\nendobj\n";
// An offset has ten digits.
constexpr std::size_t kMaxFileBytes = 9'999'999'999;

std::string stream_start(PdfFile::Number number, std::string_view entries, std::size_t size) {
  return fmt::format("{} 0 obj\n<< {} /Length {} >>\nstream\n", number, entries, size);
}

}  // namespace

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
  if (object->settle) return unsettled_.push_back({number, object});
  std::string text = text_with_numbers(*object);
  if (object->fetch) return unfetched_.push_back({number, std::move(text), object->fetch});
  offsets_[number] = body_size_ + buffer_.size();
  if (object->stream) {
    buffer_.append(stream_start(number, text, object->stream->size()))
        .append(*object->stream)
        .append(kStreamEnd);
  } else {
    buffer_ += fmt::format("{} 0 obj\n{}\nendobj\n", number, text);
  }
  if (buffer_.size() > kBufferBytes) flush();
}

void PdfFile::flush() {
  body_.push_back(spool_.add(buffer_));
  body_size_ += buffer_.size();
  buffer_.clear();
}

Status PdfFile::settle_all() {
  for (const auto& [number, object] : std::exchange(unsettled_, {})) {
    const Result<PdfRef> settled = object->settle();
    if (!settled) return settled.error();
    define(number, *settled);
  }
  return Done{};
}

Status PdfFile::write(std::string_view version, Number root, Number info, const Sink& out) {
  Status status = settle_all();
  std::size_t size = 0;
  const auto put = [&](std::string_view bytes) {
    if (status) status = out(bytes);
    size += bytes.size();
  };
  // The second line tells programs that copy the file that it is not text.
  put(fmt::format("%PDF-{}\n%\xB5\xED\xAE\xFB\n", version));
  const std::size_t header_size = size;
  for (const Spool::Part& part : body_) {
    const Result<std::string> bytes = spool_.read(part);
    if (!bytes) return bytes.error();
    put(*bytes);
  }
  put(buffer_);
  for (const auto& [number, text, fetch] : unfetched_) {
    if (!status) return status;
    const Result<Bytes> bytes = fetch();
    if (!bytes) return bytes.error();
    offsets_[number] = size - header_size;
    put(stream_start(number, text, bytes->size()));
    put(bytes->view());
    put(kStreamEnd);
  }
  if (size > kMaxFileBytes) return Failure{"it passes the PDF size limit of 10 GB"};
  std::string index = fmt::format("xref\n0 {}\n0000000000 65535 f \n", offsets_.size());
  for (Number number = 1; number < offsets_.size(); ++number)
    index += fmt::format("{:010} 00000 n \n", header_size + offsets_[number]);
  put(index +
      fmt::format(
          "trailer\n<< /Size {0} /Root {1} 0 R /Info {2} 0 R /ID [<{3}> <{3}>] >>\nstartxref\n{4}\n%%EOF\n",
          offsets_.size(), root, info, identity_.hex(), size));
  return status;
}

}  // namespace cardlathe::output
