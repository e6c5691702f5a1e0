// One object of a PDF, before it has a number. Any thread can make one; equal ones are written once.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/result.h"

namespace cardlathe::pdf {

struct PdfObject;
using PdfRef = std::shared_ptr<const PdfObject>;

// In an object's text, it stands for a reference to the next of its links.
constexpr char kLink = '\x01';

struct PdfObject {
  Hash key;
  std::string text;  // Of a stream: its dictionary's entries, but for the length.
  std::vector<PdfRef> links;
  std::optional<std::string> stream;
  // In place of `stream`: large bytes that are fetched only when their turn comes.
  std::function<Result<Bytes>()> fetch;
  // In place of all else: what is known only once every page is painted.
  std::function<Result<PdfRef>()> make_later;
};

PdfRef pdf_object(std::string text, std::vector<PdfRef> links = {});
// `bytes` are encoded as `entries` say.
PdfRef pdf_stream(std::string entries, std::vector<PdfRef> links, std::string bytes);
PdfRef deflated_pdf_stream(const std::string& entries, std::vector<PdfRef> links, std::string_view bytes);

// UTF-8 as a string of PDF's, or of a CMap's.
std::string pdf_text_string(std::string_view text);
std::string utf16_hex(std::string_view text);

}  // namespace cardlathe::pdf
