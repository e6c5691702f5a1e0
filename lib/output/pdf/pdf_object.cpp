#include "output/pdf/pdf_object.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.h"
#include "output/png/deflate.h"

namespace cardlathe::pdf {
namespace {

PdfRef keyed(PdfObject object) {
  Hasher key;
  key.add(object.text, object.stream ? hash_bytes(*object.stream) : Hash());
  for (const PdfRef& link : object.links) key.add(link->key);
  object.key = key.finish();
  return std::make_shared<const PdfObject>(std::move(object));
}

}  // namespace

PdfRef pdf_object(std::string text, std::vector<PdfRef> links) {
  return keyed({.text = std::move(text), .links = std::move(links)});
}

PdfRef pdf_stream(std::string entries, std::vector<PdfRef> links, std::string bytes) {
  return keyed({.text = std::move(entries), .links = std::move(links), .stream = std::move(bytes)});
}

PdfRef deflated_pdf_stream(const std::string& entries, std::vector<PdfRef> links, std::string_view bytes) {
  return pdf_stream(entries + " /Filter /FlateDecode", std::move(links), png::deflate_bytes(bytes));
}

std::string utf16_hex(std::string_view text) {
  std::string hex;
  for (std::size_t offset = 0; offset < text.size();) {
    const unsigned c = next_code_point(text, offset);
    hex += c < 0x10000 ? fmt::format("{:04X}", c)
                       : fmt::format("{:04X}{:04X}", 0xD7C0 + (c >> 10), 0xDC00 + (c & 0x3FF));
  }
  return hex;
}

std::string pdf_text_string(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '(' && c != ')' && c != '\\'; };
  return std::ranges::all_of(text, is_plain) ? fmt::format("({})", text) : "<FEFF" + utf16_hex(text) + ">";
}

}  // namespace cardlathe::pdf
